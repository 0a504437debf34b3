package dev.talentwire.alerts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.mail.Mail;
import dev.talentwire.matching.CandidateMatcher;
import dev.talentwire.testing.Queries;
import dev.talentwire.work.WorkQueue;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class TroubledSearchesTest extends OneSearch {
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
    assertThat(queue.reasons()).hasSize(2).allMatch(one -> one.startsWith("Turned off because"));
    assertThat(alerts.run().subjects()).hasSize(1);
  }

  @Test
  void aCostlySearchLeavesItsPageAndIsMailedAfterIt() {
    alerts.save(acme, "Costly", "co* NEAR fi* OR co* NEAR me*");
    board.add("Ann", "Cook of fish");

    deliver(alerts.run());

    assertThat(offered).extracting(Mail::subject).hasSize(2).last().asString().contains("Costly");
    assertThat(database.values("SELECT concat_ws(' ', alone, tries) AS value FROM work"))
        .containsExactlyInAnyOrder("f 1", "t 1");
  }

  @Test
  void aSearchThatRunsOutOfTimeFailsAndJoinsNoPageUntilItRunsAgain() {
    board.add("Ann", "Cook");
    worker(
            usual ->
                new CandidateMatcher(
                    usual.database(), usual.aliases(), usual.changes(), Duration.ZERO))
        .accept(alerts.run());

    assertThat(queue.reasons()).singleElement().asString().startsWith("The search took too long");

    deliver(alerts.run());
    alerts.run();
    assertThat(
            database.values("SELECT concat_ws(' ', outcome, alone) AS value FROM work ORDER BY id"))
        .containsExactly("failed f", "sent t", "f");
  }

  @Test
  void aSearchThatKillsItsWorkerIsCountedAndFailsAlone() {
    UUID deadly = alerts.save(acme, "Deadly", "cook");
    board.add("Ann", "Cook");
    var survivor = worker;
    var deaths = new AtomicInteger();
    worker =
        page -> {
          if (page.subjects().contains(deadly) && deaths.getAndIncrement() < 3) {
            database.owner().call(sql -> new WorkQueue(sql).claim(page));
          } else {
            survivor.accept(page);
          }
        };

    deliver(alerts.run());
    assertThat(List.of(sweep(), sweep(), sweep(), sweep()))
        .containsExactly(List.of(1, 1), List.of(1), List.of(1), List.of());

    assertThat(offered).extracting(Mail::subject).containsExactly("1 new candidate for “Cooks”");
    assertThat(queue.reasons()).containsExactly(WorkQueue.ABANDONED);
  }
}
