package dev.talentwire.mail;

import static dev.talentwire.mail.MailRig.BRIEF;
import static dev.talentwire.mail.MailRig.LONG;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.talentwire.mail.SendOutcome.Result;
import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SendingPauseTest {
  @RegisterExtension final MailRig rig = new MailRig();

  private final ScriptedServer server = rig.server;

  @ParameterizedTest
  @CsvSource({
    "greeting, 421 busy, 5, SERVER_UNAVAILABLE",
    "RCPT, drop, 5, SERVER_UNAVAILABLE",
    "., drop, 5, SERVER_UNAVAILABLE",
    "AUTH, 535 5.7.8 wrong password, 5, SERVER_UNAVAILABLE",
    "MAIL, 550 5.7.1 Daily SMTP relay limit exceeded, 1, OVER_QUOTA",
    "RCPT, 451 greylisted, 9, DEFERRED",
    "RCPT, 550 5.1.1 unknown, 9, UNKNOWN_MAILBOX",
    "., 554 spam, 9, REFUSED"
  })
  void aServerThatKeepsFailingIsLeftAloneButNotForItsRecipients(
      String command, String answer, int connections, Result last) {
    server.answers.put(command, answer);

    IntStream.range(0, 8).forEach(i -> rig.send());

    assertThat(rig.send()).isEqualTo(last);
    assertThat(server.connections).hasSize(connections);
  }

  @ParameterizedTest
  @ValueSource(strings = {"421 busy", "550 5.4.5 Daily user sending limit exceeded"})
  void theServerIsTriedAgainAfterThePause(String answer) {
    rig.useTiming(LONG, LONG, BRIEF);
    server.answers.put("MAIL", answer);
    IntStream.range(0, 9).forEach(i -> rig.send());
    server.answers.clear();

    await().until(() -> rig.send() == Result.ACCEPTED);
    assertThat(server.mails).hasSize(1);
  }

  @Test
  void aUsedUpQuotaNeverOpensTheBreaker() {
    rig.mailer =
        new Mailer(server.settings(), new Mailer.Timing(LONG, LONG, LONG, Duration.ZERO, LONG));
    server.answers.put(".", "454 Throttling failure: Daily message quota exceeded");

    assertThat(IntStream.range(0, 9).mapToObj(i -> rig.send())).containsOnly(Result.OVER_QUOTA);
  }
}
