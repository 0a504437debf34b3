package dev.talentwire.sendalert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoInteractions;

import dev.talentwire.mail.Mail;
import dev.talentwire.mail.SendOutcome;
import dev.talentwire.postgres.Database;
import dev.talentwire.pubsub.Message;
import dev.talentwire.resumes.Document;
import dev.talentwire.resumes.Resumes;
import dev.talentwire.runtime.Json;
import dev.talentwire.runtime.Outage;
import dev.talentwire.testing.Board;
import dev.talentwire.testing.Client;
import dev.talentwire.testing.Employer;
import dev.talentwire.testing.Race;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SendAlertTest extends OneSearch {
  @Test
  void listsEachCandidateOnce() {
    String ann = board.add("Ann", "Cook");
    String bob = board.add("Bob", "Cook");
    board.add("Wes", "Welder");
    deliver(alerts.run());
    board.add("Ann", "Cook");
    board.add("Bob", "Head cook");
    String cat = board.add("Cat", "Cook");
    deliver(alerts.run());

    assertThat(listed()).containsExactly(Set.of(ann, bob), Set.of(cat));
  }

  @Test
  void coversWhatCameBeforeTheRunEvenIfItIsEditedAfterwards() {
    String ann = board.add("Ann", "Cook");
    var run = alerts.run();
    board.add("Ann", "Head cook");
    String bob = board.add("Bob", "Cook");
    deliver(run);
    deliver(alerts.run());

    assertThat(listed()).containsExactly(Set.of(ann), Set.of(bob));
  }

  @Test
  void filtersAndAliasesHoldInAnAlert() {
    database.update("UPDATE searches SET query = 'k8s', filters = '{\"countries\": [\"FR\"]}'");
    String resume =
        "{\"basics\": {\"name\": \"Bo Zed\", \"label\": \"Kubernetes\", \"location\": {\"countryCode\": \"%s\"}}}";
    String french = board.put("1", resume.formatted("FR"));
    board.put("2", resume.formatted("DE"));
    deliver(alerts.run());

    assertThat(listed()).containsExactly(Set.of(french));
  }

  @Test
  void aRetryLeavesOutWhoHasHiddenMeanwhile() {
    String ann = board.add("Ann", "Cook");
    String bob = board.add("Bob", "Cook");
    var run = alerts.run();
    server = mail -> SendOutcome.Result.UNANSWERED;
    deliver(run);
    board.add("Bob", "Cook", Map.of("visibility", "hidden"));
    deliver(run);

    assertThat(listed()).containsExactly(Set.of(ann, bob), Set.of(ann));
  }

  @Test
  void aMessageThatComesAgainOrAtOnceSendsOneMail() {
    board.add("Ann", "Cook");
    var message = alerts.run().get(0);
    List<SendAlertFunction> instances = List.of(function, instance(), instance());

    assertThat(Race.run(9, i -> Client.push(instances.get(i % 3), message).status()))
        .containsOnly(204);
    deliver(List.of(message));

    assertThat(offered).hasSize(1);
  }

  @Test
  void missedRunsComeInOneMail() {
    String ann = board.add("Ann", "Cook");
    var missed = alerts.run();
    String bob = board.add("Bob", "Cook");
    deliver(alerts.run());
    deliver(missed);

    assertThat(listed()).containsExactly(Set.of(ann, bob));
    assertThat(alerts.states()).containsExactly("skipped", "sent");
  }

  @Test
  void whoHidesAfterTheRunStartedIsNotListed() {
    String ann = board.add("Ann", "Cook");
    Stream.of("Bob", "Cat", "Dan").forEach(person -> board.add(person, "Cook"));
    var run = alerts.run();
    board.add("Bob", "Cook", Map.of("visibility", "hidden"));
    board.add("Cat", "Cook", Map.of("blockedDomains", List.of("acme.example")));
    board.erase("Dan");
    deliver(run);

    assertThat(listed()).containsExactly(Set.of(ann));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "DELETE FROM searches",
        "UPDATE searches SET alert_on = false",
        "UPDATE accounts SET suspended_at = now()"
      })
  void anAlertThatEndsAfterTheRunStartedSendsNothing(String ending) {
    board.add("Ann", "Cook");
    var run = alerts.run();
    database.update(ending);
    deliver(run);

    assertThat(offered).isEmpty();
    assertThat(alerts.states()).containsExactly("skipped");
  }

  @Test
  void nothingNewGoesToWideningUntilPubSubHasIt() {
    doThrow(new Outage("Pub/Sub", null)).doNothing().when(topics).publish(any());
    var message = alerts.run().get(0);

    assertThat(Client.push(function, message).status()).isEqualTo(503);
    assertThat(Client.push(function, message).status()).isEqualTo(204);

    verify(topics, times(2)).publish(new Message("alerts-empty", Json.write(message), Map.of()));
    assertThat(alerts.states()).containsExactly("widening");
    assertThat(database.values("SELECT covered_batch AS value FROM searches")).containsExactly("0");
  }

  @Test
  void nothingNewWithoutWideningIsEmpty() {
    database.update("UPDATE searches SET widen = false");
    deliver(alerts.run());

    verifyNoInteractions(topics);
    assertThat(alerts.states()).containsExactly("empty");
  }

  @Test
  void onlyAnUnknownMailboxIsSuppressedAndNothingIsLost() {
    var results =
        Map.of(
            "gone.example",
            SendOutcome.Result.UNKNOWN_MAILBOX,
            "busy.example",
            SendOutcome.Result.DEFERRED,
            "strict.example",
            SendOutcome.Result.REFUSED);
    Stream.of("gone", "busy", "strict")
        .forEach(name -> alerts.save(Employer.open(database, name + ".example"), "Cooks", "cook"));
    server = mail -> results.getOrDefault(mail.to().split("@")[1], SendOutcome.Result.ACCEPTED);
    String ann = board.add("Ann", "Cook");
    var run = alerts.run();
    deliver(run);

    assertThat(alerts.states()).containsExactlyInAnyOrder("sent", "failed", "pending", "failed");
    assertThat(database.values("SELECT email AS value FROM suppressions"))
        .containsExactly("recruiter@gone.example");
    assertThat(
            database.values(
                "SELECT next_attempt_at < now() + interval '5 s' AS value FROM deliveries WHERE open"))
        .containsExactly("t");

    server = mail -> SendOutcome.Result.ACCEPTED;
    offered.clear();
    deliver(run);
    deliver(alerts.run());
    assertThat(offered)
        .extracting(Mail::to)
        .containsExactly("recruiter@busy.example", "recruiter@strict.example");
    assertThat(listed()).containsOnly(Set.of(ann));
  }

  @Test
  void aMailThatMayHaveArrivedGoesAgainAsItselfBeforeAnyNewerOne() {
    String ann = board.add("Ann", "Cook");
    var first = alerts.run();
    server =
        mail -> {
          throw new IllegalStateException("killed before the mark");
        };
    Client.push(function, first.get(0));
    server = mail -> SendOutcome.Result.ACCEPTED;
    String bob = board.add("Bob", "Cook");
    var second = alerts.run();

    deliver(first);
    alerts.timePasses();
    deliver(second);
    assertThat(offered).hasSize(1);
    deliver(first);
    deliver(second);

    assertThat(listed()).containsExactly(Set.of(ann), Set.of(ann), Set.of(bob));
    assertThat(offered.get(1).id())
        .isEqualTo(offered.get(0).id())
        .isNotEqualTo(offered.get(2).id());
  }

  @Test
  void aWorkerWhoseLeaseHasPassedWritesNothing() {
    board.add("Ann", "Cook");
    var run = alerts.run();
    server =
        slow -> {
          server = mail -> SendOutcome.Result.ACCEPTED;
          alerts.timePasses();
          deliver(run);
          return SendOutcome.Result.UNKNOWN_MAILBOX;
        };
    deliver(run);

    assertThat(alerts.states()).containsExactly("sent");
    assertThat(database.values("SELECT email AS value FROM suppressions")).isEmpty();
  }

  @Test
  void aBrokenSearchFailsAlone() {
    alerts.save(acme, "Broken", "(cook");
    board.add("Ann", "Cook");
    deliver(alerts.run());

    assertThat(alerts.states()).containsExactlyInAnyOrder("sent", "failed");
  }

  @Test
  void noResumeIsMissedWhileWritersRaceWithRuns() {
    List<List<String>> written =
        Race.run(
            4,
            runner -> {
              if (runner == 0) {
                IntStream.range(0, 15).forEach(i -> deliver(alerts.run()));
                return List.of();
              }
              Database own = database.connectAs("ingest-resume");
              return IntStream.range(0, 30)
                  .mapToObj(
                      i ->
                          own.inTransaction(
                              tx ->
                                  new Resumes(tx)
                                      .put(
                                          "career",
                                          runner + "-" + i,
                                          new Document(
                                              Board.resume("P" + runner + "x" + i, "Cook")),
                                          true,
                                          Instant.now())))
                  .map(stored -> stored.orElseThrow().candidateId().toString())
                  .toList();
            });
    deliver(alerts.run());

    assertThat(database.values("SELECT unnest(candidate_ids) AS value FROM delivery_lists"))
        .containsExactlyInAnyOrderElementsOf(written.stream().flatMap(List::stream).toList());
  }
}
