package dev.talentwire.testing;

import dev.talentwire.runtime.Json;
import dev.talentwire.runtime.Secrets;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Pays for an employer's contacts and forwards at the default prices, as debit-credits would. */
public record PaidMails(TestDatabase database, Employer employer) {
  /** Adds a pack that never expires. */
  public PaidMails grant(int credits) {
    database.values(
        "SELECT outcome AS value FROM credit_grant(?, gen_random_uuid()::text, '', ?, NULL, 'admin', NULL)",
        employer.accountId(),
        credits);
    return this;
  }

  /** Gives the notice's id. */
  public UUID contact(String candidateId) {
    return mail("resume_contact", candidateId, 0, null);
  }

  /** Gives the notice's id. */
  public UUID forward(String candidateId, String colleague) {
    return mail("resume_forward", candidateId, 1, colleague);
  }

  /** The account's balance by its entries. */
  public int balance() {
    return Integer.parseInt(
        database
            .values(
                "SELECT sum(credits) AS value FROM credit_entries WHERE account_id = ?",
                employer.accountId())
            .get(0));
  }

  /** The correlation id of the debit that paid for a notice. */
  public String correlationId(UUID notice) {
    return database
        .values(
            "SELECT correlation_id AS value FROM paid_mails JOIN credit_entries ON id = debit_id WHERE notice_id = ?",
            notice)
        .get(0);
  }

  private UUID mail(
      String action, String candidateId, int priceIfUnlocked, @Nullable String colleague) {
    String correlationId = UUID.randomUUID().toString();
    List<String> outcome =
        database.values(
            """
            SELECT outcome AS value FROM credit_mail(
              p_token_hash => ?, p_correlation_id => ?, p_hash => '', p_if_locked => ?::jsonb,
              p_if_unlocked => ?::jsonb, p_max_cost => NULL, p_daily_unlocks => 1000, p_unlock_days => 365,
              p_daily_mails => 200, p_to => ?::text, p_to_is_at_provider => false,
              p_model => '{"subject": "A job", "message": "Hello"}', p_log_id => NULL)
            """,
            Secrets.hash(employer.token()),
            correlationId,
            priced(action, candidateId, 1),
            priced(action, candidateId, priceIfUnlocked),
            colleague);
    return database
        .values(
            "SELECT notice_id AS value FROM paid_mails JOIN credit_entries ON id = debit_id WHERE correlation_id = ?",
            correlationId)
        .stream()
        .map(UUID::fromString)
        .findFirst()
        .orElseThrow(() -> new IllegalStateException("The mail was refused: " + outcome));
  }

  private static String priced(String action, String candidateId, int price) {
    return Json.write(
        List.of(
            Map.of(
                "action",
                action,
                "candidateId",
                candidateId,
                "pricedAs",
                "default",
                "price",
                price)));
  }
}
