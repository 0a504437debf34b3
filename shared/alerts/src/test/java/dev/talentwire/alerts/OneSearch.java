package dev.talentwire.alerts;

import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.talentwire.courier.Courier;
import dev.talentwire.mail.Mail;
import dev.talentwire.mail.Mailer;
import dev.talentwire.mail.SendOutcome;
import dev.talentwire.matching.CandidateMatcher;
import dev.talentwire.postgres.Database;
import dev.talentwire.query.Aliases;
import dev.talentwire.runtime.Settings;
import dev.talentwire.testing.Alerts;
import dev.talentwire.testing.Board;
import dev.talentwire.testing.Employer;
import dev.talentwire.testing.QueuedWork;
import dev.talentwire.testing.TestDatabase;
import dev.talentwire.testing.Wired;
import dev.talentwire.work.WaitingWork;
import dev.talentwire.work.WorkKind;
import dev.talentwire.work.WorkPage;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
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
  final QueuedWork queue = new QueuedWork(database);
  final Mailer mailer = mock(Mailer.class);
  final List<Mail> offered = new CopyOnWriteArrayList<>();
  volatile Function<Mail, SendOutcome.Result> server = mail -> SendOutcome.Result.ACCEPTED;
  volatile String serversWords = "the server's words";
  Employer acme;
  Consumer<WorkPage> worker;

  @BeforeEach
  void start() {
    when(mailer.send(any(), any()))
        .thenAnswer(
            call -> {
              Mail mail = call.getArgument(0);
              call.<Runnable>getArgument(1).run();
              offered.add(mail);
              return new SendOutcome(server.apply(mail), serversWords);
            });
    acme = Employer.open(database, "acme.example");
    alerts.save(acme, "Cooks", "cook");
    worker = worker();
  }

  /** One more instance, which also widens what it hands over. */
  Consumer<WorkPage> worker(String... namesAndValues) {
    return worker(UnaryOperator.identity(), namesAndValues);
  }

  Consumer<WorkPage> worker(UnaryOperator<CandidateMatcher> change, String... namesAndValues) {
    Settings settings = Wired.settings(namesAndValues);
    Database connection = database.connectAs("send-alert");
    var courier = new Courier(settings, connection, mailer);
    var mailing =
        new ResumeAlerts(
            settings, change.apply(new CandidateMatcher(connection, new Aliases(settings))));
    return page -> courier.deliver(page, mailing, empty -> courier.deliver(empty, mailing));
  }

  void deliver(WorkPage page) {
    worker.accept(page);
  }

  /**
   * Lets all waits end, and delivers the pages that the sweep then publishes. Gives their sizes.
   */
  List<Integer> sweep() {
    queue.expireLeasesAndWaits();
    var pages = new ArrayList<WorkPage>();
    new WaitingWork(database.owner()).publishDue(pages::addAll);
    pages.removeIf(page -> page.kind() == WorkKind.MESSAGE);
    pages.forEach(worker);
    return pages.stream().map(page -> page.subjects().size()).toList();
  }

  void saveMoreSearchesForCooks(int count) {
    for (int i = 0; i < count; i++) {
      alerts.save(acme, "Cooks " + i, "cook");
    }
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
