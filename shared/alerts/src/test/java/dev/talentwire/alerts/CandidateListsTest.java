package dev.talentwire.alerts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.mail.SendOutcome;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CandidateListsTest extends OneSearch {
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
  void aNearMatchIsAnnouncedOnceMoreWhenItBecomesAMatch() {
    database.update("UPDATE searches SET query = 'glassblowing AND annealing'");

    for (String headline :
        List.of(
            "Glassblowing",
            "Fine glassblowing",
            "Glassblowing and annealing",
            "Annealing and glassblowing",
            "Only glassblowing")) {
      board.add("Ann", headline);
      deliver(alerts.run());
    }

    assertThat(alerts.states()).containsExactly("widened", "empty", "sent", "empty", "empty");
  }

  @Test
  void whoseResumeMovesToAnotherCandidateIsNotListedAgain() {
    String resume =
        "{\"basics\": {\"name\": \"Ann Voss\", \"email\": \"%s\", \"phone\": \"+33 6 39 98 41 07\", \"label\": \"%s\"}}";
    String before = board.put("1", resume.formatted("old@example.com", "Cook"));
    board.put("2", resume.formatted("new@example.com", "Welder"));
    deliver(alerts.run());

    assertThat(board.put("1", resume.formatted("new@example.com", "Head cook")))
        .isNotEqualTo(before);
    deliver(alerts.run());

    assertThat(alerts.states()).containsExactly("sent", "empty");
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

  @Test
  void aPhraseLateInALongResumeIsMailedAndItsExclusionIsNot() {
    alerts.save(acme, "Doctors", "\"doctor of philosophy\"");
    alerts.save(acme, "Others", "doctor NOT \"doctor of philosophy\"");
    String doctor = board.add("Ann", "art of ".repeat(270) + "Doctor of Philosophy");
    deliver(alerts.run());

    assertThat(listed()).containsExactly(Set.of(doctor));
    assertThat(offered.get(0).subject()).contains("new candidate for “Doctors”");
  }
}
