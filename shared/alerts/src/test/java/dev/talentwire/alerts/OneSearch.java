package dev.talentwire.alerts;

import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.talentwire.mail.Mail;
import dev.talentwire.mail.Mailer;
import dev.talentwire.mail.SendOutcome;
import dev.talentwire.runtime.Settings;
import dev.talentwire.testing.Alerts;
import dev.talentwire.testing.Board;
import dev.talentwire.testing.Employer;
import dev.talentwire.testing.TestDatabase;
import dev.talentwire.testing.Wired;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A saved search for cooks, and a mail server whose answers a test can choose. */
abstract class OneSearch {
  private static final Pattern LINKED_ID = Pattern.compile("#/candidates/([-\\w]{36})");

  @RegisterExtension final TestDatabase database = new TestDatabase();

  final Board board = new Board(database);
  final Alerts alerts = new Alerts(database);
  final Mailer mailer = mock(Mailer.class);

  final List<Mail> offered = new CopyOnWriteArrayList<>();
  Function<Mail, SendOutcome.Result> server = mail -> SendOutcome.Result.ACCEPTED;
  Employer acme;
  Courier<SavedSearch> courier;

  @BeforeEach
  void start() {
    when(mailer.send(any()))
        .thenAnswer(
            call -> {
              Mail mail = call.getArgument(0);
              offered.add(mail);
              return new SendOutcome(server.apply(mail), "the server's words");
            });
    acme = Employer.open(database, "acme.example");
    alerts.save(acme, "Cooks", "cook");
    courier = courier();
  }

  Courier<SavedSearch> courier(String... namesAndValues) {
    Settings settings = Wired.settings(namesAndValues);
    return new Courier<>(
        settings, database.connectAs("send-alert"), mailer, new ResumeAlert(settings));
  }

  void deliver(List<Map<String, String>> messages) {
    messages.forEach(message -> deliver(courier, message));
  }

  static boolean deliver(Courier<SavedSearch> by, Map<String, String> message) {
    return by.deliver(Long.parseLong(message.get("deliveryId")), Lease.Stage.MATCHING);
  }

  List<Set<String>> listed() {
    return offered.stream()
        .<Set<String>>map(
            mail ->
                LINKED_ID
                    .matcher(mail.text())
                    .results()
                    .map(link -> link.group(1))
                    .collect(Collectors.toCollection(LinkedHashSet::new)))
        .toList();
  }
}
