package dev.talentwire.mail;

import static dev.talentwire.mail.MailRig.BRIEF;
import static dev.talentwire.mail.MailRig.LONG;
import static dev.talentwire.mail.MailRig.MAIL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.talentwire.mail.SendOutcome.Result;
import dev.talentwire.runtime.Settings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MailerTest {
  @RegisterExtension final MailRig rig = new MailRig();

  private final ScriptedServer server = rig.server;

  private static final Duration DEADLINE = Duration.ofSeconds(2);

  @Test
  void aKeptConnectionCarriesNothingButTheNextMail() {
    rig.send();
    server.commands.clear();

    assertThat(rig.send()).isEqualTo(Result.ACCEPTED);
    assertThat(server.commands)
        .containsExactly("MAIL FROM:<alerts@jobs.example>", "RCPT TO:<ann@example.com>", "DATA");
    assertThat(server.sawCommandsTogether).isFalse();
  }

  @Test
  void theEnvelopeGoesTogetherWhereTheServerOffersThat() {
    server.pipelining = true;

    assertThat(List.of(rig.send(), rig.send())).containsOnly(Result.ACCEPTED);
    assertThat(server.connections).hasSize(1);
  }

  @Test
  void nothingFollowsAPipelinedDataWhoseRecipientWasRefused() {
    server.pipelining = true;
    server.answers.put("RCPT", "550 5.1.1 unknown");
    var runs = new AtomicInteger();

    assertThat(rig.send(runs::incrementAndGet)).isEqualTo(Result.UNKNOWN_MAILBOX);
    await().until(() -> server.open.get() == 0);
    assertThat(server.mails).isEmpty();
    assertThat(runs).hasValue(0);
  }

  @ParameterizedTest
  @CsvSource({"MAIL, drop", "MAIL, 421 idle", "MAIL, 451 Timeout waiting for data", "DATA, drop"})
  void aKeptConnectionThatIsDeadIsReplaced(String command, String answer) {
    rig.send();
    server.nextAnswers.put(command, answer);

    assertThat(rig.send()).isEqualTo(Result.ACCEPTED);
    assertThat(server.mails).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource({"RCPT, SERVER_UNAVAILABLE, 2", "., ANSWER_LOST, 1"})
  void itIsReplacedOnceAndNeverAfterTheEnd(String command, Result result, int connections) {
    rig.send();
    server.answers.put(command, ScriptedServer.DROP);

    assertThat(rig.send()).isEqualTo(result);
    assertThat(server.connections).hasSize(connections);
  }

  @Test
  void beforeEndRunsBetweenTheEnvelopeAndTheEnd() {
    var seen = new ArrayList<Object>();

    rig.send(() -> seen.addAll(List.of(server.commands.contains("DATA"), server.mails.size())));

    assertThat(seen).containsExactly(true, 0);
    assertThat(server.mails).hasSize(1);
  }

  @Test
  void beforeEndDoesNotRunAgainOnAReplacedConnection() {
    rig.send();
    var runs = new AtomicInteger();

    Result result =
        rig.send(
            () -> {
              runs.incrementAndGet();
              reset(server.connections.get(0));
            });

    assertThat(result).isEqualTo(Result.ACCEPTED);
    assertThat(runs).hasValue(1);
    assertThat(server.mails).hasSize(2);
  }

  @Test
  void aThrowingBeforeEndCompletesNoMailAndCostsNoLaterOne() {
    var failure = new IllegalStateException("no permit");
    for (int i = 0; i <= Mailer.CONNECTIONS; i++) {
      assertThatThrownBy(
              () ->
                  rig.send(
                      () -> {
                        throw failure;
                      }))
          .isSameAs(failure);
    }

    await().until(() -> server.open.get() == 0);
    assertThat(server.mails).isEmpty();
    assertThat(rig.send()).isEqualTo(Result.ACCEPTED);
  }

  @Test
  void beforeEndMayOutlastTheDeadlineThatEndsAHangingMail() {
    rig.useTiming(DEADLINE, DEADLINE, LONG);

    Result result =
        rig.send(
            () -> {
              server.nextAnswers.put("RCPT", ScriptedServer.HANG);
              assertThat(rig.send()).isEqualTo(Result.SERVER_UNAVAILABLE);
            });

    assertThat(result).isEqualTo(Result.ACCEPTED);
  }

  @Test
  void aServerThatNeverGreetsIsUnavailable() {
    rig.useTiming(BRIEF, LONG, LONG);
    server.answers.put("greeting", ScriptedServer.HANG);

    assertThat(rig.mailer.send(MAIL))
        .isEqualTo(
            new SendOutcome(Result.SERVER_UNAVAILABLE, "The mail server did not answer in time."));
  }

  @Test
  void theAnswerToTheEndHasItsOwnDeadline() {
    rig.useTiming(Duration.ofHours(1), BRIEF, LONG);
    server.answers.put(".", ScriptedServer.HANG);

    assertThat(rig.send()).isEqualTo(Result.UNANSWERED);
  }

  @Test
  void anyOtherMachineIsSpokenToOverCheckedTlsOnly() {
    assertThat(serverAt("127.0.0.1.example", 587).properties())
        .containsEntry("mail.smtp.starttls.required", "true")
        .containsEntry("mail.smtp.ssl.checkserveridentity", "true");
    assertThat(serverAt("smtp.example", 465).properties())
        .containsEntry("mail.smtp.ssl.enable", "true");
  }

  private static SmtpServer serverAt(String host, int port) {
    return SmtpServer.of(
        new Settings(Map.of("SMTP_HOST", host, "SMTP_PORT", "" + port)), "jobs.example");
  }

  private void reset(Socket socket) {
    try {
      socket.setSoLinger(true, 0);
      socket.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    await().until(() -> server.open.get() == 0);
  }
}
