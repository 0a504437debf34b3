package dev.talentwire.courier;

import dev.talentwire.work.Lease;
import dev.talentwire.work.Verdict;
import dev.talentwire.work.WorkKind;
import dev.talentwire.work.WorkPage;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;

/**
 * What one request has yet to claim: its page, then the work that left the page, and the mails that
 * wait for their turn. None of it is leased meanwhile, so the sweep finds whatever is dropped.
 */
final class Agenda {
  /** As long as from one sweep to the next, so that a capped sending rate is used in full. */
  private static final Duration TURNS_AHEAD = Duration.ofSeconds(60);

  /** Notices look further ahead than alerts, and so get turns during a run. */
  private static final Duration NOTICES_TURNS_AHEAD = Duration.ofSeconds(90);

  private static final Duration MAX_TIME = Duration.ofSeconds(100);

  private final long startNanos = System.nanoTime();
  private final WorkKind kind;
  private final Queue<WorkPage> withoutTurn = new ArrayDeque<>();
  private final TreeMap<Long, List<UUID>> subjectsBySecondOfTurn = new TreeMap<>();

  /** A page to claim, and whether the sending rate has given its mails their turns. */
  record Item(WorkPage page, boolean hasTurn) {}

  Agenda(WorkPage page) {
    kind = page.kind();
    withoutTurn.add(page);
  }

  /** Waits for the next item. Empty when there is none, or the request's time is up. */
  Optional<Item> next(Consumer<Duration> sleep) {
    if (elapsed().compareTo(MAX_TIME) > 0) {
      return Optional.empty();
    }
    if (!withoutTurn.isEmpty()) {
      return Optional.of(new Item(withoutTurn.remove(), false));
    }
    Map.Entry<Long, List<UUID>> first = subjectsBySecondOfTurn.pollFirstEntry();
    if (first == null) {
      return Optional.empty();
    }
    sleep.accept(Duration.ofSeconds(first.getKey()).minus(elapsed()));
    return Optional.of(new Item(new WorkPage(kind, first.getValue()), true));
  }

  Duration maxWaitForTurn() {
    Duration left = (kind == WorkKind.NOTICE ? NOTICES_TURNS_AHEAD : TURNS_AHEAD).minus(elapsed());
    return left.isNegative() ? Duration.ZERO : left;
  }

  /** Adds the work that {@linkplain Draft#leavingItsPage left its page}, each by itself. */
  void addThoseWhoLeft(List<Verdict> verdicts) {
    verdicts.stream()
        .filter(verdict -> !verdict.countsAsTry() && verdict.pause().isZero())
        .forEach(
            verdict -> withoutTurn.add(new WorkPage(kind, List.of(verdict.lease().subject()))));
  }

  /** Adds mails whose turn comes after this wait, and gives the endings of their present leases. */
  List<Ending> addWithTurn(List<Draft.ToSend> mails, Duration wait) {
    subjectsBySecondOfTurn
        .computeIfAbsent(elapsed().plus(wait).toSeconds() + 1, second -> new ArrayList<>())
        .addAll(mails.stream().map(mail -> mail.lease().subject()).toList());
    Duration ifDropped = wait.plus(Lease.LENGTH);
    return mails.stream()
        .map(mail -> Ending.unsent(mail, mail.lease().postpone(ifDropped, Optional.empty())))
        .toList();
  }

  private Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - startNanos);
  }
}
