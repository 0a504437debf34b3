package dev.talentwire.sendjobalert;

import dev.talentwire.alerts.Alert;
import dev.talentwire.alerts.DeliveryTable;
import dev.talentwire.alerts.Lease;
import dev.talentwire.jobs.JobCard;
import dev.talentwire.jobs.Matches;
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

  private final Matches matches;
  private final Templates templates;
  private final String jobsUrl;

  private record Due(UUID id, long search, boolean behind) {}

  private record Model(
      long total,
      boolean one,
      List<JobCard> jobs,
      boolean hasMore,
      String listLink,
      String manageLink,
      String unsubscribeLink) {}

  JobAlert(Settings settings) {
    matches = new Matches(new Aliases(settings));
    templates = new Templates(settings);
    jobsUrl = settings.text("JOBS_URL") + "/jobs";
  }

  @Override
  public DeliveryTable table() {
    return DeliveryTable.JOBS;
  }

  @Override
  public Optional<Subscriber> lock(Sql tx, long deliveryId) {
    return tx.first(
            "SELECT id, email, token FROM subscribers WHERE id = (SELECT subscriber_id FROM job_deliveries WHERE id = ?) FOR NO KEY UPDATE",
            row -> new Subscriber(row.uuid("id"), row.text("email"), row.text("token")),
            deliveryId)
        // A statement of its own, to see an unsubscribe that the lock waited for.
        .filter(
            subscriber ->
                tx.exists(
                    "SELECT FROM job_subscriptions WHERE subscriber_id = ? AND confirmed_at IS NOT NULL LIMIT 1",
                    subscriber.id()));
  }

  @Override
  public Optional<Supplier<Mail>> compose(Sql tx, Lease<Subscriber> lease) {
    if (!lease.inDoubt()) {
      findAndKeep(tx, lease);
    }
    JobCard.Listing listing =
        JobCard.listed(tx, lease.owner().id(), lease.deliveryId(), 0, MAX_SHOWN);
    return listing.total() == 0 ? Optional.empty() : Optional.of(() -> mail(lease, listing));
  }

  /** Such a subscription finds nothing, and the subscriber's others go on. */
  @Override
  public Optional<String> turnOffIfUnrunnable(Sql tx, Lease<Subscriber> lease) {
    return Optional.empty();
  }

  @Override
  public boolean widens(Lease<Subscriber> lease) {
    return false;
  }

  @Override
  public void cover(Sql tx, Lease<Subscriber> lease) {
    tx.update(
        """
        UPDATE job_subscriptions s SET covered_batch = greatest(covered_batch, ?)
        FROM job_deliveries d WHERE d.id = ? AND s.id = ANY (d.subscription_ids)
        """,
        lease.run().batch(),
        lease.deliveryId());
  }

  /** Due are this run's subscriptions, and those of an earlier run whose mail never went. */
  private static List<Due> due(Sql tx, Lease<Subscriber> lease) {
    return tx.list(
        """
        SELECT s.id, s.search_id, (SELECT matched_batch FROM job_searches WHERE id = s.search_id) < ? AS behind
        FROM job_subscriptions s
        WHERE s.subscriber_id = ? AND s.confirmed_at IS NOT NULL AND EXISTS (
          SELECT FROM runs r WHERE r.batch > s.covered_batch AND r.batch <= ?
            AND r.slot = s.slot AND to_char(r.date, 'DY') = ANY (s.days))
        ORDER BY s.search_id
        """,
        row -> new Due(row.uuid("id"), row.number("search_id"), row.flag("behind")),
        lease.run().batch(),
        lease.owner().id(),
        lease.run().batch());
  }

  /**
   * The trigger has matched all but a search that was edited since, that it has not reached, or
   * that ran out of time. Once one runs out of time here, those that are still behind are left out,
   * and keep their watermarks.
   */
  private List<Due> matched(Sql tx, Lease<Subscriber> lease) {
    var matched = new ArrayList<Due>();
    Optional<OutOfTime> late = Optional.empty();
    for (Due one : due(tx, lease)) {
      if (!one.behind()) {
        matched.add(one);
      } else if (late.isEmpty()) {
        tx.update("SAVEPOINT matching");
        try {
          matches.advance(tx, one.search(), lease.run().batch());
          matched.add(one);
        } catch (OutOfTime stopped) {
          tx.update("ROLLBACK TO matching");
          Log.warning("job search not matched", Map.of("searchId", one.search()), null);
          late = Optional.of(stopped);
        }
      }
    }
    if (matched.isEmpty() && late.isPresent()) {
      throw late.get();
    }
    return matched;
  }

  private void findAndKeep(Sql tx, Lease<Subscriber> lease) {
    List<Due> due = matched(tx, lease);
    tx.update(
        """
        UPDATE job_deliveries d SET subscription_ids = due.ids, job_ids = ARRAY(
          SELECT j.id
          FROM job_subscriptions s
          JOIN job_matches m ON m.search_id = s.search_id AND m.batch > s.covered_batch AND m.batch <= ?
          JOIN open_jobs j ON j.id = m.job_id AND j.batch = m.batch
          WHERE s.id = ANY (due.ids) AND j.id NOT IN (
            SELECT unnest(job_ids) FROM job_deliveries WHERE subscriber_id = ? AND state = 'sent')
          GROUP BY j.id ORDER BY max(m.score) DESC, max(j.posted_at) DESC, j.id)
        FROM (SELECT ?::uuid[] AS ids) due WHERE d.id = ?
        """,
        lease.run().batch(),
        lease.owner().id(),
        due.stream().map(Due::id).toList(),
        lease.deliveryId());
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
