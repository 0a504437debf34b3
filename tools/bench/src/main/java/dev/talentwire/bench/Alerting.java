package dev.talentwire.bench;

import dev.talentwire.stack.FunctionProcess;
import dev.talentwire.stack.StackFailure;
import dev.talentwire.stack.Wait;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Sets up saved searches and their changes, and makes a run of them. */
final class Alerting {
  static final List<String> FUNCTIONS = List.of("trigger-alerts", "send-alert", "widen-search");

  private final Lab lab;
  private final UUID account;

  /** What a run took, how many candidates its mails listed in all, and who got one. */
  record Run(double seconds, double databaseSeconds, long listed, Set<String> recipients) {
    static Run of(Lab lab, Runnable work, Supplier<Long> listed) {
      lab.mail.recipients().clear();
      double databaseBefore = lab.databaseCpuSeconds();
      double seconds = Figure.seconds(work);
      return new Run(
          seconds,
          lab.databaseCpuSeconds() - databaseBefore,
          listed.get(),
          Set.copyOf(lab.mail.recipients()));
    }
  }

  Alerting(Lab lab) {
    this.lab = lab;
    account = UUID.fromString(lab.admin.employer("alerted").accountId());
  }

  UUID account() {
    return account;
  }

  /** From the schedule's message to the last outcome, on new JVMs, as every morning. */
  Run run() {
    for (String name : FUNCTIONS) {
      FunctionProcess function = lab.stack.function(name);
      function.stop();
      function.start();
    }
    Run run =
        Run.of(
            lab,
            this::fireAndWait,
            () -> lab.number("SELECT sum(octet_length(listed)) / 4 AS n FROM searches"));
    Figure.requireSame(
        "the mails sent",
        lab.number("SELECT count(*) AS n FROM work WHERE outcome IN ('sent', 'widened')"),
        (long) lab.mail.recipients().size());
    Figure.requireSame(
        "the failures", lab.number("SELECT count(*) AS n FROM work WHERE outcome = 'failed'"), 0L);
    return run;
  }

  /**
   * So many searches that have listed nobody and do not widen, and a batch of changes for each of
   * so many days.
   */
  Alerting prepare(int searches, int days) {
    return prepare(searches, days, Corpus::query);
  }

  Alerting prepare(int searches, int days, IntFunction<String> queries) {
    lab.execute(
        "TRUNCATE runs, searches, work, changes, mail_counts CASCADE; UPDATE open_batch SET batch = "
            + days);
    lab.database.inLongTransaction(
        sql ->
            sql.statement(
                    """
        WITH hired AS (
          INSERT INTO recruiters (account_id, email, name) SELECT :accountId, 'r' || n || '@bench.example', n FROM generate_series(0, :searches - 1) n
          ON CONFLICT (account_id, email) DO UPDATE SET name = excluded.name RETURNING id, name)
        INSERT INTO searches (recruiter_id, name, query, slot, days, widen, alert_on, covered_batch)
        SELECT id, 'Mine', query, 'morning', '{MON,TUE,WED,THU,FRI,SAT,SUN}', false, true, 0
        FROM hired JOIN unnest(:queries) WITH ORDINALITY q (query, n) ON name = (n - 1)::text
        """)
                .bind("accountId", account)
                .bind("searches", searches)
                .bind("queries", IntStream.range(0, searches).mapToObj(queries).toList())
                .update());
    lab.execute(
        """
        INSERT INTO changes SELECT %1$d + floor(extract(epoch FROM modified_at - '%2$s') / 86400) + 1, id
        FROM candidates WHERE modified_at >= timestamptz '%2$s' - interval '%1$d days'
        """
            .formatted(days, Shelf.RUN_TIME));
    lab.execute("VACUUM ANALYZE searches, recruiters, changes, candidate_numbers");
    return this;
  }

  private void fireAndWait() {
    lab.stack.fire("morning");
    if (!Wait.within(
        Duration.ofHours(1),
        () ->
            lab.number(
                    """
                    SELECT (EXISTS (SELECT FROM runs) AND coalesce(
                      (SELECT max(due_at) FROM work WHERE kind = 'alert'), (SELECT max(due_at) FROM work WHERE kind = 'widening')) IS NULL)::int AS n
                    """)
                == 1)) {
      throw new StackFailure("The run did not end.");
    }
  }
}
