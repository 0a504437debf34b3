package dev.talentwire.alerts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;

import dev.talentwire.mail.Mail;
import dev.talentwire.mail.SendOutcome.Result;
import dev.talentwire.testing.Employer;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServerAnswersTest extends OneSearch {
  @Test
  void onlyAnUnknownMailboxIsSuppressedAndNothingIsLost() {
    var results =
        Map.of(
            "gone.example", Result.UNKNOWN_MAILBOX,
            "busy.example", Result.DEFERRED,
            "strict.example", Result.REFUSED,
            "wary.example", Result.SENDER_REFUSED);
    results.keySet().forEach(domain -> alerts.save(Employer.open(database, domain), "C", "cook"));
    server = mail -> results.getOrDefault(mail.to().split("@")[1], Result.ACCEPTED);
    String ann = board.add("Ann", "Cook");

    deliver(alerts.run());

    assertThat(alerts.states())
        .containsExactlyInAnyOrder("sent", "failed", "alert", "failed", "failed");
    assertThat(database.values("SELECT email AS value FROM suppressions"))
        .containsExactly("recruiter@gone.example");

    server = mail -> Result.ACCEPTED;
    offered.clear();
    sweep();
    deliver(alerts.run());

    assertThat(offered)
        .extracting(Mail::to)
        .containsExactlyInAnyOrder(
            "recruiter@busy.example", "recruiter@strict.example", "recruiter@wary.example");
    assertThat(listed()).containsOnly(Set.of(ann));
  }

  @ParameterizedTest
  @CsvSource({"DEFERRED, 3", "UNANSWERED, 3", "SERVER_UNAVAILABLE, 1", "OVER_QUOTA, 1"})
  void aMailLeavesItsPageOnlyWhenTheFailureIsItsOwn(Result failure, int pages) {
    saveMoreSearchesForCooks(2);
    board.add("Ann", "Cook");
    server = mail -> failure;
    deliver(alerts.run());

    assertThat(sweep()).hasSize(pages);
  }

  @Test
  void aWorkerWhoseLeaseHasPassedWritesNothing() {
    board.add("Ann", "Cook");
    var run = alerts.run();
    server =
        slow -> {
          server = mail -> Result.ACCEPTED;
          queue.expireLeasesAndWaits();
          worker().accept(run);
          return Result.UNKNOWN_MAILBOX;
        };

    deliver(run);

    assertThat(alerts.states()).containsExactly("sent");
    assertThat(database.values("SELECT email AS value FROM suppressions")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"DEFERRED, DEFERRED, 0", "ANSWER_LOST, DEFERRED, 1", "UNANSWERED, REFUSED, 1"})
  void aListIsKeptOnlyIfItsMailMayHaveArrived(Result first, Result second, int lists) {
    board.add("Ann", "Cook");
    var run = alerts.run();

    for (Result answer : List.of(first, second)) {
      server = mail -> answer;
      deliver(run);
    }

    assertThat(offered).hasSize(2);
    assertThat(database.values("SELECT work_id AS value FROM candidate_lists")).hasSize(lists);
  }

  @Test
  void aRelayThatNeverAnswersGetsTwoCopiesAndTheNextRunCoversThem() {
    String ann = board.add("Ann", "Cook");
    server = mail -> Result.UNANSWERED;
    deliver(alerts.run());
    IntStream.range(0, 4).forEach(i -> sweep());

    assertThat(offered).hasSize(2);
    assertThat(queue.reasons()).singleElement().asString().endsWith("It may have arrived.");

    server = mail -> Result.ACCEPTED;
    deliver(alerts.run());
    assertThat(listed()).hasSize(3).containsOnly(Set.of(ann));
  }

  @Test
  void aMailWhoseAnswerIsLostGoesAsItselfUntilOneComes() {
    board.add("Ann", "Cook");
    server = mail -> offered.size() < 4 ? Result.ANSWER_LOST : Result.ACCEPTED;
    deliver(alerts.run());
    board.add("Bob", "Cook");
    IntStream.range(0, 4).forEach(i -> sweep());

    assertThat(offered).hasSize(4).containsOnly(offered.get(0));
    assertThat(alerts.states()).containsExactly("sent");
  }

  @Test
  void aMailIsTriedThirteenTimesAndItsReasonHoldsNoAddress() {
    board.add("Ann", "Cook");
    server = mail -> Result.DEFERRED;
    serversWords = "451 <Recruiter@acme.example> is busy";
    deliver(alerts.run());
    IntStream.range(0, 14).forEach(i -> sweep());

    assertThat(offered).hasSize(13);
    assertThat(alerts.states()).containsExactly("failed");
    assertThat(queue.reasons()).containsExactly("451 <the recipient> is busy");
  }

  @Test
  void aSlowMailDelaysNoOtherAndTheLastRequestClosesTheConnections() {
    saveMoreSearchesForCooks(60);
    board.add("Ann", "Cook");
    var answer = new CompletableFuture<Result>();
    var calls = new AtomicInteger();
    server = mail -> calls.getAndIncrement() == 0 ? answer.join() : Result.ACCEPTED;
    var run = alerts.run();

    var page = CompletableFuture.runAsync(() -> deliver(run));
    await().untilAsserted(() -> assertThat(alerts.states()).filteredOn("sent"::equals).hasSize(60));
    deliver(run);
    verify(mailer, never()).closeIdleConnections();
    answer.complete(Result.ACCEPTED);
    page.join();

    verify(mailer).closeIdleConnections();
    assertThat(alerts.states()).hasSize(61).containsOnly("sent");
  }

  @Test
  void atMostTwelveMailsAreOutThatTheDatabaseDoesNotShowAsSent() {
    saveMoreSearchesForCooks(99);
    board.add("Ann", "Cook");
    var most = new AtomicInteger();
    server =
        mail -> {
          int out = offered.size();
          long marked = alerts.states().stream().filter("sent"::equals).count();
          most.accumulateAndGet(out - (int) marked, Math::max);
          return Result.ACCEPTED;
        };

    deliver(alerts.run());

    assertThat(offered).hasSize(100);
    assertThat(most).hasValueBetween(2, 12);
  }
}
