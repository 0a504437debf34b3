package dev.talentwire.testing;

import static dev.talentwire.work.WorkKind.ALERT;
import static dev.talentwire.work.WorkKind.CRAWL;
import static dev.talentwire.work.WorkKind.WIDENING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.talentwire.runtime.Fields;
import dev.talentwire.runtime.Problem;
import dev.talentwire.work.Lease;
import dev.talentwire.work.Outcome;
import dev.talentwire.work.Verdict;
import dev.talentwire.work.WorkKind;
import dev.talentwire.work.WorkPage;
import dev.talentwire.work.WorkQueue;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkQueueTest extends OneQueue {
  @Test
  void aPageIsClaimedOnceAndEachVerdictEndsItsOwnLease() {
    WorkPage page = add(ALERT, 3);

    List<Lease> leases = claim(page);
    assertThat(leases).extracting(Lease::subject).isEqualTo(page.subjects());
    assertThat(leases).allMatch(lease -> lease.tries() == 1 && lease.spent().isEmpty());
    assertThat(claim(page)).isEmpty();

    settle(
        leases.get(0).finish(Outcome.SENT),
        leases.get(1).retry("Busy\0now."),
        leases.get(2).finish(Outcome.SKIPPED, "Off."));
    assertThat(work.states(ALERT)).containsExactly("sent", "alert", "skipped");
    assertThat(work.reasons()).containsExactly("Busy now.", "Off.");
    assertThat(claimOne(page).tries()).isEqualTo(2);
  }

  @Test
  void aSubjectsWorkGoesOneAtATimeOldestFirst() {
    WorkPage page = add(add(CRAWL, 1));

    Lease older = claimOne(page);
    assertThat(claim(page)).isEmpty();
    settle(older.finish(Outcome.DONE));

    assertThat(claimOne(page).id()).isGreaterThan(older.id());
  }

  @Test
  void racingClaimsLeaseEachSubjectOnce() {
    WorkPage page = add(add(ALERT, 100));

    List<List<Lease>> claims =
        Race.run(
            6,
            i ->
                database
                    .connectAs("send-alert")
                    .call(sql -> new WorkQueue(sql).claim(i < 4 ? page : only(page, i))));

    assertThat(claims.stream().flatMap(List::stream).map(Lease::subject))
        .containsExactlyInAnyOrderElementsOf(page.subjects());
  }

  @Test
  void aWorkerWhoseLeaseHasPassedToAnotherIsFencedOff() {
    WorkPage page = add(ALERT, 2);
    List<Lease> slow = claim(page);
    work.expireLeasesAndWaits();
    Lease next = claimOne(only(page, 0));

    assertThat(hold(slow.get(0), slow.get(1))).containsExactly(slow.get(1));
    assertThat(settle(slow.get(0).finish(Outcome.SENT))).isEmpty();
    assertThat(settle(next.finish(Outcome.EMPTY))).containsExactly(next.id());
    assertThat(settle(next.finish(Outcome.SENT))).as("a second time").isEmpty();
    assertThat(hold(next)).isEmpty();
    assertThat(work.states(ALERT)).containsExactly("empty", "alert");
  }

  @Test
  void holdingLeavesALeaseTimeForASlowRequest() {
    Lease lease = claimOne(add(CRAWL, 1));
    database.update(
        "UPDATE work SET leased_until = now() + interval '39 s', due_at = now() + interval '39 s'");

    hold(lease);

    assertThat(secondsUntilDue()).isBetween(40, 45);
  }

  @Test
  void renewingALeaseDoesNotForgiveTheWorkersThatTheWorkHasStopped() {
    WorkPage page = add(ALERT, 1);
    for (int deaths = 0; deaths < 3; deaths++) {
      List<Lease> leases = claim(page);
      database.update("UPDATE work SET leased_until = now() + interval '1 s'");
      database.owner().call(sql -> new WorkQueue(sql).renew(leases));
      assertThat(secondsUntilDue()).isBetween(40, 45);
      work.expireLeasesAndWaits();
    }

    assertThat(claimOne(page).spent()).contains(WorkQueue.ABANDONED);
  }

  @Test
  void aNoticeGrowsOldWhileItIsPostponed() {
    WorkPage page = add(WorkKind.NOTICE, 1);
    Lease lease = claimOne(page);
    database.update("UPDATE work SET started_at = now() - interval '8 days'");

    settle(lease.postpone(Duration.ZERO, Optional.of("Paused.")));

    assertThat(claimOne(page).spent()).contains("Paused.");
  }

  @Test
  void workThatKeepsStoppingItsWorkerLeavesItsPageAndIsSpent() {
    WorkPage page = add(ALERT, 2);
    claim(page);
    var spent = new ArrayList<Optional<String>>();
    for (int i = 0; i < 3; i++) {
      work.expireLeasesAndWaits();
      assertThat(claim(page)).isEmpty();
      spent.add(claimOne(only(page, 0)).spent());
    }

    assertThat(spent)
        .containsExactly(Optional.empty(), Optional.empty(), Optional.of(WorkQueue.ABANDONED));
  }

  @Test
  void aSignOfLifeEndsARowOfAbandonedLeases() {
    WorkPage page = add(ALERT, 1);
    database.update("UPDATE work SET abandoned = 2");
    hold(claimOne(page));
    work.expireLeasesAndWaits();

    assertThat(claimOne(page).abandoned()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "tries = 13|No worker finished it.",
        "started_at = now() - interval '25 hours', reason = 'Busy.'|Busy."
      })
  void workThatHasHadItsTriesOrItsTimeIsSpent(String history, String reason) {
    WorkPage page = add(ALERT, 1);
    database.update("UPDATE work SET " + history);

    assertThat(claimOne(page).spent()).contains(reason);
  }

  @Test
  void retriesWaitLongerEachTimeAndTheLastOneFails() {
    WorkPage page = add(ALERT, 1);
    var waits = new ArrayList<Integer>();
    for (int i = 0; i < 12; i++) {
      settle(claimOne(page).retry("Busy."));
      waits.add(secondsUntilDue());
    }
    settle(claimOne(page).retry("Still busy."));

    assertThat(waits.subList(0, 7)).isSorted();
    assertThat(waits.get(11)).isBetween(1790, 3600);
    assertThat(work.states(ALERT)).containsExactly("failed");
    assertThat(work.reasons()).containsExactly("Still busy.");
  }

  @Test
  void workThatHasLeftItsPageIsOnlyClaimedAlone() {
    WorkPage page = add(ALERT, 2);
    List<Lease> leases = claim(page);
    settle(
        leases.get(0).leavingItsPage().countingUnanswered().retry("Slow."),
        leases.get(1).retry("Busy."));

    assertThat(claimOne(page).id()).isEqualTo(leases.get(1).id());
    assertThat(claimOne(only(page, 0))).returns(true, Lease::alone).returns(1, Lease::unanswered);
  }

  @Test
  void postponingCountsNeitherTheTryNorTheTime() {
    WorkPage page = add(ALERT, 1);
    Lease lease = claimOne(page);
    database.update("UPDATE work SET started_at = now() - interval '25 hours'");

    settle(lease.postpone(Duration.ofHours(1), Optional.of("Quota.")));

    assertThat(secondsUntilDue()).isBetween(3590, 3600);
    assertThat(claimOne(page))
        .returns(2, Lease::attempt)
        .returns(1, Lease::tries)
        .returns(Optional.empty(), Lease::spent);
  }

  @Test
  void workThatIsHandedOverIsOnlyClaimedAsItsNewKind() {
    WorkPage page = add(ALERT, 1);
    Verdict handOver = claimOne(page).handOver(WIDENING);

    database.connectAs("send-alert").call(sql -> new WorkQueue(sql).settle(List.of(handOver)));

    assertThat(claim(page)).isEmpty();
    assertThat(claimOne(new WorkPage(WIDENING, page.subjects())).tries()).isEqualTo(1);
  }

  @Test
  void aPageIsReadBackOnlyByAWorkerOfItsKind() {
    WorkPage page = add(ALERT, 2);

    assertThat(WorkPage.read(Fields.parse(page.message().data()), ALERT, WIDENING)).isEqualTo(page);
    assertThatThrownBy(() -> WorkPage.read(Fields.parse(page.message().data()), CRAWL))
        .isInstanceOf(Problem.class);
  }
}
