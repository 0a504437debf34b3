package dev.talentwire.alerts;

import dev.talentwire.mail.Mail;
import dev.talentwire.postgres.Sql;
import dev.talentwire.query.Aliases;
import dev.talentwire.query.QueryParser;
import dev.talentwire.runtime.Problem;
import dev.talentwire.runtime.Settings;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A recruiter's alert: the new candidates of one saved search. */
public final class ResumeAlert implements Alert<SavedSearch> {
  private final Aliases aliases;
  private final AlertMail mails;

  /** Reads the aliases, and what the mails show of the operator. */
  public ResumeAlert(Settings settings) {
    aliases = new Aliases(settings);
    mails = new AlertMail(settings);
  }

  @Override
  public DeliveryTable table() {
    return DeliveryTable.RESUMES;
  }

  @Override
  public Optional<SavedSearch> lock(Sql tx, long deliveryId) {
    return tx.first(
        """
        SELECT s.id, s.name, s.query, s.filters, s.widen, s.covered_batch, s.unsubscribe_token,
               r.account_id, r.email
        FROM searches s JOIN active_recruiters r ON r.id = s.recruiter_id
        WHERE s.id = (SELECT search_id FROM deliveries WHERE id = ?) AND s.alert_on
        FOR NO KEY UPDATE OF s
        """,
        row ->
            new SavedSearch(
                row.uuid("id"),
                row.text("name"),
                row.text("query"),
                row.json("filters"),
                row.flag("widen"),
                row.number("covered_batch"),
                row.text("unsubscribe_token"),
                row.uuid("account_id"),
                row.text("email")),
        deliveryId);
  }

  @Override
  public Optional<Supplier<Mail>> compose(Sql tx, Lease<SavedSearch> lease) {
    List<Lists.Listing> listings =
        lease.inDoubt() ? Lists.kept(tx, lease) : Lists.find(tx, lease, aliases);
    if (!lease.inDoubt()) {
      Lists.keep(tx, lease, listings);
    }
    return listings.isEmpty() ? Optional.empty() : Optional.of(() -> mails.of(lease, listings));
  }

  @Override
  public Optional<String> turnOffIfUnrunnable(Sql tx, Lease<SavedSearch> lease) {
    Optional<Problem> refusal = aliases.refusalOf(lease.owner().query());
    if (refusal.isPresent()) {
      tx.update("UPDATE searches SET alert_on = false WHERE id = ?", lease.owner().id());
    }
    return refusal.map(QueryParser::offReason);
  }

  @Override
  public boolean widens(Lease<SavedSearch> lease) {
    return !lease.inDoubt() && lease.stage() == Lease.Stage.MATCHING && lease.owner().widen();
  }

  @Override
  public void cover(Sql tx, Lease<SavedSearch> lease) {
    tx.update(
        """
        WITH search AS (
          UPDATE searches SET covered_batch = greatest(covered_batch, ?) WHERE id = ? RETURNING id)
        INSERT INTO listed (search_id, candidate_id)
        SELECT search.id, unnest(l.candidate_ids) FROM search, delivery_lists l WHERE l.delivery_id = ?
        ON CONFLICT DO NOTHING
        """,
        lease.run().batch(),
        lease.owner().id(),
        lease.deliveryId());
  }
}
