package dev.talentwire.testing;

import org.flywaydb.core.Flyway;
import org.flywaydb.database.postgresql.PostgreSQLConfigurationExtension;

/** Gives a test the empty tables of an earlier version. */
final class EarlierSchema {
  private EarlierSchema() {}

  static void goBackTo(TestDatabase database, String version) {
    database.update("DROP SCHEMA public CASCADE; CREATE SCHEMA public");
    // Today's routines need today's tables, so no repeatable migration runs.
    var configuration =
        Flyway.configure()
            .dataSource(database.connectAs("migrate-database").dataSource())
            .target(version)
            .repeatableSqlMigrationPrefix("none");
    configuration
        .getConfigurationExtension(PostgreSQLConfigurationExtension.class)
        .setTransactionalLock(false);
    configuration.load().migrate();
  }
}
