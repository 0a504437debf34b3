package dev.talentwire.sendalert;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.testing.Queries;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class HeavyAlertsTest extends OneSearch {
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
    Queries.makeEndless(database);
    alerts.save(acme, "Slow", Queries.ENDLESS);
    String cook = board.add("Ann", "Cook " + Queries.ENDLESS_TEXT);
    deliver(alerts.run());

    assertThat(listed()).containsExactly(Set.of(cook));
    assertThat(failures()).singleElement().asString().startsWith("1 The search took too long");
    assertThat(alerts.run()).hasSize(2);
  }

  @Test
  void aPhraseLateInALongResumeIsMailedAndItsExclusionIsNot() {
    alerts.save(acme, "Doctors", "\"doctor of philosophy\"");
    alerts.save(acme, "Others", "doctor NOT \"doctor of philosophy\"");
    String doctor = board.add("Ann", "art of ".repeat(270) + "Doctor of Philosophy");
    deliver(alerts.run());

    assertThat(listed()).containsExactly(Set.of(doctor));
    assertThat(offered.get(0).subject()).contains("Doctors");
  }

  private List<String> failures() {
    return database.values(
        "SELECT attempt || ' ' || reason AS value FROM deliveries WHERE state = 'failed'");
  }
}
