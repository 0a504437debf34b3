package dev.talentwire.ingestresume;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.testing.Client;
import dev.talentwire.testing.Employer;
import dev.talentwire.testing.Race;
import dev.talentwire.testing.TestDatabase;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a payment covers, when résumés are edited, merged and replaced. */
class UnlocksTest {
  private static final String PHONE = "0113 496 0001";

  @RegisterExtension final TestDatabase database = new TestDatabase();

  private Boards boards;
  private Employer acme;

  @BeforeEach
  void start() {
    boards = new Boards(database);
    acme = Employer.open(database, "acme.example");
  }

  @Test
  void aBoardCannotTurnAPaidResumeIntoAnotherBoardsCandidate() {
    put(boards.career, "Victor Vogt", "vic@example.com", "", "victim");
    acme.pay(database, put(boards.partner, "Ann Lee", "ann@example.com", PHONE, "paid"));

    put(boards.partner, "Victor Vogt", "vic@example.com", PHONE, "forged");

    assertThat(boards.readBy(acme)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void norByEditsThatEachKeepThePerson(boolean victimComesFirst) {
    if (victimComesFirst) {
      put(boards.career, "Victor Vogt", "vic@example.com", "", "victim");
    }
    acme.pay(database, put(boards.partner, "Ann Lee", "ann@example.com", PHONE, "paid"));
    put(boards.partner, "Ann Lee Victor Vogt", "ann@example.com", PHONE, "forged");
    put(boards.partner, "Victor Vogt", "ann@example.com", PHONE, "forged");
    put(boards.partner, "Victor Vogt", "vic@example.com", PHONE, "forged");

    put(boards.career, "Victor Vogt", "vic@example.com", "", "victim, edited");
    assertThat(boards.readBy(acme)).containsExactly("forged");

    boards.partner.delete("/resumes/1");
    assertThat(boards.readBy(acme)).isEmpty();
    assertThat(database.values("SELECT credit_audit(id) AS value FROM accounts")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"Ann Lee, Bob Ray, 000-000-0000", "Ann Lee, Bob Ray, 0113 496 0001", "'', '', ''"})
  void anIdThatIsReusedPassesNoUnlockOn(String first, String second, String phone) {
    String paid =
        boards
            .career
            .put("/resumes/1", namedElsewhere(first, "Ann Lee", phone))
            .text("candidateId");
    acme.pay(database, paid);
    assertThat(boards.readBy(acme)).hasSize(1);

    Client.Answer reused =
        boards.career.put("/resumes/1", namedElsewhere(second, "Bob Ray", phone));

    assertThat(reused.text("candidateId")).isNotEqualTo(paid);
    assertThat(boards.readBy(acme)).isEmpty();
    assertThat(boards.career.get("/resumes/1/disclosures").each("disclosures", "account"))
        .isEmpty();
  }

  @Test
  void aLaterCopyIsCoveredButItsBoardLearnsOnlyOfLaterPayments() {
    String ann = put(boards.career, "Ann Lee", "ann@example.com", "", "first");
    acme.pay(database, ann);

    put(boards.partner, "Ann Lee", "ann@example.com", "", "second");
    Employer.open(database, "other.example").pay(database, ann);

    assertThat(boards.readBy(acme)).containsExactly("second");
    assertThat(boards.partner.get("/resumes/1/disclosures").each("disclosures", "account"))
        .containsExactly("other.example");
    assertThat(boards.career.get("/resumes/1/disclosures").each("disclosures", "account"))
        .containsExactly("acme.example", "other.example");
  }

  @Test
  void aCopyThatRacesThePaymentIsCoveredEitherWay() {
    for (int round = 0; round < 15; round++) {
      Map<String, Object> resume =
          Boards.resume("Ann Lee", round + "@example.com", "", "Inn", "copy", Map.of());
      String path = "/resumes/" + round;
      String ann = boards.career.put(path, resume).text("candidateId");
      Race.run(
          2,
          i -> {
            if (i == 0) {
              acme.pay(database, ann);
            }
            return i == 0 || boards.partner.put(path, resume).status() == 201;
          });
      boards.career.delete(path);
    }

    assertThat(boards.readBy(acme)).hasSize(15);
  }

  private static Map<String, Object> namedElsewhere(String name, String fullName, String phone) {
    return Map.of(
        "basics",
        Map.of("name", name, "phone", phone, "summary", "tag"),
        "profile",
        Map.of("full_name", fullName));
  }

  private static String put(Client board, String name, String email, String phone, String tag) {
    return board
        .put("/resumes/1", Boards.resume(name, email, phone, "Inn", tag, Map.of()))
        .text("candidateId");
  }
}
