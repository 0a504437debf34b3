package dev.talentwire.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.query.Aliases;
import dev.talentwire.testing.Jobs;
import dev.talentwire.testing.Queries;
import dev.talentwire.testing.TestDatabase;
import dev.talentwire.testing.Wired;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class JobMatcherTest {
  @RegisterExtension final TestDatabase database = new TestDatabase();

  private final Jobs jobs = new Jobs(database);
  private final JobMatcher matcher = new JobMatcher(new Aliases(Wired.settings()));

  @Test
  void aSearchMeetsEachBatchOnceAndNoLaterOne() {
    jobs.subscribe("ann@example.com", "cook", "morning");
    jobs.post("Cook", "Head cook", "Welder");
    jobs.run("morning");
    jobs.post("Line cook");
    jobs.run("morning");

    assertThat(Stream.of(1, 1, 2).map(this::advanceTo).toList()).containsExactly(2, 0, 1);
  }

  @Test
  void aSearchWithoutAConfirmedSubscriberIsLeftOut() {
    jobs.subscribe("ann@example.com", "cook", "morning");
    jobs.subscribe("bob@example.com", "baker", "morning");
    database.update(
        "UPDATE job_subscriptions SET confirmed_at = NULL WHERE criteria ->> 'query' = 'baker'");
    jobs.run("morning");

    assertThat(matcher.advanceAll(database.connectAs("trigger-alerts"), 1)).isEqualTo(1);
    assertThat(database.values("SELECT matched_batch AS value FROM job_searches ORDER BY key"))
        .containsExactly("0", "1");
  }

  @Test
  void aSearchPastALimitMovesOnAndOneOutOfTimeStaysBehind() {
    jobs.makePhrasesTimeOut();
    jobs.subscribe("ann@example.com", Queries.ENDLESS, "morning");
    jobs.subscribe("bob@example.com", Queries.TOO_LARGE, "morning");
    jobs.post(Queries.ENDLESS_TEXT);
    jobs.run("morning");

    matcher.advanceAll(database.connectAs("trigger-alerts"), 1);

    assertThat(database.values("SELECT matched_batch AS value FROM job_searches ORDER BY id"))
        .containsExactly("0", "1");
  }

  private int advanceTo(int batch) {
    return database.owner().inTransaction(tx -> matcher.advance(tx, 1, batch));
  }
}
