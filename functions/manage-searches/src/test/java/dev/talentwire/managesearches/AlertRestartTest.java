package dev.talentwire.managesearches;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.testing.Alerts;
import dev.talentwire.testing.Board;
import dev.talentwire.testing.Client;
import dev.talentwire.testing.Employer;
import dev.talentwire.testing.TestDatabase;
import dev.talentwire.testing.Wired;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Where a Monday alert starts when it is turned on again. Each test begins on a Tuesday. */
class AlertRestartTest {
  private static final List<String> MONDAY = List.of("MON");
  private static final List<String> WEEKDAYS = List.of("MON", "TUE", "WED", "THU", "FRI");

  @RegisterExtension final TestDatabase database = new TestDatabase();

  private final Board board = new Board(database);
  private final Alerts alerts = new Alerts(database);
  private Client recruiter;
  private String search;
  private String waiting;

  @BeforeEach
  void letAResumeWaitForNextMonday() {
    recruiter =
        new Client(
            new ManageSearchesFunction(Wired.settings(), database.connectAs("manage-searches")),
            Employer.open(database, "acme.example").token());
    search = "/searches/" + recruiter.post("/searches", cooks(MONDAY, true)).text("id");
    runMornings(1);
    database.update("UPDATE searches SET covered_batch = (SELECT batch FROM runs)");
    waiting = board.add("Ann", "Cook");
    runMornings(1);
  }

  @Test
  void offAndStraightOnAgainKeepsWhoWaited() {
    put(cooks(MONDAY, false));
    put(cooks(MONDAY, true));

    assertThat(uncovered()).containsExactly(waiting);
  }

  @Test
  void offTwiceAndOverOtherDaysRunsKeepsWhoWaited() {
    database.update("UPDATE searches SET alert_on = false");
    put(cooks(MONDAY, false));
    runMornings(5);
    put(cooks(MONDAY, false));
    put(cooks(MONDAY, true));

    assertThat(uncovered()).containsExactly(waiting);
  }

  @Test
  void daysAddedWhileItIsOffMakeNoEarlierRunAMissedOne() {
    put(cooks(MONDAY, false));
    put(cooks(WEEKDAYS, false));
    put(cooks(WEEKDAYS, true));

    assertThat(uncovered()).containsExactly(waiting);
  }

  @Test
  void daysAddedJustBeforeItIsOffMakeNoEarlierRunAMissedOne() {
    put(cooks(WEEKDAYS, true));
    put(cooks(WEEKDAYS, false));
    put(cooks(WEEKDAYS, true));

    assertThat(uncovered()).containsExactly(waiting);
  }

  @Test
  void anAlertThatMissedItsRunStartsAfterThatRunWhateverItsDaysBecome() {
    put(cooks(MONDAY, false));
    runMornings(6);
    String later = board.add("Bob", "Cook");
    runMornings(1);
    put(cooks(WEEKDAYS, false));
    put(cooks(WEEKDAYS, true));

    assertThat(uncovered()).containsExactly(later);
  }

  @Test
  void aSearchThatHadNoAlertStartsAtTheLastRun() {
    put(Map.of("name", "Cooks", "query", "cook"));
    String later = board.add("Bob", "Cook");
    put(cooks(MONDAY, true));

    assertThat(uncovered()).containsExactly(later);
  }

  @Test
  void startAfterNowLeavesOutWhoWaited() {
    put(cooks(MONDAY, false));
    board.add("Bob", "Cook");
    put(
        Map.of(
            "name",
            "Cooks",
            "query",
            "cook",
            "alert",
            Map.of("slot", "morning", "startAfter", "now")));

    assertThat(uncovered()).isEmpty();
  }

  private static Map<String, ?> cooks(List<String> days, boolean enabled) {
    var alert = Map.of("slot", "morning", "days", days, "enabled", enabled);
    return Map.of("name", "Cooks", "query", "cook", "alert", alert);
  }

  private void put(Map<String, ?> body) {
    assertThat(recruiter.put(search, body).status()).isEqualTo(200);
  }

  private void runMornings(int days) {
    for (int i = 0; i < days; i++) {
      alerts.run();
    }
  }

  private List<String> uncovered() {
    return database.values(
        "SELECT candidate_id AS value FROM changes, searches WHERE batch > covered_batch ORDER BY batch");
  }
}
