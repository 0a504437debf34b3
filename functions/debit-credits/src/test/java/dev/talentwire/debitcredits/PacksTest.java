package dev.talentwire.debitcredits;

import static dev.talentwire.debitcredits.Customer.action;
import static dev.talentwire.debitcredits.Customer.inDays;
import static dev.talentwire.debitcredits.Customer.view;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.talentwire.runtime.Forms;
import dev.talentwire.runtime.Json;
import dev.talentwire.runtime.Secrets;
import dev.talentwire.testing.Client.Answer;
import dev.talentwire.testing.TestDatabase;
import dev.talentwire.testing.Wired;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PacksTest {
  @RegisterExtension final TestDatabase database = new TestDatabase();
  @RegisterExtension final Books books = new Books(database);

  private Customer north;

  @BeforeEach
  void open() {
    north = Customer.open(database, "north.example");
  }

  @Test
  void aNewAccountHasNothing() {
    assertThat(north.recruiter().get("/credits/balance").body())
        .isEqualTo("{\"balance\":0,\"packs\":[]}");
  }

  @Test
  void packsAreSpentSoonestExpiryFirstAndALineCanSpanThem() {
    Customer dear = north.onAnotherInstance("PRICES", "{\"hire\":{\"default\":3}}");
    Instant nextMonth = inDays(30);
    String lasting = dear.topUp(10);
    String older = dear.grant("older", 2, nextMonth).text("id");
    String newer = dear.grant("newer", 5, nextMonth).text("id");
    String soon = dear.grant("soon", 2, inDays(2)).text("id");

    dear.debit(
        "d-1",
        action("hire", dear.newCandidate(), null),
        action("hire", dear.newCandidate(), null));

    assertThat(
            database.values(
                "SELECT concat_ws(' ', line, pack_id, credits) AS value FROM credit_moves WHERE line >= 0"))
        .containsExactlyInAnyOrder(
            "0 " + soon + " -2", "0 " + older + " -1", "1 " + older + " -1", "1 " + newer + " -2");
    assertThat(dear.admin().get("/credits/balance?accountId=" + dear.accountId()).json())
        .isEqualTo(
            Json.parse(
                """
                {"balance":13,"packs":[{"id":"%s","credits":5,"remaining":3,"expiresAt":"%s"},
                                       {"id":"%s","credits":10,"remaining":10,"expiresAt":null}]}
                """
                    .formatted(newer, nextMonth, lasting)));
  }

  @Test
  void anExpiredPackIsNeverSpentAndItsExpiryIsBookedOnce() {
    north.grant("trial", 5, inDays(1));
    north.debit("d-1", view(north.newCandidate()));
    north.pass(Duration.ofDays(1));

    assertThat(north.balance()).isZero();
    assertThat(north.debit("d-2", view(north.newCandidate())).status()).isEqualTo(402);
    assertThat(north.grant("paid", 3, null).text("balance")).isEqualTo("3");
    assertThat(north.debit("d-2", view(north.newCandidate())).text("balance")).isEqualTo("2");
    assertThat(north.entries())
        .containsExactly("grant 5", "debit -1", "expiry -4", "grant 3", "debit -1");
  }

  @Test
  void voidingTakesBackWhatIsUnspentOnceAndKeepsUnlocks() {
    String mistaken = north.topUp(5);
    north.topUp(2);
    UUID ada = north.newCandidate();
    north.debit("d-1", view(ada));

    List<Answer> answers = north.race(8, (instance, i) -> instance.voidGrant(mistaken));

    assertThat(answers).extracting(Answer::status).containsOnly(200);
    assertThat(answers)
        .extracting(Answer::body)
        .containsOnly("{\"id\":\"" + mistaken + "\",\"voided\":4,\"balance\":2}");
    assertThat(north.entries()).containsExactly("grant 5", "grant 2", "debit -1", "void -4");
    assertThat(north.unlocked()).containsExactly(ada);
  }

  @Test
  void voidingAnExpiredPackTakesNothingTwice() {
    String trial = north.grant("trial", 5, inDays(1)).text("id");
    north.pass(Duration.ofDays(2));

    assertThat(north.voidGrant(trial).text("voided")).isEqualTo("0");
    assertThat(north.entries()).containsExactly("grant 5", "expiry -5", "void 0");
  }

  @Test
  void aGrantThatHasExpiredIsRefusedButItsRetryIsNot() {
    north.voidGrant(north.topUp(1));
    Instant soon = Instant.now().plusSeconds(2);
    Answer first = north.grant("g-1", 5, soon);
    await().until(() -> north.balance() == 0);

    assertThat(first.status()).isEqualTo(201);
    assertThat(north.grant("g-1", 5, soon).body()).isEqualTo(first.body());
    assertThat(north.grant("g-1", 5, inDays(9)).status()).isEqualTo(422);
    assertThat(north.grant("g-2", 5, soon).text("detail"))
        .isEqualTo("expiresAt must be in the future.");
  }

  @Test
  void aBalanceGrowsPastThirtyTwoBits() {
    IntStream.range(0, 5).forEach(i -> north.topUp(1_000_000_000));

    assertThat(north.debit("d-1", view(north.newCandidate())).text("balance"))
        .isEqualTo("4999999999");
  }

  @Test
  void eachOperationNamesItsMakerAndQueuesOneEvent() {
    String admin = "admin:" + Secrets.hash(Wired.ADMIN_KEY).substring(0, 8);
    Instant before = Instant.now().truncatedTo(ChronoUnit.MICROS);
    Answer grant = north.grant("order-7", 5, Instant.parse("2999-01-31T09:00:00Z"));
    Answer debit = north.debit("d-1", view(north.newCandidate()));
    Answer voided = north.voidGrant(grant.text("id"));

    String shared =
        "\"domainType\":\"credit\",\"source\":\"talentwire\",\"entity\":\"%s\""
            .formatted(north.accountId());
    JsonElement expected =
        Json.parse(
            """
            [{%1$s,"uuid":"order-7","action":"grant","credits":5,"balance":5,"grantId":"%2$s",
              "expiresAt":"2999-01-31T09:00:00Z"},
             {%1$s,"uuid":"d-1","action":"debit","credits":-1,"balance":4,"recruiterId":"%3$s",
              "lines":%4$s},
             {%1$s,"uuid":"order-7","action":"void","credits":-4,"balance":0,"grantId":"%2$s"}]
            """
                .formatted(
                    shared,
                    grant.text("id"),
                    north.employer().recruiterId(),
                    debit.json().get("lines")));
    var events = new JsonArray();
    for (String data :
        database.values(
            "SELECT data AS value FROM outbox o JOIN work w ON w.subject = o.id ORDER BY w.id")) {
      JsonObject event = Json.parse(data).getAsJsonObject();
      assertThat(Forms.uuid(event.remove("id").getAsString())).isPresent();
      assertThat(Instant.parse(event.remove("date").getAsString()))
          .isBetween(before, Instant.now());
      events.add(event);
    }
    assertThat((Object) events).isEqualTo(expected);
    assertThat(
            database.values(
                "SELECT topic || ' ' || correlation_id AS value FROM outbox o JOIN work w ON w.subject = o.id ORDER BY w.id"))
        .isEqualTo(
            Stream.of(grant, debit, voided)
                .map(answer -> "events-credit " + answer.headers().get("X-Correlation-Id").get(0))
                .toList());
    assertThat(database.values("SELECT made_by AS value FROM credit_entries ORDER BY number"))
        .containsExactly(admin, north.employer().recruiterId().toString(), admin);
  }
}
