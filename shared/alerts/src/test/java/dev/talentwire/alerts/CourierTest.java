package dev.talentwire.alerts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.testing.Jobs;
import dev.talentwire.testing.Queries;
import dev.talentwire.testing.Race;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CourierTest extends OneSearch {
  @Test
  void aBrokenSearchFailsAlone() {
    alerts.save(acme, "Broken", "(cook");
    board.add("Ann", "Cook");
    deliver(alerts.run());

    assertThat(alerts.states()).containsExactlyInAnyOrder("sent", "failed");
  }

  @Test
  void aStoredSearchPastALimitIsTurnedOffAndSaysWhy() {
    alerts.save(acme, "Large", Queries.TOO_LARGE);
    alerts.save(acme, "Costly", Queries.TOO_COSTLY);
    String cook = board.add("Ann", "Cook");
    deliver(alerts.run());

    assertThat(listed()).containsExactly(Set.of(cook));
    assertThat(failures()).hasSize(2).allMatch(row -> row.startsWith("1 Turned off because"));
    assertThat(alerts.run()).hasSize(1);
  }

  @Test
  void aSearchThatRunsOutOfTimeIsCountedAndFailsAlone() {
    new Jobs(database).makePhrasesTimeOut();
    alerts.save(acme, "Slow", Queries.ENDLESS);
    String cook = board.add("Ann", "Cook " + Queries.ENDLESS_TEXT);
    deliver(alerts.run());

    assertThat(listed()).containsExactly(Set.of(cook));
    assertThat(failures()).singleElement().asString().startsWith("1 The search took too long");
    assertThat(alerts.run()).hasSize(2);
  }

  private List<String> failures() {
    return database.values(
        "SELECT attempt || ' ' || reason AS value FROM deliveries WHERE state = 'failed'");
  }

  @Test
  void pastTheSendingRateAMailIsPutOffWithoutUsingUpAnAttempt() {
    IntStream.range(0, 2).forEach(i -> alerts.save(acme, "Cooks", "cook"));
    board.add("Ann", "Cook");
    courier = courier("MAILS_PER_MINUTE", "1");

    deliver(alerts.run());

    assertThat(offered).hasSize(1);
    assertThat(
            database.values(
                """
        SELECT concat_ws(' ', attempt - uncounted, in_doubt, round(extract(epoch FROM next_attempt_at - next_turn))) AS value
        FROM deliveries, mail_pace WHERE open ORDER BY id
        """))
        .containsExactly("0 f 60", "0 f 120");
  }

  @Test
  void instancesShareTheSendingRate() {
    IntStream.range(0, 3).forEach(i -> alerts.save(acme, "Cooks", "cook"));
    board.add("Ann", "Cook");
    var run = alerts.run();
    Instant start = Instant.now();

    Race.run(4, i -> deliver(courier("MAILS_PER_MINUTE", "120"), run.get(i)));

    assertThat(offered).hasSize(4);
    assertThat(Instant.now()).isAfter(start.plusMillis(1490));
  }
}
