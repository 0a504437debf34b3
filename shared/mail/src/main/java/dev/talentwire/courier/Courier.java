package dev.talentwire.courier;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.talentwire.mail.Mailer;
import dev.talentwire.postgres.Database;
import dev.talentwire.runtime.Log;
import dev.talentwire.runtime.Outage;
import dev.talentwire.runtime.Settings;
import dev.talentwire.work.Lease;
import dev.talentwire.work.Outcome;
import dev.talentwire.work.Verdict;
import dev.talentwire.work.WorkPage;
import dev.talentwire.work.WorkQueue;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/**
 * Takes a page of mail work from its message to its outcomes: claim it, compose its mails, send
 * them as the rate and the quota allow, and record the answers. One serves a whole instance.
 */
public final class Courier {
  static final String NOT_PREPARED = "The mail could not be prepared.";

  private final Database database;
  private final Mailer mailer;
  private final SendingRate rate;
  private final MailQuota quota;
  private final Recorder recorder;
  private final MailsInFlight inFlight;
  private final Dispatcher dispatcher;

  /** One page is composed while the mails of another wait for senders. The rest claim nothing. */
  private final Semaphore admission = new Semaphore(2, true);

  /** Held from a claim until it is composed, so that work which kills is charged to few. */
  private final Semaphore composing = new Semaphore(1, true);

  private final AtomicInteger requests = new AtomicInteger();

  /** Reads the sending rate and the daily quota from the settings. */
  public Courier(Settings settings, Database database, Mailer mailer) {
    this(settings, database, mailer, Mailer.CONNECTIONS);
  }

  /** With fewer sending threads, for mails so large that the heap holds only that many. */
  public Courier(Settings settings, Database database, Mailer mailer, int senders) {
    this.database = database;
    this.mailer = mailer;
    rate = new SendingRate(settings, database);
    quota = new MailQuota(settings, database);
    recorder = new Recorder(database);
    inFlight = new MailsInFlight(database);
    dispatcher = new Dispatcher(mailer, inFlight, senders);
  }

  /** Returns once every mail that it started is recorded. What it leaves, the sweep publishes. */
  public void deliver(WorkPage page, Mailing mailing) {
    deliver(page, mailing, handedOver -> {});
  }

  /** The same, and tells of the work that has become another kind, for its message to be sent. */
  public void deliver(WorkPage page, Mailing mailing, Consumer<WorkPage> handOver) {
    requests.incrementAndGet();
    try {
      workThrough(page, mailing, handOver);
    } finally {
      // An idle instance gets no CPU to close them later, and a relay may allow only a few.
      if (requests.decrementAndGet() == 0) {
        mailer.closeIdleConnections();
      }
    }
  }

  private void workThrough(WorkPage page, Mailing mailing, Consumer<WorkPage> handOver) {
    var agenda = new Agenda(page);
    var underWay = new MailsUnderWay(database);
    try {
      for (Optional<Agenda.Item> item = agenda.next(underWay::sleep);
          item.isPresent();
          item = agenda.next(underWay::sleep)) {
        underWay.acquire(admission);
        List<Verdict> withoutMail;
        try {
          withoutMail = start(item.get(), mailing, agenda, underWay);
        } finally {
          admission.release();
        }
        withoutMail.stream()
            .map(Verdict::lease)
            .filter(lease -> lease.kind() != page.kind())
            .collect(groupingBy(Lease::kind, mapping(Lease::subject, toList())))
            .forEach((kind, subjects) -> handOver.accept(new WorkPage(kind, subjects)));
      }
    } finally {
      underWay.awaitAll();
    }
  }

  /** Claims the item and starts its mails. Gives the verdicts on the work that has no mail. */
  private List<Verdict> start(
      Agenda.Item item, Mailing mailing, Agenda agenda, MailsUnderWay underWay) {
    var withoutMail = new ArrayList<Verdict>();
    var mails = new ArrayList<Draft.ToSend>();
    for (Draft draft : claimAndCompose(item.page(), mailing, underWay)) {
      if (draft instanceof Draft.ToSend mail) {
        mails.add(mail);
      } else {
        withoutMail.add(((Draft.NoMail) draft).verdict());
      }
    }
    long composedNanos = System.nanoTime();
    agenda.addThoseWhoLeft(withoutMail);
    var endings = new ArrayList<>(withoutMail.stream().map(Ending::withoutMail).toList());
    List<Draft.ToSend> going =
        withinQuota(item.hasTurn() ? mails : withinRate(mails, agenda, endings), endings);
    recorder.record(mailing, endings);
    Dispatcher.Dispatched dispatched = dispatcher.dispatch(mailing, going, composedNanos);
    underWay.add(going, dispatched.recorded());
    if (!dispatched.leftOver().isEmpty()) {
      recorder.record(mailing, agenda.addWithTurn(dispatched.leftOver(), Duration.ZERO));
      database.callPersistently(sql -> MailQuota.giveBack(sql, dispatched.leftOver().size()));
    }
    return withoutMail;
  }

  private List<Draft> claimAndCompose(WorkPage page, Mailing mailing, MailsUnderWay underWay) {
    underWay.acquire(composing);
    try {
      var drafts = new ArrayList<Draft>();
      var leases = new ArrayList<Lease>();
      for (Lease lease : database.call(sql -> new WorkQueue(sql).claim(page))) {
        lease
            .spent()
            .ifPresentOrElse(
                reason -> drafts.add(new Draft.NoMail(lease.finish(Outcome.FAILED, reason))),
                () -> leases.add(lease));
      }
      if (!leases.isEmpty()) {
        drafts.addAll(compose(leases, mailing, () -> underWay.keepLeasesAnd(leases)));
      }
      return drafts;
    } finally {
      composing.release();
    }
  }

  private List<Draft> compose(List<Lease> leases, Mailing mailing, Runnable keepLeases) {
    Lease first = leases.get(0);
    boolean mayKill = first.abandoned() > 0 || (first.alone() && first.tries() == 1);
    try {
      return mayKill
          ? inFlight.whileGrounded(() -> mailing.compose(leases, keepLeases))
          : mailing.compose(leases, keepLeases);
    } catch (Outage outage) {
      throw outage;
    } catch (RuntimeException broken) {
      Log.error("mail not prepared", Map.of("kind", first.kind().label()), broken);
      return leases.stream()
          .<Draft>map(lease -> new Draft.NoMail(lease.leavingItsPage().retry(NOT_PREPARED)))
          .toList();
    }
  }

  /**
   * The mails whose turn is now. The others give their lease back, and are composed again at their
   * turn, since a candidate may have hidden by then.
   */
  private List<Draft.ToSend> withinRate(
      List<Draft.ToSend> mails, Agenda agenda, List<Ending> endings) {
    List<SendingRate.Turn> turns = rate.take(mails.size(), agenda.maxWaitForTurn());
    var now = new ArrayList<Draft.ToSend>();
    for (int i = 0; i < mails.size(); i++) {
      Draft.ToSend mail = mails.get(i);
      SendingRate.Turn turn = turns.get(i);
      if (turn.equals(SendingRate.Turn.NOW) || mail.urgent()) {
        now.add(mail);
      } else if (turn.booked()) {
        endings.addAll(agenda.addWithTurn(List.of(mail), turn.after()));
      } else {
        endings.add(Ending.unsent(mail, mail.lease().postpone(turn.after(), Optional.empty())));
      }
    }
    return now;
  }

  private List<Draft.ToSend> withinQuota(List<Draft.ToSend> mails, List<Ending> endings) {
    if (mails.isEmpty()) {
      return mails;
    }
    MailQuota.Allowance allowed =
        quota.take(mails.size(), mails.stream().allMatch(Draft.ToSend::urgent));
    for (Draft.ToSend mail : mails.subList(allowed.count(), mails.size())) {
      endings.add(
          Ending.unsent(
              mail, mail.lease().postpone(allowed.othersWait(), Optional.of(allowed.reason()))));
    }
    return mails.subList(0, allowed.count());
  }
}
