package dev.talentwire.mail;

import static dev.talentwire.mail.MailRig.LONG;
import static dev.talentwire.mail.MailRig.MAIL;
import static dev.talentwire.mail.MailRig.mailTo;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.talentwire.mail.SendOutcome.Result;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReplyClassifierTest {
  @RegisterExtension final MailRig rig = new MailRig();

  private final ScriptedServer server = rig.server;

  @ParameterizedTest
  @CsvFileSource(resources = "replies.csv", delimiter = '|')
  void tellsFailuresApartAndRecovers(Result result, String command, String answer) {
    for (boolean pipelining : List.of(false, true)) {
      rig.useTiming(LONG, LONG, Duration.ofMillis(1));
      server.pipelining = pipelining;
      server.nextAnswers.put(command, answer.replace("\\n", "\r\n"));

      assertThat(rig.send()).isEqualTo(result);
      await().pollDelay(Duration.ZERO).until(() -> rig.send() == Result.ACCEPTED);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sender@example.com",
        "daily.limit@example.com",
        "throttle@ratelimit.example",
        "alerts@jobs.example",
        "my-alerts@jobs.example",
        "alerts@jobs.example.org"
      })
  void aQuotedRecipientDoesNotMislead(String recipient) {
    Map.of(
            "550 5.1.1 <%s>: Recipient address rejected: User unknown", Result.UNKNOWN_MAILBOX,
            "550-%s\r\n550 No such user", Result.UNKNOWN_MAILBOX,
            "550 5.7.1 %s rejected", Result.REFUSED,
            "450 <%s> greylisted", Result.DEFERRED)
        .forEach(
            (answer, result) -> {
              server.answers.put("RCPT", answer.formatted(recipient));
              assertThat(rig.mailer.send(mailTo(recipient)).result()).as(answer).isEqualTo(result);
            });
  }

  @Test
  void theReasonIsTheReplyOnOneShortLine() {
    server.answers.put(".", "554-Looks like\r\n554 spam" + "!".repeat(5000));

    assertThat(rig.mailer.send(MAIL).reason()).startsWith("554-Looks like 554 spam!").hasSize(300);
  }
}
