package dev.talentwire.bench;

import com.google.cloud.functions.HttpFunction;
import com.google.cloud.functions.HttpRequest;
import com.google.cloud.functions.HttpResponse;
import com.google.gson.JsonElement;
import dev.talentwire.alerts.Card;
import dev.talentwire.mail.Mail;
import dev.talentwire.mail.Mailer;
import dev.talentwire.pages.Templates;
import dev.talentwire.runtime.Json;
import dev.talentwire.runtime.Settings;
import dev.talentwire.stack.Http;
import dev.talentwire.stack.Instance;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;

/**
 * The least that a run can cost: a new JVM with send-alert's flags that is handed every list and
 * card as it starts, and then only renders and sends, with send-alert's own templates and mailer.
 */
public final class OnlyMailing implements HttpFunction {
  private final Settings settings = Settings.fromEnvironment();
  private final Mails mails;

  private record Listing(String to, String query, long total, List<String> best) {}

  private record Mails(List<Listing> listings, Map<String, JsonElement> cards) {}

  /** Reads the file that MAILS names. */
  public OnlyMailing() throws IOException {
    mails = Json.read(Files.readString(Path.of(settings.text("MAILS"))), Mails.class);
  }

  /** Sends again the mails of the run that has just ended. */
  static Alerting.Run repeat(Lab lab) {
    Mails mails = mailsOfLastRun(lab);
    Path file = lab.stack.dataFolder().resolve("mails.json");
    try {
      Files.writeString(file, Json.write(mails));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    try (Instance instance =
        lab.stack
            .function("send-alert")
            .another(
                Map.of("MAILS", file.toString()),
                Path.of(System.getProperty("java.class.path")),
                OnlyMailing.class.getName())) {
      Lab.awaitListener(instance.url());
      var http = new Http(instance.url(), "none");
      return Alerting.Run.of(
          lab,
          () -> Figure.requireSame("the status", http.once("POST", "/", "").status(), 200),
          () -> mails.listings().stream().mapToLong(Listing::total).sum());
    }
  }

  @Override
  public void service(HttpRequest request, HttpResponse response) {
    var templates = new Templates(settings);
    var rendered = new ConcurrentHashMap<String, Card>();
    ExecutorService senders = Executors.newFixedThreadPool(Mailer.CONNECTIONS);
    try (var mailer = new Mailer(settings)) {
      CompletableFuture.allOf(
              mails.listings().stream()
                  .map(
                      listing ->
                          CompletableFuture.runAsync(
                              () -> mailer.send(mail(listing, templates, rendered)), senders))
                  .toArray(CompletableFuture[]::new))
          .join();
    } finally {
      senders.shutdownNow();
    }
  }

  private Mail mail(Listing listing, Templates templates, Map<String, Card> rendered) {
    List<Card> cards =
        listing.best().stream()
            .map(
                id ->
                    rendered.computeIfAbsent(
                        id,
                        unrendered ->
                            UsualAlerts.card(
                                templates, id, Objects.requireNonNull(mails.cards().get(id)))))
            .toList();
    return UsualAlerts.mail(templates, listing.to(), listing.query(), listing.total(), cards);
  }

  private static Mails mailsOfLastRun(Lab lab) {
    return lab.database.inLongTransaction(
        sql ->
            new Mails(
                sql.statement(
                        """
                        SELECT r.email, s.query, cardinality(numbers) AS total,
                               ARRAY(SELECT candidate_id FROM candidate_numbers WHERE number = ANY (numbers[1 : 20])) AS best
                        FROM candidate_lists JOIN work w ON w.id = work_id JOIN searches s ON s.id = w.subject
                        JOIN recruiters r ON r.id = s.recruiter_id
                        """)
                    .list(
                        row ->
                            new Listing(
                                row.text("email"),
                                row.text("query"),
                                row.number("total"),
                                row.texts("best"))),
                sql
                    .statement(
                        "SELECT id, card FROM candidates WHERE id IN (SELECT candidate_id FROM changes)")
                    .list(row -> Map.entry(row.text("id"), row.json("card")))
                    .stream()
                    .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue))));
  }
}
