package dev.talentwire.mail;

import static dev.talentwire.mail.MailRig.BRIEF;
import static dev.talentwire.mail.MailRig.LONG;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.talentwire.mail.SendOutcome.Result;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConnectionPoolTest {
  @RegisterExtension final MailRig rig = new MailRig();

  private final ScriptedServer server = rig.server;

  private final ExecutorService senders = Executors.newFixedThreadPool(Mailer.CONNECTIONS);

  @AfterEach
  void stop() {
    senders.shutdownNow();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void everyMailGetsThroughARelayThatAllowsFewConnections(int allowed) throws Exception {
    server.maxConnections = allowed;

    assertThat(sendAtOnce(200)).containsOnly(Result.ACCEPTED);
    assertThat(server.mails).hasSize(200);
    assertThat(server.refused.get()).isLessThan(Mailer.CONNECTIONS);
  }

  @Test
  void aMailThatWaitedBehindAUsedUpQuotaDoesNotConnect() throws Exception {
    server.maxConnections = 1;
    server.answers.put(".", "550 5.4.5 Daily user sending limit exceeded");
    var waiting = new ArrayList<Future<Result>>();

    rig.send(
        () -> {
          waiting.add(senders.submit(() -> rig.send()));
          await().until(() -> server.refused.get() == 1);
        });

    assertThat(waiting.get(0).get()).isEqualTo(Result.OVER_QUOTA);
    assertThat(server.connections).hasSize(2);
  }

  @Test
  void moreConnectionsAreTriedAgainAfterAWhile() {
    rig.useTiming(LONG, LONG, BRIEF);
    server.maxConnections = 1;

    rig.send(
        () -> {
          senders.submit(() -> rig.send());
          await().until(() -> server.refused.get() == 1);
          server.maxConnections = Mailer.CONNECTIONS;
          await()
              .untilAsserted(
                  () -> {
                    senders.submit(() -> rig.send());
                    assertThat(server.mails).isNotEmpty();
                  });
        });

    assertThat(server.open.get()).isGreaterThan(1);
  }

  @Test
  void theWaitForAConnectionEndsAtTheDeadline() {
    rig.useTiming(Duration.ofSeconds(2), LONG, LONG);
    server.maxConnections = 1;

    rig.send(() -> assertThat(rig.send()).isEqualTo(Result.SERVER_UNAVAILABLE));

    assertThat(server.refused).hasValue(1);
  }

  @Test
  void anOutageFailsEveryMailAndLeavesNoLowerLimit() throws Exception {
    rig.mailer = new Mailer(server.settings(), new Mailer.Timing(LONG, LONG, BRIEF, LONG, LONG));
    server.maxConnections = 0;
    assertThat(sendAtOnce(Mailer.CONNECTIONS)).containsOnly(Result.SERVER_UNAVAILABLE);

    server.maxConnections = Mailer.CONNECTIONS;
    await().until(() -> rig.send() == Result.ACCEPTED);

    rig.send(() -> assertThat(rig.send()).isEqualTo(Result.ACCEPTED));
    assertThat(server.open).hasValue(2);
  }

  private List<Result> sendAtOnce(int mails) throws Exception {
    var results = new ArrayList<Result>();
    for (Future<Result> sent :
        senders.invokeAll(Collections.<Callable<Result>>nCopies(mails, rig::send))) {
      results.add(sent.get());
    }
    return results;
  }
}
