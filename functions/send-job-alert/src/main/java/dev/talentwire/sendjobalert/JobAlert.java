package dev.talentwire.sendjobalert;

import dev.talentwire.alerts.Alert;
import dev.talentwire.alerts.DeliveryTable;
import dev.talentwire.alerts.Lease;
import dev.talentwire.jobs.JobCard;
import dev.talentwire.jobs.JobMatcher;
import dev.talentwire.mail.Mail;
import dev.talentwire.pages.Templates;
import dev.talentwire.postgres.OutOfTime;
import dev.talentwire.postgres.Sql;
import dev.talentwire.query.Aliases;
import dev.talentwire.runtime.Log;
import dev.talentwire.runtime.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;

/** A candidate's alert: the new jobs of all their due subscriptions, each job once. */
final class JobAlert implements Alert<Subscriber> {
  private static final int MAX_SHOWN = 50;

  private final JobMatcher matcher;
  private final Templates templates;
  private final String jobsUrl;

  private record DueSubscription(UUID id, long searchId, boolean needsMatching) {}

  private record Model(
      long total,
      boolean one,
      List<JobCard> jobs,
      boolean hasMore,
      String listLink,
      String manageLink,
      String unsubscribeLink) {}

  JobAlert(Settings settings) {
    matcher = new JobMatcher(new Aliases(settings));
    templates = new Templates(settings);
    jobsUrl = settings.text("JOBS_URL") + "/jobs";
  }

  @Override
  public DeliveryTable table() {
    return DeliveryTable.JOBS;
  }

  @Override
  public Optional<Subscriber> lockOwner(Sql tx, long deliveryId) {
    return tx.statement(
            """
            SELECT id, email, token FROM subscribers
            WHERE id = (SELECT subscriber_id FROM job_deliveries WHERE id = :deliveryId) FOR NO KEY UPDATE
            """)
        .bind("deliveryId", deliveryId)
        .first(row -> new Subscriber(row.uuid("id"), row.text("email"), row.text("token")))
        // A second statement, since the first cannot see an unsubscribe that committed while it
        // waited for the lock.
        .filter(
            subscriber ->
                tx.statement(
                        "SELECT FROM job_subscriptions WHERE subscriber_id = :subscriberId AND confirmed_at IS NOT NULL LIMIT 1")
                    .bind("subscriberId", subscriber.id())
                    .exists());
  }

  @Override
  public Optional<Supplier<Mail>> compose(Sql tx, Lease<Subscriber> lease) {
    if (!lease.inDoubt()) {
      findAndStoreJobs(tx, lease);
    }
    JobCard.Listing listing =
        JobCard.listed(tx, lease.owner().id(), lease.deliveryId(), 0, MAX_SHOWN);
    return listing.total() == 0 ? Optional.empty() : Optional.of(() -> mail(lease, listing));
  }

  /** Never: a subscription past a limit only finds nothing, and the subscriber's others go on. */
  @Override
  public Optional<String> turnOffIfUnrunnable(Sql tx, Lease<Subscriber> lease) {
    return Optional.empty();
  }

  @Override
  public boolean widens(Lease<Subscriber> lease) {
    return false;
  }

  @Override
  public void markReported(Sql tx, Lease<Subscriber> lease) {
    tx.statement(
            """
        UPDATE job_subscriptions s SET covered_batch = greatest(covered_batch, :runBatch)
        FROM job_deliveries d WHERE d.id = :deliveryId AND s.id = ANY (d.subscription_ids)
        """)
        .bind("runBatch", lease.run().batch())
        .bind("deliveryId", lease.deliveryId())
        .update();
  }

  /** The subscriptions of this run, and those of an earlier run whose mail never went. */
  private static List<DueSubscription> due(Sql tx, Lease<Subscriber> lease) {
    return tx.statement(
            """
        SELECT s.id, s.search_id, (SELECT matched_batch FROM job_searches WHERE id = s.search_id) < :runBatch AS needs_matching
        FROM job_subscriptions s
        WHERE s.subscriber_id = :subscriberId AND s.confirmed_at IS NOT NULL AND EXISTS (
          SELECT FROM runs r WHERE r.batch > s.covered_batch AND r.batch <= :runBatch
            AND r.slot = s.slot AND to_char(r.date, 'DY') = ANY (s.days))
        ORDER BY s.search_id
        """)
        .bind("runBatch", lease.run().batch())
        .bind("subscriberId", lease.owner().id())
        .list(
            row ->
                new DueSubscription(
                    row.uuid("id"), row.number("search_id"), row.flag("needs_matching")));
  }

  /**
   * The due subscriptions whose searches are matched up to the run's batch. trigger-alerts has
   * matched most; the rest are matched here. Once one runs out of time, those still unmatched are
   * left out of this mail, and a later one covers them.
   */
  private List<DueSubscription> matchDue(Sql tx, Lease<Subscriber> lease) {
    var matched = new ArrayList<DueSubscription>();
    Optional<OutOfTime> late = Optional.empty();
    for (DueSubscription one : due(tx, lease)) {
      if (!one.needsMatching()) {
        matched.add(one);
      } else if (late.isEmpty()) {
        tx.statement("SAVEPOINT matching").update();
        try {
          matcher.advance(tx, one.searchId(), lease.run().batch());
          matched.add(one);
        } catch (OutOfTime stopped) {
          tx.statement("ROLLBACK TO matching").update();
          Log.warning("job search not matched", Map.of("searchId", one.searchId()), null);
          late = Optional.of(stopped);
        }
      }
    }
    if (matched.isEmpty() && late.isPresent()) {
      throw late.get();
    }
    return matched;
  }

  private void findAndStoreJobs(Sql tx, Lease<Subscriber> lease) {
    List<DueSubscription> due = matchDue(tx, lease);
    tx.statement(
            """
        UPDATE job_deliveries d SET subscription_ids = due.ids, job_ids = ARRAY(
          SELECT j.id
          FROM job_subscriptions s
          JOIN job_matches m ON m.search_id = s.search_id AND m.batch > s.covered_batch AND m.batch <= :runBatch
          JOIN open_jobs j ON j.id = m.job_id AND j.batch = m.batch
          WHERE s.id = ANY (due.ids) AND j.id NOT IN (
            SELECT unnest(job_ids) FROM job_deliveries WHERE subscriber_id = :subscriberId AND state = 'sent')
          GROUP BY j.id ORDER BY max(m.score) DESC, max(j.posted_at) DESC, j.id)
        FROM (SELECT :subscriptionIds::uuid[] AS ids) due WHERE d.id = :deliveryId
        """)
        .bind("runBatch", lease.run().batch())
        .bind("subscriberId", lease.owner().id())
        .bind("subscriptionIds", due.stream().map(DueSubscription::id).toList())
        .bind("deliveryId", lease.deliveryId())
        .update();
  }

  private Mail mail(Lease<Subscriber> lease, JobCard.Listing listing) {
    String manage = jobsUrl + "/manage/" + lease.owner().token();
    var model =
        new Model(
            listing.total(),
            listing.total() == 1,
            listing.jobs(),
            listing.total() > MAX_SHOWN,
            manage + "/mails/" + lease.deliveryId(),
            manage,
            jobsUrl + "/unsubscribe/" + lease.owner().token());
    Templates.Letter letter = templates.letter("job-alert", model);
    return new Mail(
        lease.mailId("jobs"),
        lease.owner().email(),
        letter.subject(),
        letter.text(),
        letter.html(),
        Optional.of(model.unsubscribeLink()));
  }
}
