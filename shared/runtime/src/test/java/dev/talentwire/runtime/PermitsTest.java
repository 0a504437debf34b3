package dev.talentwire.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class PermitsTest {
  private static final Supplier<Reply> ANSWER = () -> Reply.inParts("text/csv", List.of("a", "é"));

  private final Permits permits = new Permits("The list", 1, 10, Duration.ZERO);

  @Test
  void anAnswerKeepsItsRoomUntilItIsSent() {
    Reply unsent = permits.withAnswer(10, ANSWER).with("X-Later", "header");
    assertThatThrownBy(() -> permits.withAnswer(1, ANSWER)).isInstanceOf(Outage.class);

    Reply sent = new Call("GET", "/").to(new Routes("").on("GET", "/", request -> unsent));

    assertThat(sent.body()).isEqualTo("aé");
    assertThat(permits.withAnswer(10, ANSWER).status()).isEqualTo(200);
  }

  @Test
  void aRefusalGivesItsRoomBack() {
    Supplier<Reply> refusal =
        () -> {
          throw Problem.notFound("list");
        };
    assertThatThrownBy(() -> permits.withAnswer(10, refusal)).isInstanceOf(Problem.class);

    assertThat(permits.withAnswer(10, ANSWER).status()).isEqualTo(200);
  }

  @Test
  void anOutageFailsThoseWhoWaitedButNotThoseWhoComeLater() {
    var patient = new Permits("The list", 1, 10, Duration.ofMinutes(1));
    var waited = new CompletableFuture<Reply>();
    Supplier<Reply> outage =
        () -> {
          var waiter =
              new Thread(
                  () -> waited.completeAsync(() -> patient.withAnswer(10, ANSWER), Runnable::run));
          waiter.start();
          while (waiter.isAlive() && waiter.getState() != Thread.State.TIMED_WAITING) {
            Thread.onSpinWait();
          }
          throw new Outage("The store", null);
        };

    assertThatThrownBy(() -> patient.withAnswer(10, outage)).isInstanceOf(Outage.class);

    assertThatThrownBy(waited::join).hasCauseInstanceOf(Outage.class);
    assertThat(patient.withAnswer(10, ANSWER).status()).isEqualTo(200);
  }
}
