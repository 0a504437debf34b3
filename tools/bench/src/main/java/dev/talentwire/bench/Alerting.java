package dev.talentwire.bench;

import com.google.gson.JsonObject;
import dev.talentwire.alerts.CandidateLists;
import dev.talentwire.alerts.Lease;
import dev.talentwire.alerts.SavedSearch;
import dev.talentwire.postgres.Database;
import dev.talentwire.query.Aliases;
import dev.talentwire.stack.StackFailure;
import dev.talentwire.stack.Wait;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Matching alerts, and whole runs, beside {@link UsualAlerts}. Widening is off, since that has
 * none.
 */
final class Alerting {
  private final Lab lab;
  private final UsualAlerts usual;
  private final UUID account;
  private long ourTotal;
  private Set<String> ourRecipients = Set.of();

  Alerting(Lab lab) {
    this.lab = lab;
    usual = new UsualAlerts(lab);
    account = UUID.fromString(lab.admin.employer("alerted").accountId());
  }

  /**
   * Our side is send-alert's own code in this process: it also checks who may be shown, and who was
   * listed.
   */
  Figure matching(String work, double target, int repeats, int searches, int days) {
    prepare(searches, days);
    lab.execute("SELECT open_run('2026-01-08', 'morning')");
    var aliases = new Aliases(lab.settings("send-alert"));
    List<Lease<SavedSearch>> leases =
        lab.database.inLongTransaction(
            sql ->
                sql.statement(
                        """
                        SELECT d.id, run_id, search_id, query, batch
                        FROM deliveries d JOIN searches s ON s.id = search_id JOIN runs r ON r.id = run_id
                        """)
                    .list(
                        row ->
                            new Lease<>(
                                row.number("id"),
                                1,
                                1,
                                Lease.Stage.MATCHING,
                                false,
                                new Lease.Run(row.uuid("run_id"), "morning", row.number("batch")),
                                new SavedSearch(
                                    row.uuid("search_id"),
                                    "",
                                    row.text("query"),
                                    new JsonObject(),
                                    false,
                                    0,
                                    "",
                                    account,
                                    ""))));
    lab.execute("UPDATE deliveries SET state = 'skipped'");
    try (var worker = Database.forAlerts(lab.settings("send-alert"))) {
      return withDateIndex(
          () ->
              Figure.interleaved(
                  work,
                  "/s",
                  target,
                  repeats,
                  () ->
                      searches
                          / Figure.seconds(
                              () ->
                                  ourTotal =
                                      leases.stream()
                                          .mapToLong(
                                              lease ->
                                                  worker.call(
                                                      sql ->
                                                          CandidateLists.count(
                                                              sql, lease, aliases)))
                                          .sum()),
                  () ->
                      searches
                          / Figure.seconds(
                              () ->
                                  Figure.requireSame(
                                      "the candidates found",
                                      ourTotal,
                                      IntStream.range(0, searches)
                                          .mapToLong(search -> usual.match(search, days))
                                          .sum()))));
    }
  }

  Figure wholeRuns(String work, int repeats, int searches) {
    return withDateIndex(
        () ->
            Figure.interleaved(
                work,
                "s",
                5,
                repeats,
                () -> ourRun(searches),
                () ->
                    Figure.seconds(
                        () -> {
                          lab.recipients.clear();
                          Figure.requireSame("the candidates found", ourTotal, usual.run(searches));
                          Figure.requireSame(
                              "who was mailed", ourRecipients, Set.copyOf(lab.recipients));
                        })));
  }

  /** The seconds from the schedule's message to the last outcome. */
  double ourRun(int searches) {
    prepare(searches, 1);
    lab.recipients.clear();
    double seconds =
        Figure.seconds(
            () -> {
              lab.stack.fire("morning");
              if (!Wait.within(
                  Duration.ofHours(1),
                  () ->
                      lab.number(
                              "SELECT (EXISTS (SELECT FROM runs) AND (SELECT max(next_attempt_at) FROM deliveries WHERE open) IS NULL)::int AS n")
                          == 1)) {
                throw new StackFailure("The run did not end.");
              }
            });
    Figure.requireSame(
        "the mails sent",
        lab.number("SELECT count(*) AS n FROM deliveries WHERE state = 'sent'"),
        (long) lab.recipients.size());
    ourTotal = lab.number("SELECT count(*) AS n FROM listed");
    ourRecipients = Set.copyOf(lab.recipients);
    return seconds;
  }

  /** So many searches that have listed nobody, and a batch of changes for each of so many days. */
  void prepare(int searches, int days) {
    lab.execute("TRUNCATE runs, searches, listed CASCADE; UPDATE open_batch SET batch = " + days);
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
                .bind("queries", IntStream.range(0, searches).mapToObj(Corpus::query).toList())
                .update());
    lab.execute(
        """
        TRUNCATE changes;
        DROP INDEX changes_vector_idx;
        INSERT INTO changes SELECT %1$d + floor(extract(epoch FROM modified_at - '%2$s') / 86400) + 1, id, vector
        FROM candidates WHERE modified_at >= timestamptz '%2$s' - interval '%1$d days';
        CREATE INDEX changes_vector_idx ON changes USING gin (vector) WITH (fastupdate = off)
        """
            .formatted(days, Shelf.RUN_TIME));
    lab.execute("ANALYZE searches, recruiters");
  }

  /** The baseline gets the index that its date filter wants. */
  private Figure withDateIndex(Supplier<Figure> work) {
    lab.execute("CREATE INDEX IF NOT EXISTS usual_date ON candidates (modified_at)");
    Figure figure = work.get();
    lab.execute("DROP INDEX usual_date");
    return figure;
  }
}
