package dev.talentwire.mail;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.talentwire.runtime.Settings;
import jakarta.mail.internet.MimeMessage;
import jakarta.mail.internet.MimeMultipart;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MailerTest {
  private static final Mail MAIL =
      new Mail(
          "m1",
          "ann@example.com",
          "Hello",
          "Café",
          "<p>Café</p>",
          Optional.of("https://jobs.example/u/1"));

  private ScriptedServer server;
  private Mailer mailer;

  @BeforeEach
  void start() throws IOException {
    server = new ScriptedServer();
    mailer =
        new Mailer(
            settings("127.0.0.1", server.port()), Duration.ofSeconds(30), Duration.ofMillis(200));
  }

  @AfterEach
  void stop() throws IOException {
    server.close();
  }

  @Test
  void sendsBothPartsWithAFixedIdAndOneClickUnsubscribe() throws Exception {
    assertThat(mailer.send(MAIL).result()).isEqualTo(SendOutcome.Result.ACCEPTED);

    MimeMessage message = received();
    assertThat(message.getMessageID()).isEqualTo("<m1@jobs.example>");
    assertThat(message.getFrom()[0].toString()).contains("alerts@jobs.example");
    assertThat(message.getHeader("List-Unsubscribe")).containsExactly("<https://jobs.example/u/1>");
    assertThat(message.getHeader("List-Unsubscribe-Post"))
        .containsExactly("List-Unsubscribe=One-Click");
    var parts = (MimeMultipart) message.getContent();
    assertThat(List.of(parts.getBodyPart(0).getContent(), parts.getBodyPart(1).getContent()))
        .containsExactly("Café", "<p>Café</p>");
  }

  @Test
  void aSubjectAddsNoHeader() throws Exception {
    mailer.send(
        new Mail("m1", "ann@example.com", "é\r\nBcc: eve@example.com", "", "", Optional.empty()));

    assertThat(received().getSubject()).isEqualTo("é Bcc: eve@example.com");
    assertThat(received().getHeader("Bcc")).isNull();
  }

  @Test
  void keepsItsConnectionAndReplacesADroppedOne() throws IOException {
    mailer.send(MAIL);
    mailer.send(MAIL);
    assertThat(server.connections).hasSize(1);

    server.connections.get(0).close();
    assertThat(mailer.send(MAIL).result()).isEqualTo(SendOutcome.Result.ACCEPTED);
    assertThat(server.mails).hasSize(3);
  }

  @ParameterizedTest
  @CsvSource({
    "RCPT, 550 5.1.1 no such address, UNKNOWN_MAILBOX",
    "RCPT, 550 User unknown, UNKNOWN_MAILBOX",
    "RCPT, 550 5.7.1 unknown user of this relay, REFUSED",
    "RCPT, 552 5.2.2 mailbox full, REFUSED",
    "RCPT, 451 4.3.0 later, DEFERRED",
    "MAIL, 550 5.1.1 unknown sender, REFUSED",
    "MAIL, 452 too much, DEFERRED",
    "AUTH, 535 5.7.8 wrong password, REFUSED",
    "AUTH, 454 4.7.0 later, DEFERRED",
    "greeting, 421 busy, DEFERRED",
    "greeting, hang, DEFERRED",
    "RCPT, drop, DEFERRED",
    "., 554 5.7.1 looks like spam, REFUSED",
    "., 451 later, DEFERRED",
    "., drop, UNANSWERED",
    "., hang, UNANSWERED"
  })
  void tellsFailuresApartAndRecovers(String command, String answer, SendOutcome.Result result) {
    if (answer.equals("hang")) {
      mailer =
          new Mailer(
              settings("127.0.0.1", server.port()), Duration.ofSeconds(3), Duration.ofMillis(200));
    }
    server.answers.put(command, answer);
    assertThat(mailer.send(MAIL).result()).isEqualTo(result);

    server.answers.clear();
    assertThat(mailer.send(MAIL).result()).isEqualTo(SendOutcome.Result.ACCEPTED);
  }

  @ParameterizedTest
  @CsvSource({
    "greeting, 421 busy, 5",
    "RCPT, drop, 5",
    "AUTH, 535 5.7.8 wrong password, 5",
    "RCPT, 451 greylisted, 9",
    "RCPT, 550 5.1.1 unknown, 9"
  })
  void aServerThatKeepsFailingIsLeftAloneButNotForItsRecipients(
      String command, String answer, int connections) {
    var patient =
        new Mailer(
            settings("127.0.0.1", server.port()), Duration.ofSeconds(10), Duration.ofHours(1));
    server.answers.put(command, answer);

    IntStream.range(0, 9).forEach(i -> patient.send(MAIL));

    assertThat(server.connections).hasSize(connections);
  }

  @Test
  void theServerIsTriedAgainAfterItsRest() {
    server.answers.put("greeting", "421 busy");
    IntStream.range(0, 9).forEach(i -> mailer.send(MAIL));
    server.answers.clear();

    await().until(() -> mailer.send(MAIL).result() == SendOutcome.Result.ACCEPTED);
    assertThat(server.mails).hasSize(1);
  }

  @Test
  void anyOtherMachineIsSpokenToOverCheckedTlsOnly() {
    assertThat(SmtpServer.of(settings("127.0.0.1.example", 587), "jobs.example").properties())
        .containsEntry("mail.smtp.starttls.required", "true")
        .containsEntry("mail.smtp.ssl.checkserveridentity", "true");
    assertThat(SmtpServer.of(settings("smtp.example", 465), "jobs.example").properties())
        .containsEntry("mail.smtp.ssl.enable", "true");
  }

  private MimeMessage received() throws Exception {
    return new MimeMessage(null, new ByteArrayInputStream(server.mails.get(0).getBytes(UTF_8)));
  }

  private static Settings settings(String host, int port) {
    return new Settings(
        Map.of(
            "SMTP_HOST",
            host,
            "SMTP_PORT",
            "" + port,
            "SMTP_USER",
            "user",
            "SMTP_PASSWORD",
            "secret",
            "MAIL_FROM",
            "Métiers <alerts@jobs.example>"));
  }
}
