package dev.talentwire.testing;

import static dev.talentwire.work.WorkKind.ALERT;
import static dev.talentwire.work.WorkKind.CRAWL;
import static dev.talentwire.work.WorkKind.NOTICE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.talentwire.runtime.Outage;
import dev.talentwire.work.Lease;
import dev.talentwire.work.Outcome;
import dev.talentwire.work.WaitingWork;
import dev.talentwire.work.WorkPage;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WaitingWorkTest extends OneQueue {
  @Test
  void dueWorkIsPublishedInPagesOfOneKindAndThenGivenTimeToArrive() {
    add(ALERT, 151);
    add(NOTICE, 2);
    database.update("UPDATE work SET alone = true WHERE id = 1");

    assertThat(publishDue())
        .extracting(page -> page.message().topic() + " " + page.subjects().size())
        .containsExactly(
            "alerts-due 100", "alerts-due 50", "alerts-due 1", "notices 1", "notices 1");
    assertThat(publishDue()).isEmpty();
    assertThat(secondsUntilDue()).isBetween(110, 120);
  }

  @ParameterizedTest
  @CsvSource({"20 minutes, 600", "20 hours, 3600"})
  void olderWorkIsGivenLonger(String age, int seconds) {
    add(ALERT, 1);
    database.update("UPDATE work SET started_at = now() - ?::interval", age);

    publishDue();

    assertThat(secondsUntilDue()).isBetween(seconds - 10, seconds + 10);
  }

  @Test
  void workWhoseWorkerVanishedIsPublishedAlone() {
    WorkPage page = add(ALERT, 2);
    claim(page);
    assertThat(publishDue()).isEmpty();

    work.expireLeasesAndWaits();

    assertThat(publishDue()).containsExactlyInAnyOrder(only(page, 0), only(page, 1));
  }

  @Test
  void workWhoseMessageCameTooEarlyIsPublishedOnceTheOlderHasEnded() {
    WorkPage page = add(add(CRAWL, 1));
    database.update("UPDATE work SET due_at = now() + interval '2 minutes'");
    Lease older = claimOne(page);
    assertThat(publishDue()).isEmpty();

    settle(older.finish(Outcome.DONE));

    assertThat(publishDue()).containsExactly(page);
  }

  @Test
  void workThatAWorkerReschedulesDuringThePublishKeepsTheWorkersTime() {
    WorkPage page = add(CRAWL, 1);

    asTheSweep().publishDue(pages -> settle(claimOne(page).retry("Busy.")));

    assertThat(publishDue()).containsExactly(page);
  }

  @Test
  void aKindThatCannotBePublishedStaysDueAndHoldsUpNoOther() {
    add(ALERT, 1100);
    add(CRAWL, 1);
    WaitingWork waiting = asTheSweep();

    assertThat(waiting.publishDue(WaitingWorkTest::refuseAlerts)).isEqualTo(1);
    assertThatThrownBy(() -> waiting.publishDue(WaitingWorkTest::refuseAlerts))
        .isInstanceOf(Outage.class);
    assertThat(publishDue()).hasSize(10);
  }

  @Test
  void aRoundsUntriedWorkIsPublishedWhole() {
    WorkPage alerts = add(ALERT, 2101);
    add(CRAWL, 1);
    claim(only(alerts, 0));
    var pages = new ArrayList<WorkPage>();

    assertThat(asTheSweep().publishUntried(UUID.randomUUID(), List.of(ALERT), pages::addAll))
        .isZero();
    assertThat(asTheSweep().publishUntried(ROUND, List.of(ALERT), pages::addAll)).isEqualTo(2100);
    assertThat(pages).isEqualTo(WorkPage.of(ALERT, alerts.subjects().subList(1, 2101)));
  }

  @Test
  void finishedWorkIsPrunedWithItsPayloadAfterItsKindsTime() {
    Stream.of(ALERT, NOTICE, CRAWL, CRAWL)
        .forEach(kind -> settle(claimOne(add(kind, 1)).finish(Outcome.SKIPPED)));
    add(NOTICE, 1);
    database.update("INSERT INTO crawl_counts SELECT id, '{}' FROM work WHERE kind = 'crawl'");
    database.update(
        "UPDATE work SET started_at = '2020-01-01', finished_at = finished_at - interval '31 days' WHERE id <> 4");

    assertThat(asTheSweep().prune()).isEqualTo(2);
    assertThat(database.values("SELECT id AS value FROM work ORDER BY id"))
        .containsExactly("1", "4", "5");
    assertThat(database.values("SELECT work_id AS value FROM crawl_counts")).containsExactly("4");
  }

  private static void refuseAlerts(List<WorkPage> pages) {
    if (pages.get(0).kind() == ALERT) {
      throw new Outage("Pub/Sub", null);
    }
  }

  private List<WorkPage> publishDue() {
    var pages = new ArrayList<WorkPage>();
    asTheSweep().publishDue(pages::addAll);
    return pages;
  }

  private WaitingWork asTheSweep() {
    return new WaitingWork(database.connectAs("sweep-database"));
  }
}
