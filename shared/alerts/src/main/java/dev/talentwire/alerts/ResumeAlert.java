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
  public Optional<SavedSearch> lockOwner(Sql tx, long deliveryId) {
    return tx.statement(
            """
        SELECT s.id, s.name, s.query, s.filters, s.widen, s.covered_batch, s.unsubscribe_token,
               r.account_id, r.email
        FROM searches s JOIN active_recruiters r ON r.id = s.recruiter_id
        WHERE s.id = (SELECT search_id FROM deliveries WHERE id = :deliveryId) AND s.alert_on
        FOR NO KEY UPDATE OF s
        """)
        .bind("deliveryId", deliveryId)
        .first(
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
                    row.text("email")));
  }

  @Override
  public Optional<Supplier<Mail>> compose(Sql tx, Lease<SavedSearch> lease) {
    List<CandidateLists.Listing> listings =
        lease.inDoubt()
            ? CandidateLists.stored(tx, lease)
            : CandidateLists.find(tx, lease, aliases);
    if (!lease.inDoubt()) {
      CandidateLists.store(tx, lease, listings);
    }
    return listings.isEmpty() ? Optional.empty() : Optional.of(() -> mails.of(lease, listings));
  }

  @Override
  public Optional<String> turnOffIfUnrunnable(Sql tx, Lease<SavedSearch> lease) {
    Optional<Problem> refusal = aliases.refusalOf(lease.owner().query());
    if (refusal.isPresent()) {
      tx.statement("UPDATE searches SET alert_on = false WHERE id = :searchId")
          .bind("searchId", lease.owner().id())
          .update();
    }
    return refusal.map(QueryParser::offReason);
  }

  @Override
  public boolean widens(Lease<SavedSearch> lease) {
    return !lease.inDoubt() && lease.stage() == Lease.Stage.MATCHING && lease.owner().widen();
  }

  @Override
  public void markReported(Sql tx, Lease<SavedSearch> lease) {
    tx.statement(
            """
        WITH search AS (
          UPDATE searches SET covered_batch = greatest(covered_batch, :runBatch) WHERE id = :searchId RETURNING id)
        INSERT INTO listed (search_id, candidate_id)
        SELECT search.id, unnest(l.candidate_ids) FROM search, delivery_lists l WHERE l.delivery_id = :deliveryId
        ON CONFLICT DO NOTHING
        """)
        .bind("runBatch", lease.run().batch())
        .bind("searchId", lease.owner().id())
        .bind("deliveryId", lease.deliveryId())
        .update();
  }
}
