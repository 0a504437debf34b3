package dev.talentwire.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.talentwire.postgres.OutOfTime;
import dev.talentwire.runtime.Outage;
import dev.talentwire.runtime.Reply;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class TurnsTest {
  private final CompletableFuture<Supplier<Reply>> ending = new CompletableFuture<>();
  private final List<String> served = new CopyOnWriteArrayList<>();
  private Turns turns = new Turns(Duration.ofMinutes(1));

  @Test
  void whoHasJustHadALongTurnLetsALaterCallerGoFirst() throws Exception {
    hold("ann");
    FutureTask<Reply> again = queue("ann");
    queue("bob");
    ending.complete(Reply::noContent);

    assertThat(again.get().status()).isEqualTo(204);
    assertThat(served).containsExactly("bob", "ann");
  }

  @Test
  void runningOutOfTimeTurnsAwayOnlyThatCallersWaitingRequests() throws Exception {
    FutureTask<Reply> heavy = hold("ann");
    FutureTask<Reply> again = queue("ann");
    FutureTask<Reply> other = queue("bob");
    ending.complete(
        () -> {
          throw new OutOfTime(new IllegalStateException());
        });

    assertThat(List.of(heavy.get(), again.get(), other.get(), turns.serve("ann", Reply::noContent)))
        .extracting(Reply::status)
        .containsExactly(422, 429, 204, 204);
  }

  @Test
  void anOutageEndsEveryWaitAndTheNextCallerTriesAfresh() {
    hold("ann");
    FutureTask<Reply> other = queue("bob");
    ending.complete(
        () -> {
          throw new Outage("The database", null);
        });

    assertThat(other)
        .failsWithin(Duration.ofMinutes(1))
        .withThrowableThat()
        .withCauseInstanceOf(Outage.class);
    assertThat(served).isEmpty();
    assertThat(turns.serve("bob", Reply::noContent).status()).isEqualTo(204);
  }

  @Test
  void aTurnThatDoesNotComeIsNoOutage() {
    turns = new Turns(Duration.ZERO);
    hold("ann");
    Reply reply = turns.serve("bob", Reply::noContent);
    ending.complete(Reply::noContent);

    assertThat(reply.status()).isEqualTo(429);
    assertThat(reply.headers()).containsKey("Retry-After");
  }

  private FutureTask<Reply> hold(String caller) {
    return start(caller, () -> ending.join().get(), Thread.State.WAITING);
  }

  private FutureTask<Reply> queue(String caller) {
    return start(
        caller,
        () -> {
          served.add(caller);
          return Reply.noContent();
        },
        Thread.State.TIMED_WAITING);
  }

  private FutureTask<Reply> start(String caller, Supplier<Reply> work, Thread.State until) {
    var reply = new FutureTask<>(() -> turns.serve(caller, work));
    var thread = new Thread(reply);
    thread.start();
    await().until(() -> thread.getState() == until);
    return reply;
  }
}
