package dev.talentwire.debitcredits;

import static dev.talentwire.debitcredits.Customer.body;
import static dev.talentwire.debitcredits.Customer.inDays;
import static dev.talentwire.debitcredits.Customer.view;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import com.google.cloud.functions.HttpResponse;
import dev.talentwire.testing.Client;
import dev.talentwire.testing.Client.Answer;
import dev.talentwire.testing.LockHolder;
import dev.talentwire.testing.Race;
import dev.talentwire.testing.TestDatabase;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RacesTest {
  @RegisterExtension final TestDatabase database = new TestDatabase();
  @RegisterExtension final Books books = new Books(database);

  private Customer north;
  private UUID ada;

  @BeforeEach
  void open() {
    north = Customer.open(database, "north.example");
    ada = north.newCandidate();
  }

  @Test
  void fiftyDebitsOnTenCreditsLetTenThrough() {
    north.topUp(10);
    List<UUID> candidates = Stream.generate(north::newCandidate).limit(50).toList();

    List<Answer> answers =
        north.race(50, (instance, i) -> instance.debit("d-" + i, view(candidates.get(i))));

    assertThat(
            answers.stream().collect(Collectors.groupingBy(Answer::status, Collectors.counting())))
        .isEqualTo(Map.of(200, 10L, 402, 40L));
    assertThat(north.balance()).isZero();
    assertThat(north.unlocked()).hasSize(10);
  }

  @Test
  void aHundredDebitsOnOneInstanceAllSucceed() {
    north.topUp(100);
    List<UUID> candidates = Stream.generate(north::newCandidate).limit(100).toList();

    assertThat(Race.run(100, i -> north.debit("d-" + i, view(candidates.get(i))).status()))
        .containsOnly(200);
    assertThat(north.balance()).isZero();
  }

  @Test
  void colleaguesWhoPayForOneResumeAtOnceAreChargedOnce() {
    north.topUp(10);
    List<Customer> colleagues = Stream.generate(north::colleague).limit(4).toList();
    colleagues.forEach(Customer::balance);

    assertThat(Race.run(4, i -> colleagues.get(i).debit("d-" + i, view(ada)).text("cost")))
        .containsExactlyInAnyOrder("1", "0", "0", "0");
    assertThat(north.balance()).isEqualTo(9);
  }

  @Test
  void racingRetriesOfADebitAreChargedOnce() {
    north.payForEachAction();
    north.topUp(10);

    List<Answer> answers = north.race(8, (instance, i) -> instance.debit("d-1", view(ada)));

    assertThat(answers).extracting(Answer::body).containsOnly(answers.get(0).body());
    assertThat(north.entries()).containsExactly("grant 10", "debit -1");
  }

  @Test
  void aGrantSentEightTimesCountsOnceAndAnotherAmountIsRefused() {
    List<Answer> answers = north.race(8, (instance, i) -> instance.grant("g-1", 50, null));

    assertThat(answers).extracting(Answer::status).containsOnly(201);
    assertThat(answers).extracting(Answer::body).containsOnly(answers.get(0).body());
    assertThat(north.grant("g-1", 60, null).status()).isEqualTo(422);
    assertThat(north.balance()).isEqualTo(50);
  }

  @Test
  void twentyDifferentGrantsAtOnceAllSucceed() {
    assertThat(north.race(20, (instance, i) -> instance.grant("g-" + i, 5, null)))
        .extracting(Answer::status)
        .containsOnly(201);
    assertThat(north.balance()).isEqualTo(100);
  }

  @Test
  void aVoidAmongDebitsTakesExactlyWhatTheyLeft() {
    north.payForEachAction();
    String pack = north.topUp(30);

    List<Answer> answers =
        north.race(
            24,
            (instance, i) ->
                i == 12 ? instance.voidGrant(pack) : instance.debit("d-" + i, view(ada)));

    assertThat(answers).extracting(Answer::status).isSubsetOf(200, 402);
    long paid = answers.stream().filter(answer -> answer.json().has("lines")).count();
    assertThat(answers.get(12).text("voided")).isEqualTo(Long.toString(30 - paid));
  }

  @Test
  void afterTheAnswerIsLostTheRetryGetsItAndPaysNothing() throws IOException {
    north.payForEachAction();
    north.topUp(5);
    HttpResponse dropped = mock(HttpResponse.class);
    when(dropped.getOutputStream()).thenThrow(new IOException("Connection reset"));
    var unlucky =
        new Client(
            (request, response) -> north.function().service(request, dropped),
            north.employer().token());

    assertThatThrownBy(() -> unlucky.post("/credits/debit", body("d-1", view(ada))))
        .hasRootCauseMessage("Connection reset");
    assertThat(north.balance()).isEqualTo(4);

    assertThat(north.debit("d-1", view(ada)).body()).startsWith("{\"cost\":1,\"balance\":4,");
    assertThat(north.balance()).isEqualTo(4);
  }

  @Test
  void aDebitThatFailsAtItsLastStepLeavesNothing() {
    north.topUp(5);
    database.update("ALTER TABLE outbox ADD CONSTRAINT closed CHECK (false) NOT VALID");

    assertThat(north.debit("d-1", view(ada)).status()).isEqualTo(500);
    assertThat(north.entries()).containsExactly("grant 5");
    assertThat(north.unlocked()).isEmpty();

    database.update("ALTER TABLE outbox DROP CONSTRAINT closed");
    assertThat(north.debit("d-1", view(ada)).text("balance")).isEqualTo("4");
  }

  @Test
  void aPackThatExpiresWhileTheDebitWaitsForItsLockIsNotSpent() {
    north.grant("trial", 5, inDays(1));

    Answer answer =
        debitBehind(
            "UPDATE accounts SET name = name",
            "UPDATE credit_packs SET expires_at = clock_timestamp()");

    assertThat(answer.status()).isEqualTo(402);
  }

  @Test
  void anUnlockThatEndsWhileTheDebitWaitsForItsLockIsPaidAgain() {
    north.topUp(5);
    north.debit("earlier", view(ada));

    north.allowTampering();

    Answer answer =
        debitBehind(
            "UPDATE accounts SET name = name",
            "WITH ended AS (UPDATE unlocks SET expires_at = clock_timestamp() RETURNING expires_at) UPDATE credit_lines SET unlocked_until = expires_at FROM ended");

    assertThat(answer.text("cost")).isEqualTo("1");
  }

  @Test
  void aDebitBehindAnErasureIsNotFound() {
    north.topUp(5);

    assertThat(debitBehind("DELETE FROM candidates", "DELETE FROM resumes").status())
        .isEqualTo(404);
    assertThat(north.balance()).isEqualTo(5);
  }

  @ParameterizedTest
  @ValueSource(strings = {"ASC", "DESC"})
  void aDebitThatWaitsForOneCandidateHoldsNoOtherAgainstABatch(String batchOrder) {
    north.topUp(5);
    UUID bob = north.newCandidate();

    Answer answer =
        LockHolder.batchOver(database, "candidates", batchOrder)
            .holdUp(() -> north.debit("d-1", view(ada), view(bob)));

    assertThat(answer.text("cost")).isEqualTo("2");
    assertThat(north.unlocked()).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"ASC", "DESC"})
  void anImportThatWaitsForOneCandidateHoldsNoOtherAgainstABatch(String batchOrder) {
    UUID bob = north.newCandidate();
    Map<String, Object> body =
        Map.of(
            "accountId",
            north.accountId(),
            "unlocks",
            List.of(Map.of("resumeId", ada), Map.of("resumeId", bob)));

    LockHolder.batchOver(database, "candidates", batchOrder)
        .holdUp(() -> north.admin().post("/credits/imports/unlocks", body));

    assertThat(north.unlocked()).containsExactlyInAnyOrder(ada, bob);
  }

  @Test
  void aDebitThatRacesAnErasureIsChargedCleanlyOrNotAtAll() {
    north.topUp(40);
    int paid = 0;

    for (int round = 0; round < 40; round++) {
      UUID candidate = north.newCandidate();
      String id = "d-" + round;
      List<Integer> results =
          Race.run(
              2, i -> i == 0 ? north.debit(id, view(candidate)).status() : north.erase(candidate));
      assertThat(results).isIn(List.of(200, 1), List.of(404, 1));
      paid += results.get(0) == 200 ? 1 : 0;
    }

    assertThat(north.balance()).isEqualTo(40 - paid);
  }

  private Answer debitBehind(String locking, String meanwhile) {
    return new LockHolder(database, locking, meanwhile).holdUp(() -> north.debit("d-1", view(ada)));
  }
}
