package dev.talentwire.testing;

import static dev.talentwire.work.WorkKind.CRAWL;
import static dev.talentwire.work.WorkKind.NOTICE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.talentwire.postgres.Database;
import dev.talentwire.work.Lease;
import dev.talentwire.work.Verdict;
import dev.talentwire.work.WorkKind;
import dev.talentwire.work.WorkPage;
import dev.talentwire.work.WorkQueue;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkRolesTest extends OneQueue {
  @ParameterizedTest
  @CsvSource({
    "sweep-database, alert widening job-alert notice crawl message",
    "manage-alerts, alert widening job-alert notice crawl message",
    "trigger-alerts, alert widening job-alert",
    "send-alert, alert widening job-alert",
    "widen-search, alert widening",
    "manage-searches, alert widening",
    "manage-jobs, job-alert crawl",
    "crawl-feed, crawl",
    "send-mail, notice"
  })
  void aRoleSeesOnlyItsOwnKinds(String function, String kinds) {
    Stream.of(WorkKind.values()).forEach(kind -> add(kind, 1));

    List<String> seen =
        database
            .connectAs(function)
            .call(
                sql ->
                    sql.statement("SELECT kind FROM work ORDER BY id")
                        .list(row -> row.text("kind")));

    assertThat(String.join(" ", seen)).isEqualTo(kinds);
  }

  @Test
  void aWorkerNeitherTakesNorMakesWorkOfAnotherKind() {
    WorkPage notice = add(NOTICE, 1);
    Verdict handOver = claimOne(add(CRAWL, 1)).handOver(NOTICE);
    Database crawler = database.connectAs("crawl-feed");

    List<Lease> taken = crawler.call(sql -> new WorkQueue(sql).claim(notice));

    assertThat(taken).isEmpty();
    assertThatThrownBy(() -> crawler.call(sql -> new WorkQueue(sql).settle(List.of(handOver))))
        .hasMessageContaining("42501");
  }
}
