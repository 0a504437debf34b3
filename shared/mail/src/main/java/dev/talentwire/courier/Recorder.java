package dev.talentwire.courier;

import dev.talentwire.mail.SendOutcome;
import dev.talentwire.postgres.Database;
import dev.talentwire.runtime.Log;
import dev.talentwire.work.Lease;
import dev.talentwire.work.Outcome;
import dev.talentwire.work.Verdict;
import dev.talentwire.work.WorkKind;
import dev.talentwire.work.WorkQueue;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Writes how leases ended, and all that follows from it, in one transaction. */
record Recorder(Database database) {
  /** What is not recorded is done again, so this waits out a short outage. */
  void record(Mailing mailing, List<Ending> endings) {
    if (endings.isEmpty()) {
      return;
    }
    // The end of a notice can lock an account and a candidate. Two could deadlock with a debit.
    if (endings.size() > 1 && endings.get(0).verdict().lease().kind() == WorkKind.NOTICE) {
      endings.forEach(ending -> record(mailing, List.of(ending)));
      return;
    }
    List<Verdict> verdicts = endings.stream().map(Ending::verdict).toList();
    Optional<SendOutcome> overQuota =
        endings.stream()
            .filter(ending -> ending.is(SendOutcome.Result.OVER_QUOTA))
            .findFirst()
            .flatMap(Ending::answer);
    if (overQuota.isEmpty() && endings.stream().noneMatch(mailing::concludes)) {
      database.callPersistently(sql -> new WorkQueue(sql).settle(verdicts));
    } else {
      database.inPersistentTransaction(
          tx -> {
            Set<Long> held = new WorkQueue(tx).settle(verdicts);
            mailing.conclude(
                tx, endings.stream().filter(ending -> held.contains(ending.workId())).toList());
            overQuota.ifPresent(refusal -> MailQuota.pause(tx, refusal));
          });
    }
    endings.stream().filter(ending -> ending.verdict().is(Outcome.FAILED)).forEach(Recorder::log);
  }

  /** The ids by which a log line names its work. */
  static Map<String, Object> ids(Lease lease) {
    return Map.of("kind", lease.kind().label(), "workId", lease.id(), "subject", lease.subject());
  }

  /** An error raises an alarm, and the operator cannot mend an address that does not exist. */
  private static void log(Ending failure) {
    if (!failure.is(SendOutcome.Result.UNKNOWN_MAILBOX)) {
      Log.error("work failed", ids(failure.verdict().lease()), null);
    }
  }
}
