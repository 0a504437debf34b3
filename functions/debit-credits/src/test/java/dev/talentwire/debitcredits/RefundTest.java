package dev.talentwire.debitcredits;

import static dev.talentwire.debitcredits.Customer.inDays;
import static dev.talentwire.debitcredits.Customer.view;
import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.testing.Client.Answer;
import dev.talentwire.testing.TestDatabase;
import java.time.Duration;
import java.util.UUID;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class RefundTest {
  @RegisterExtension final TestDatabase database = new TestDatabase();
  @RegisterExtension final Books books = new Books(database);
  private Customer north;
  private UUID ada;
  private UUID ben;

  @BeforeEach
  void open() {
    north = Customer.open(database, "north.example");
    ada = north.newCandidate();
    ben = north.newCandidate();
  }

  @Test
  void racingRefundsReverseADebitOnceAndTheDisclosureStays() {
    north.topUp(5);
    north.debit("d-1", view(ada), view(ben));

    assertThat(north.race(8, (instance, i) -> instance.refund("d-1")))
        .extracting(Answer::body)
        .containsOnly("{\"credits\":2,\"balance\":5}");
    assertThat(north.unlocked()).isEmpty();
    assertThat(
            database.values(
                "SELECT account AS value FROM resumes r, disclosures(r.id) WHERE r.candidate_id = ?",
                ada))
        .containsExactly("north.example");
    assertThat(north.debit("d-2", view(ada)).text("cost")).isEqualTo("1");
  }

  @Test
  void eachLineIsRefundedOnceHoweverTheRefundsOverlap() {
    north.topUp(5);
    north.debit("d-1", view(ada), view(ben));

    assertThat(north.refund("d-1", ada).text("balance")).isEqualTo("4");
    assertThat(north.unlocked()).containsExactly(ben);
    north.race(
        6, (instance, i) -> i % 2 == 0 ? instance.refund("d-1") : instance.refund("d-1", ben, ada));

    assertThat(north.entries()).containsExactly("grant 5", "debit -2", "refund 1", "refund 1");
  }

  @Test
  void creditsGoBackToALivePackAndOtherwiseNeverExpire() {
    UUID cy = north.newCandidate();
    north.grant("expires", 1, inDays(1));
    String voided = north.grant("voided", 1, inDays(20)).text("id");
    String live = north.grant("live", 3, inDays(30)).text("id");
    north.debit("d-1", view(ada), view(ben), view(cy));
    north.voidGrant(voided);
    north.pass(Duration.ofDays(2));

    north.refund("d-1");
    Answer balance = north.recruiter().get("/credits/balance");

    assertThat(balance.each("packs", "id")).startsWith(live);
    assertThat(balance.each("packs", "remaining")).containsExactly("3", "2");
    assertThat(balance.each("packs", "credits")).containsExactly("3", "2");
    north.pass(Duration.ofDays(9999));
    assertThat(north.balance()).isEqualTo(2);
  }

  @Test
  void anUnlockThatAnotherDebitPaidForStays() {
    north.payForEachAction();
    north.topUp(5);
    north.debit("d-1", view(ada));
    north.debit("d-2", view(ada));

    north.refund("d-2");

    assertThat(north.unlocked()).containsExactly(ada);
  }

  @Test
  void theUnlockEndsForAResumeThatMovedAndAnErasedCandidateIsStillRefunded() {
    north.topUp(5);
    north.debit("d-1", view(ada));
    database.update(
        "UPDATE resumes SET candidate_id = ?, joined_at = now() WHERE candidate_id = ?", ben, ada);
    north.erase(ada);
    assertThat(north.unlocked()).containsExactly(ben);

    assertThat(north.refund("d-1").text("balance")).isEqualTo("5");
    assertThat(north.unlocked()).isEmpty();
  }

  @Test
  void aWrongRefundChangesNothing() {
    north.topUp(5);
    north.debit("d-1", view(ada));
    Function<String, Integer> withField =
        field ->
            north
                .admin()
                .post(
                    "/credits/refunds",
                    "{\"accountId\":\"%s\",\"correlationId\":\"d-1\",%s}"
                        .formatted(north.accountId(), field))
                .status();

    assertThat(north.refund("d-2").status()).isEqualTo(404);
    assertThat(Customer.open(database, "south.example").refund("d-1").status()).isEqualTo(404);
    assertThat(north.refund("d-1", ada, ben).body())
        .contains("404", ben.toString())
        .doesNotContain(ada.toString());
    assertThat(withField.apply("\"candidateIds\":[]")).isEqualTo(400);
    assertThat(north.balance()).isEqualTo(4);
    assertThat(withField.apply("\"reason\":\"bounced\"")).isEqualTo(200);
    assertThat(withField.apply("\"reason\":\"other\"")).isEqualTo(422);
  }
}
