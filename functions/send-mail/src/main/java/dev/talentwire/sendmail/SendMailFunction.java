package dev.talentwire.sendmail;

import com.google.cloud.functions.HttpFunction;
import com.google.cloud.functions.HttpRequest;
import com.google.cloud.functions.HttpResponse;
import dev.talentwire.mail.Mail;
import dev.talentwire.mail.Mailer;
import dev.talentwire.mail.SendOutcome;
import dev.talentwire.mail.SendingRate;
import dev.talentwire.pages.Templates;
import dev.talentwire.postgres.Database;
import dev.talentwire.runtime.Fields;
import dev.talentwire.runtime.Push;
import dev.talentwire.runtime.Routes;
import dev.talentwire.runtime.Settings;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/**
 * Sends every mail that is not an alert. A notice's row drives its retries, and is deleted once the
 * mail is accepted.
 */
public final class SendMailFunction implements HttpFunction {
  /** Longer than an alert waits, so that notices get turns during a run. */
  private static final Duration MAX_WAIT_FOR_TURN = Duration.ofSeconds(45);

  private final Database database;
  private final Mailer mailer;
  private final SendingRate sendingRate;
  private final Templates templates;
  private final String optOutUrl;
  private final Routes routes;

  /** Called once per instance by the framework. */
  public SendMailFunction() {
    this(Settings.fromEnvironment());
  }

  private SendMailFunction(Settings settings) {
    this(settings, new Database(settings), new Mailer(settings));
  }

  SendMailFunction(Settings settings, Database database, Mailer mailer) {
    this.database = database;
    this.mailer = mailer;
    this.sendingRate = new SendingRate(settings);
    this.templates = new Templates(settings);
    this.optOutUrl = settings.text("ALERTS_URL") + "/alerts/opt-out/";
    this.routes = Push.routes(settings, push -> sendInTurn(push.json()));
  }

  @Override
  public void service(HttpRequest request, HttpResponse response) throws IOException {
    routes.serve(request, response);
  }

  /** A notice that gets no turn stays due, and the sweep publishes it again. */
  private void sendInTurn(Fields message) {
    UUID id = message.need("noticeId", message::optionalUuid);
    database
        .call(
            sql ->
                sql.statement("SELECT FROM notices WHERE id = :id").bind("id", id).exists()
                    ? sendingRate.takeTurn(sql, MAX_WAIT_FOR_TURN)
                    : Optional.<Duration>empty())
        .ifPresent(
            turn -> {
              SendingRate.await(turn);
              database.inTransaction(tx -> Notice.leaseOrDrop(tx, id)).ifPresent(this::send);
            });
  }

  private void send(Notice notice) {
    Optional<String> optOut = notice.optOutToken().map(optOutUrl::concat);
    optOut.ifPresent(link -> notice.model().addProperty("optOutLink", link));
    Templates.Letter letter = templates.letter(notice.template(), notice.model());
    SendOutcome outcome =
        mailer.send(
            new Mail(
                "notice." + notice.id(),
                notice.recipient(),
                letter.subject(),
                letter.text(),
                letter.html(),
                optOut,
                notice.replyTo()));
    database.inPersistentTransaction(tx -> notice.recordAnswer(tx, outcome));
    outcome.log(Map.of("noticeId", notice.id()));
  }
}
