package dev.talentwire.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.awaitility.Awaitility.await;

import dev.talentwire.runtime.Outage;
import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DatabaseTest {
  private static EmbeddedPostgres server;

  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Database database = new Database(Server.settings(server));

  @BeforeAll
  static void startServer() throws IOException {
    server = Server.builder().start();
  }

  @AfterAll
  static void stopServer() throws IOException {
    server.close();
  }

  @BeforeEach
  void createTable() {
    database.call(
        sql ->
            sql.statement("DROP TABLE IF EXISTS notes; CREATE TABLE notes (body text UNIQUE)")
                .update());
  }

  @AfterEach
  void disconnect() {
    threads.shutdownNow();
    database.close();
  }

  @Test
  void aNameIsBoundOnceForAllItsUsesAndAColonInTextOrACastIsNoName() {
    String value =
        database.call(
            sql ->
                sql.statement(
                        """
                        SELECT :word::text || ' :not ' || :word -- it isn't :this either
                          AS "a:b"
                        """)
                    .bind("word", "$1 :word")
                    .one(row -> row.text("a:b")));

    assertThat(value).isEqualTo("$1 :word :not $1 :word");
  }

  @Test
  void aMisspeltParameterAndANullColumnAreNamed() {
    assertThatThrownBy(
            () -> database.call(sql -> sql.statement("SELECT :id").bind("di", 1).exists()))
        .hasMessage("The statement has the parameters [id], and [di] are bound.");
    assertThatThrownBy(
            () ->
                database.call(
                    sql -> sql.statement("SELECT NULL AS tags").one(row -> row.texts("tags"))))
        .hasMessage("The column tags is NULL.");
  }

  @Test
  void aHundredCallersShareOneNamedBackend() throws Exception {
    var start = new CyclicBarrier(100);
    Callable<String> caller =
        () -> {
          start.await();
          return database.inTransaction(
              tx -> {
                note(tx, UUID.randomUUID().toString());
                return value(tx, "pg_backend_pid() || ' ' || current_setting('application_name')");
              });
        };

    var backends = new HashSet<String>();
    for (Future<String> result : threads.invokeAll(Collections.nCopies(100, caller))) {
      backends.add(result.get());
    }

    assertThat(backends).singleElement().asString().endsWith(" some-function");
    assertThat(notes()).hasSize(100);
  }

  @Test
  void aCallerWhoWaitsPastTheBoundGetsAnOutageAndTheHolderGoesOn() {
    try (var impatient =
        new Database(Server.settings(server), Duration.ofMillis(50), Duration.ofSeconds(4))) {
      impatient.inTransaction(
          tx -> {
            assertThat(threads.submit(() -> impatient.call(sql -> note(sql, "queued"))))
                .failsWithin(Duration.ofSeconds(10))
                .withThrowableThat()
                .withCauseInstanceOf(Outage.class);
            return note(tx, "holder");
          });
      impatient.call(sql -> note(sql, "later"));
    }

    assertThat(notes()).containsExactly("holder", "later");
  }

  @Test
  void anythingThrownRollsATransactionBackAndPassesThrough() {
    var refusal = new IllegalArgumentException("No.");

    assertThatThrownBy(
            () ->
                database.inTransaction(
                    tx -> {
                      note(tx, "first");
                      throw refusal;
                    }))
        .isSameAs(refusal);
    assertThatThrownBy(() -> database.inTransaction(tx -> note(tx, "twice") + note(tx, "twice")))
        .hasMessageContaining("23505");

    assertThat(notes()).isEmpty();
  }

  @Test
  void outsideATransactionEachStatementCommitsAlone() {
    database.inTransaction(tx -> note(tx, "earlier"));

    assertThatThrownBy(() -> database.call(sql -> note(sql, "twice") + note(sql, "twice")))
        .hasMessageContaining("23505");

    assertThat(notes()).containsExactly("earlier", "twice");
  }

  @Test
  void aBugIsNoOutageAndDoesNotQuoteTheRow() {
    database.call(sql -> note(sql, "Robin Sample"));

    IllegalStateException bug =
        catchThrowableOfType(
            IllegalStateException.class, () -> database.call(sql -> note(sql, "Robin Sample")));

    assertThat(bug)
        .rootCause()
        .hasMessageContaining("notes_body_key")
        .hasMessageNotContaining("Robin");
    assertThatThrownBy(() -> database.call(sql -> sql.statement("SELEC 1").exists()))
        .isInstanceOf(IllegalStateException.class);
  }

  @Test
  void aNestedCallIsABugAndNotAWait() {
    assertThatThrownBy(() -> database.call(outer -> database.call(inner -> note(inner, "nested"))))
        .isInstanceOf(IllegalStateException.class);
    assertThat(notes()).isEmpty();
  }

  @Test
  void aStatementPastItsDeadlineIsAnOutageExceptInALongTransaction() {
    try (var hasty =
        new Database(Server.settings(server), Duration.ofSeconds(20), Duration.ofMillis(200))) {
      boolean finished =
          hasty.inLongTransaction(tx -> tx.statement("SELECT pg_sleep(1.2)").exists());

      assertThat(finished).isTrue();
      assertThatThrownBy(() -> hasty.call(sql -> sql.statement("SELECT pg_sleep(30)").exists()))
          .isInstanceOf(Outage.class)
          .rootCause()
          .hasMessageContaining("statement timeout");
    }
  }

  @Test
  void aTransactionThatTheServerEndedForIdlingIsAnOutage() {
    try (var watcher = new Database(Server.settings(server))) {
      Function<Sql, Integer> frozen =
          tx -> {
            String pid = value(tx, "pg_backend_pid()");
            tx.statement("SET LOCAL idle_in_transaction_session_timeout = 1").update();
            String alive = "SELECT FROM pg_stat_activity WHERE pid = :pid::int";
            await()
                .until(() -> watcher.call(sql -> !sql.statement(alive).bind("pid", pid).exists()));
            return note(tx, "late");
          };

      assertThatThrownBy(() -> database.inTransaction(frozen)).isInstanceOf(Outage.class);
    }
    assertThat(notes()).isEmpty();
  }

  @Test
  void parametersComeBackAsTheyWentIn() {
    Instant time = Instant.parse("2030-01-31T09:00:00.123456Z");
    UUID id = UUID.randomUUID();
    List<String> texts = List.of("a,b", "\"", "\\", "NULL", "", "'); DROP TABLE notes; --");

    List<Object> read =
        database.call(
            sql ->
                sql.statement(
                        """
                    SELECT :time::timestamptz t, :date::date d, :id::uuid u, :texts::text[] texts, :ids::uuid[] ids,
                           :number::bigint n, :flag::boolean f, :absent::text absent, :json::json j
                    """)
                    .bind("time", time)
                    .bind("date", LocalDate.of(2030, 1, 31))
                    .bind("id", Optional.of(id))
                    .bind("texts", texts)
                    .bind("ids", Set.of(id))
                    .bind("number", Long.MAX_VALUE)
                    .bind("flag", true)
                    .bind("absent", Optional.empty())
                    .bind("json", "[9007199254740993]")
                    .one(
                        row ->
                            List.of(
                                row.instant("t"),
                                row.date("d"),
                                row.uuid("u"),
                                row.texts("texts"),
                                row.texts("ids"),
                                row.number("n"),
                                row.flag("f"),
                                row.optionalText("absent"),
                                row.json("j").toString())));

    assertThat(read)
        .containsExactly(
            time,
            LocalDate.of(2030, 1, 31),
            id,
            texts,
            List.of(id.toString()),
            Long.MAX_VALUE,
            true,
            Optional.empty(),
            "[9007199254740993]");
  }

  private List<String> notes() {
    return database.call(
        sql -> sql.statement("SELECT body FROM notes ORDER BY 1").list(row -> row.text("body")));
  }

  private static int note(Sql sql, String body) {
    return sql.statement("INSERT INTO notes VALUES (:body)").bind("body", body).update();
  }

  private static String value(Sql sql, String expression) {
    return sql.statement("SELECT " + expression + " AS value").one(row -> row.text("value"));
  }
}
