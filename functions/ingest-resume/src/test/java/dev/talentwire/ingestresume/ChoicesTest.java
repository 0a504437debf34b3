package dev.talentwire.ingestresume;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.testing.Client;
import dev.talentwire.testing.Employer;
import dev.talentwire.testing.TestDatabase;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whose choice of privacy holds, for Ann, who has a résumé on two boards. */
class ChoicesTest {
  private static final Map<String, Object> HIDDEN = Map.of("visibility", "hidden");
  private static final Map<String, Object> OPEN =
      Map.of("visibility", "searchable", "blockedDomains", List.of());
  private static final Map<String, Object> BLOCKING =
      Map.of("blockedDomains", List.of("acme.example"));

  @RegisterExtension final TestDatabase database = new TestDatabase();

  private Boards boards;
  private Employer acme;

  @BeforeEach
  void start() {
    boards = new Boards(database);
    acme = Employer.open(database, "acme.example");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aChoiceOutlivesItsResumeAndANightlySyncButNotANewConsent(boolean hides) {
    boards.career.put("/resumes/1", ann("first", hides ? HIDDEN : BLOCKING));
    boards.partner.put("/resumes/1", ann("second", OPEN));

    boards.career.delete("/resumes/1");
    boards.partner.put("/resumes/1", ann("edited", OPEN));
    assertThat(boards.shownTo(acme)).isEmpty();

    database.update("DELETE FROM changes");
    boards.partner.put("/resumes/1", ann("edited", with(OPEN, "consentedAt", Instant.now())));
    assertThat(boards.shownTo(acme)).containsExactly("edited");
    assertThat(database.values("SELECT candidate_id AS value FROM changes")).hasSize(1);
  }

  @Test
  void blockingAnotherEmployerLetsNobodyInButUnblockingDoes() {
    boards.career.put("/resumes/1", ann("first", BLOCKING));
    boards.partner.put("/resumes/1", ann("second", OPEN));
    boards.career.delete("/resumes/1");

    boards.partner.put(
        "/resumes/1", ann("second", Map.of("blockedDomains", List.of("other.example"))));
    assertThat(boards.shownTo(acme)).isEmpty();

    boards.partner.put("/resumes/1", ann("second", BLOCKING));
    boards.partner.put("/resumes/1", ann("second", OPEN));
    assertThat(boards.shownTo(acme)).containsExactly("second");
  }

  @ParameterizedTest
  @CsvSource({
    "Ann Lee, new@example.com, 0113 496 0001",
    "Ann M. Lee, ann@example.com, 0113 496 0001",
    "Ann Lee, new@example.com, 0113 496 0777",
    "Ann Park, new@example.com, ''"
  })
  void aChangeOfNameOrAddressOnEitherBoardShowsNoCopy(String name, String email, String phone) {
    for (Client changing : List.of(boards.career, boards.partner)) {
      boards.career.put("/resumes/1", ann("first", HIDDEN));
      boards.partner.put("/resumes/1", ann("second", OPEN));

      changing.put(
          "/resumes/1",
          Boards.resume(
              name, email, phone, "Inn", "changed", changing == boards.partner ? OPEN : Map.of()));

      assertThat(boards.shownTo(acme)).isEmpty();
    }
  }

  @Test
  void aCopyThatComesAfterTheErasureIsHiddenUnlessItSaysOtherwiseSince() {
    boards.career.put("/resumes/1", ann("first", HIDDEN));
    boards.career.delete("/resumes/1");

    boards.partner.put("/resumes/1", ann("silent", Map.of()));
    boards.partner.put("/resumes/2", ann("old", with(OPEN, "lastModified", "2020-01-01")));
    assertThat(boards.shownTo(acme)).isEmpty();

    boards.partner.put("/resumes/3", ann("new", OPEN));
    assertThat(boards.shownTo(acme)).containsExactly("new");
  }

  @ParameterizedTest
  @CsvSource({
    "2024-05-02T10:00:00Z, 2024-05-01T10:00:00Z",
    "'', 2024-05-01",
    "2099-01-02, 2099-01-01",
    "2099-01-02, 2024-05-01"
  })
  void aLateCopyUndoesNothingAndTheAnswerSaysSo(String newer, String older) {
    boards.career.put("/resumes/1", ann("newer", with(HIDDEN, "lastModified", newer)));

    Client.Answer late =
        boards.career.put("/resumes/1", ann("older", with(OPEN, "lastModified", older)));

    assertThat(late.status()).isEqualTo(200);
    assertThat(late.text("stored")).isEqualTo("false");
    assertThat(late.body()).contains("is newer and stands");
    assertThat(boards.career.get("/resumes/1").body()).contains("newer");
    assertThat(boards.shownTo(acme)).isEmpty();
  }

  @Test
  void aLateCopyHidesUnlessTheNewerOneSaysOtherwise() {
    boards.career.put(
        "/resumes/1",
        ann("newer", Map.of("visibility", "searchable", "lastModified", "2024-05-09")));

    boards.career.put("/resumes/1", ann("older", with(HIDDEN, "lastModified", "2024-05-01")));
    assertThat(boards.shownTo(acme)).containsExactly("newer");

    boards.career.put("/resumes/1", ann("older", with(BLOCKING, "lastModified", "2024-05-01")));
    assertThat(boards.shownTo(acme)).isEmpty();
  }

  @Test
  void aWishToHideThatOnlyAClockMakesLateHolds() {
    boards.career.put(
        "/resumes/1", ann("shown", with(OPEN, "lastModified", "2024-05-01T09:00:00Z")));

    boards.career.put("/resumes/1", ann("shown", with(HIDDEN, "lastModified", "2024-05-01")));

    assertThat(boards.shownTo(acme)).isEmpty();
  }

  @Test
  void neitherAStricterChoiceNorSomebodyElsesLiftsHers() {
    boards.career.put(
        "/resumes/1", ann("first", with(HIDDEN, "blockedDomains", List.of("acme.example"))));
    boards.partner.put("/resumes/1", ann("second", Map.of("visibility", "searchable")));
    boards.career.delete("/resumes/1");
    Employer other = Employer.open(database, "other.example");

    boards.partner.put(
        "/resumes/2", Boards.resume("Al Lee", "ann@example.com", "", "Mill", "husband", OPEN));
    boards.partner.put(
        "/resumes/1",
        ann(
            "second",
            Map.of("visibility", "confidential", "blockedDomains", List.of("third.example"))));
    assertThat(boards.shownTo(other)).isEmpty();

    boards.partner.put("/resumes/1", ann("second", Map.of("visibility", "searchable")));
    assertThat(boards.shownTo(other)).contains("second");
    assertThat(boards.shownTo(acme)).isEmpty();
  }

  @Test
  void aCandidateThatAnOlderAnalyserKeyedOtherwiseStaysWholeAndPaidFor() {
    String id = boards.career.put("/resumes/1", ann("first", Map.of())).text("candidateId");
    boards.career.put("/resumes/2", ann("second", Map.of()));
    acme.pay(database, id);
    database.update(
        "UPDATE candidates SET identity_key = 'older', analyser_version = 2; UPDATE unlocks SET identity_key = 'older'; DELETE FROM changes");

    assertThat(boards.career.put("/resumes/1", ann("first", Map.of())).text("candidateId"))
        .isEqualTo(id);
    assertThat(database.values("SELECT candidate_id AS value FROM changes")).isEmpty();

    assertThat(boards.partner.put("/resumes/1", ann("third", Map.of())).text("candidateId"))
        .isEqualTo(id);
    assertThat(boards.readBy(acme)).containsExactly("third");
  }

  @Test
  void aNameAndPhoneThatEverybodySharesMakeNoEndlessPerson() {
    for (int i = 0; i < 60; i++) {
      boards.career.put(
          "/resumes/" + i,
          Boards.resume("Ann Lee", i + "@example.com", "0113 496 0001", "Inn", "tag", Map.of()));
    }

    assertThat(
            database.values(
                "SELECT count(*) AS value FROM resumes GROUP BY person_id ORDER BY 1 DESC LIMIT 1"))
        .containsExactly("50");
  }

  @Test
  void aDateFarAheadRefusesNoLaterEdit() {
    boards.career.put("/resumes/1", ann("slip", Map.of("lastModified", "2099-01-01")));

    boards.career.put("/resumes/1", ann("mended", Map.of("lastModified", Instant.now())));

    assertThat(boards.shownTo(acme)).containsExactly("mended");
  }

  @Test
  void aResumeWithoutANameIsKeptOutOfSearchUntilItHasOne() {
    Client.Answer nameless =
        boards.career.put(
            "/resumes/1", Boards.resume("", "ann@example.com", "", "Inn", "nameless", Map.of()));

    assertThat(nameless.status()).isEqualTo(201);
    assertThat(nameless.body()).contains("has no name", "basics.name");
    assertThat(boards.shownTo(acme)).isEmpty();

    boards.career.put("/resumes/1", ann("named", Map.of()));
    assertThat(boards.shownTo(acme)).containsExactly("named");
  }

  @Test
  void ofSomeoneWhoNeverHidNoHashIsLeft() {
    boards.career.put("/resumes/1", ann("first", OPEN));
    assertThat(database.values("SELECT mark AS value FROM person_marks")).isNotEmpty();

    boards.career.delete("/resumes/1");

    assertThat(
            database.values(
                "SELECT person_id AS value FROM person_marks UNION SELECT person_id FROM left_choices"))
        .isEmpty();
  }

  @Test
  void aBlockHoldsUnderEitherSpellingAndAgainstAnAccountThatNamesNoDomain() {
    boards.career.put(
        "/resumes/1",
        ann("first", Map.of("blockedDomains", List.of("straße.example", "acme.example"))));
    database.update("UPDATE accounts SET domains = '{}'");

    assertThat(boards.shownTo(acme)).isEmpty();
    assertThat(boards.shownTo(Employer.open(database, "xn--strae-oqa.example"))).isEmpty();
    assertThat(boards.shownTo(Employer.open(database, "strasse.example"))).isEmpty();
    assertThat(boards.shownTo(Employer.open(database, "other.example"))).containsExactly("first");
  }

  private static Map<String, Object> ann(String tag, Map<String, ?> meta) {
    return Boards.resume("Ann Lee", "ann@example.com", "0113 496 0001", "Inn", tag, meta);
  }

  private static Map<String, Object> with(Map<String, Object> meta, String name, Object value) {
    var more = new HashMap<>(meta);
    more.put(name, value);
    return more;
  }
}
