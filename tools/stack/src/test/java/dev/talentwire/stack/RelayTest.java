package dev.talentwire.stack;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.talentwire.postgres.Database;
import dev.talentwire.runtime.Outage;
import dev.talentwire.runtime.Settings;
import java.io.IOException;
import java.util.HashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class RelayTest {
  @RegisterExtension static final StandInDatabase postgres = new StandInDatabase();

  @Test
  void withholdsEachMarkedAnswerFromOneUserUntilItIsToldToStop() throws IOException {
    postgres.server().createLogin("worker", "");
    postgres.server().createLogin("worker_too", "");
    var withheld = new AtomicInteger();
    try (var relay = new Relay();
        Database worker = connect(relay, "worker");
        Database other = connect(relay, "worker_too")) {
      assertThat(lower(worker, "MARKER")).isEqualTo("marker");

      relay.withholdAnswers("user\0worker\0", "marker", withheld::incrementAndGet);
      for (int times = 1; times <= 2; times++) {
        assertThatThrownBy(() -> lower(worker, "MARKER")).isInstanceOf(Outage.class);
        assertThat(withheld).hasValue(times);
        await().ignoreException(Outage.class).until(() -> lower(worker, "PLAIN").equals("plain"));
      }
      assertThat(lower(other, "MARKER")).isEqualTo("marker");

      relay.passAllAnswers();
      assertThat(lower(worker, "MARKER")).isEqualTo("marker");
      assertThat(withheld).hasValue(2);
    }
  }

  @Test
  void findsAMarkerThatIsSplitBetweenTwoReads() {
    var conversation = new Conversation();

    assertThat(conversation.answerHolds("marker", "a marke".getBytes(US_ASCII), 7)).isFalse();
    assertThat(conversation.answerHolds("marker", "r".getBytes(US_ASCII), 1)).isTrue();
  }

  private static Database connect(Relay relay, String login) {
    Postgres server = postgres.server();
    var settings = new HashMap<>(server.settings(relay.towards(server.port()), "postgres", login));
    settings.put("TALENTWIRE_FUNCTION", "test");
    return new Database(new Settings(settings));
  }

  private static String lower(Database database, String text) {
    return database.call(
        sql ->
            sql.statement("SELECT lower(:text) AS text")
                .bind("text", text)
                .one(row -> row.text("text")));
  }
}
