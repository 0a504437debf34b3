package dev.talentwire.stack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.talentwire.postgres.Database;
import dev.talentwire.runtime.Outage;
import dev.talentwire.runtime.Settings;
import java.io.IOException;
import java.sql.DriverManager;
import java.util.HashMap;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PostgresTest {
  @RegisterExtension static final StandInDatabase postgres = new StandInDatabase();

  @Test
  void syncsEveryCommit() {
    List<String> settings =
        postgres
            .fresh()
            .call(
                sql ->
                    sql.statement(
                            "SELECT setting FROM pg_settings WHERE name IN ('fsync', 'synchronous_commit')")
                        .list(row -> row.text("setting")));

    assertThat(settings).containsExactly("on", "on");
  }

  @Test
  void refusesAWrongPasswordEvenForTheSuperuser() {
    String url =
        postgres
            .server()
            .settings(postgres.server().port(), "postgres", "postgres")
            .get("DATABASE_URL");

    assertThatThrownBy(() -> DriverManager.getConnection(url, "postgres", "wrong").close())
        .hasMessageContaining("password authentication failed");
  }

  @Test
  void aFunctionRecoversWhenItsVeryFirstConnectionBreaksDuringSetUp() throws IOException {
    Postgres server = postgres.server();
    try (var relay = new Relay()) {
      var settings =
          new HashMap<>(server.settings(relay.towards(server.port()), "postgres", "postgres"));
      settings.put("TALENTWIRE_FUNCTION", "test");
      CompletableFuture<Void> broken = relay.loseAnswerTo("SHOW TRANSACTION ISOLATION LEVEL");

      try (var database = new Database(new Settings(settings))) {
        await()
            .ignoreException(Outage.class)
            .until(() -> database.call(sql -> sql.statement("SELECT 1").exists()));
      }
      assertThat(broken).isDone();
    }
  }
}
