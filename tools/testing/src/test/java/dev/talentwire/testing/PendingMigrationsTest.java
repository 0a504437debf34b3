package dev.talentwire.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.talentwire.migratedatabase.Migrations;
import dev.talentwire.postgres.Database;
import dev.talentwire.runtime.Outage;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Upgrades the tables of the first release while other transactions use them. */
class PendingMigrationsTest {
  private static final String RELEASED_VERSION = "14";

  @RegisterExtension final TestDatabase database = new TestDatabase();

  @BeforeEach
  void goBackToTheReleasedTables() {
    EarlierSchema.goBackTo(database, RELEASED_VERSION);
  }

  @Test
  void aMigrationThatWaitsForALockLetsQueriesPassAndTriesAgain() {
    Migrations migrations = migrations(Duration.ofMinutes(1));

    CompletableFuture<Migrations.Outcome> upgrade =
        database
            .connectAs("migrate-database")
            .inTransaction(
                blocker -> {
                  blocker.statement("SELECT FROM resumes").exists();
                  var started = CompletableFuture.supplyAsync(migrations::run);
                  await().until(this::someoneWaitsToLockResumes);

                  assertThat(database.values("SELECT count(*) AS value FROM resumes"))
                      .containsExactly("0");
                  assertThat(version()).containsExactly(RELEASED_VERSION);
                  return started;
                });

    assertThat(upgrade.join().applied()).isPositive();
    assertThat(version()).doesNotContain(RELEASED_VERSION);
  }

  @Test
  void anUpgradeThatIsBlockedAfterDroppingARoutineLeavesItInPlace() {
    // V16 drops credit_mail. R__alerts makes open_run, and runs before credit_mail is made again.
    database.update("CREATE FUNCTION credit_mail() RETURNS text RETURN 'as released'");
    Migrations withoutRetries = migrations(Duration.ZERO);

    database
        .connectAs("migrate-database")
        .inTransaction(
            blocker -> {
              blocker
                  .statement("CREATE FUNCTION open_run(date, text) RETURNS int RETURN 1")
                  .update();

              assertThatThrownBy(withoutRetries::run)
                  .isInstanceOf(Outage.class)
                  .cause()
                  .hasMessageContaining("R__alerts.sql");
              return blocker.statement("DROP FUNCTION open_run").update();
            });

    assertThat(database.values("SELECT credit_mail() AS value")).containsExactly("as released");
    assertThat(version()).containsExactly(RELEASED_VERSION);
    assertThat(withoutRetries.run().applied()).isPositive();
  }

  @Test
  void aSuppressionThatAnAdminAddedBeforeTheUpgradeOutlivesAnErasure() {
    database.update(
        """
        INSERT INTO suppressions VALUES ('barred@example.com', 'Added by an admin.'), ('bounced@example.com', '550');
        INSERT INTO subscribers (email) SELECT email FROM suppressions
        """);

    migrations(Duration.ZERO).run();
    database.update("UPDATE suppressions SET reason = 'Any other words.'");
    database.values("SELECT erase_subscriber(email, NULL) AS value FROM subscribers");

    assertThat(database.values("SELECT email AS value FROM suppressions"))
        .containsExactly("barred@example.com");
  }

  @Test
  void aWaitingMailIsRecordedOnlyIfItsDebitIsCertain() {
    Employer.open(database, "acme.example");
    // Debit 2 is free thanks to debit 1. Debits 3 and 4 could each belong to the third notice.
    database.update(
        """
        INSERT INTO candidates (id, resume_id, visibility, blocked_domains, fingerprint, modified_at, card,
                                masked_resume, vector, analyser_version, email)
        VALUES (gen_random_uuid(), gen_random_uuid(), 'searchable', '{}', '', now(), '{}', '{}', '', 1, 'ada@example.com');
        INSERT INTO credit_entries (account_id, number, kind, credits, balance_after, made_by, correlation_id, made_at)
        SELECT account_id, n, 'debit', -(n = 1)::int, 0, id, n, now() + least(n, 3) * interval '1 minute'
        FROM recruiters, generate_series(1, 4) n;
        INSERT INTO credit_lines (entry_id, line, action, candidate_id, priced_as, cost, unlocked_until)
        SELECT e.id, 0, 'resume_contact', c.id, 'default', -credits, CASE WHEN credits < 0 THEN now() + interval '150 seconds' END
        FROM credit_entries e, candidates c;
        INSERT INTO notices (template, model, candidate_id, recruiter_id, created_at)
        SELECT 'contact', '{}', c.id, made_by::uuid, made_at - interval '5 milliseconds'
        FROM credit_entries, candidates c WHERE number < 4
        """);

    migrations(Duration.ZERO).run();

    assertThat(
            database.values(
                """
                SELECT number || ' ' || paid_mail_unlock_was_used(id) AS value
                FROM paid_mails JOIN credit_entries ON id = debit_id
                WHERE address_hash = sha256('ada@example.com') ORDER BY number
                """))
        .containsExactly("1 true", "2 false");
  }

  /** On a connection that would wait for a lock without limit, unless Migrations sets one. */
  private Migrations migrations(Duration retryPeriod) {
    Database migrator = database.connectAs("migrate-database");
    migrator.call(sql -> sql.statement("SET lock_timeout = 0").update());
    return new Migrations(migrator, Wired.settings("DATABASE_LOGINS", "{}"), retryPeriod);
  }

  private boolean someoneWaitsToLockResumes() {
    return !database
        .values(
            "SELECT pid AS value FROM pg_locks WHERE relation = 'resumes'::regclass AND NOT granted")
        .isEmpty();
  }

  private List<String> version() {
    return database.values("SELECT max(version::int) AS value FROM flyway_schema_history");
  }
}
