package dev.talentwire.sendmail;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.talentwire.mail.Mailer;
import dev.talentwire.mail.SendOutcome;
import dev.talentwire.postgres.Row;
import dev.talentwire.postgres.Sql;
import dev.talentwire.resumes.Document;
import dev.talentwire.runtime.Log;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** A leased notice, with all that its mail shows. {@code optOutToken} is a candidate's. */
record Notice(
    UUID id,
    int attempt,
    String recipient,
    String template,
    JsonObject model,
    Optional<String> replyTo,
    Optional<String> optOutToken) {
  /** Long enough for an operator to mend a refused login over a weekend. */
  private static final Duration MAX_AGE = Duration.ofDays(7);

  /** Empty if it is gone or in other hands. One that can no longer be sent is deleted. */
  static Optional<Notice> leaseOrDrop(Sql tx, UUID id) {
    int leased =
        tx.statement(
                """
        UPDATE notices SET attempt = attempt + 1, leased_until = until, next_attempt_at = until
        FROM (SELECT now() + make_interval(secs => :leaseSeconds) AS until) lease WHERE id = :id AND leased_until <= now()
        """)
            .bind("leaseSeconds", Mailer.LEASE.toSeconds())
            .bind("id", id)
            .update();
    if (leased == 0) {
      return Optional.empty();
    }
    // A notice about a candidate has a row in notice_candidates only while it may still be sent.
    Optional<Notice> allowed =
        tx.statement(
                """
        SELECT attempt, template, model, candidate_id, coalesce(recipient, c.email) AS recipient, reply_to, masked_resume, document,
               CASE WHEN recipient IS NULL THEN token END AS token
        FROM notices n LEFT JOIN notice_candidates c ON c.notice_id = n.id
        WHERE id = :id AND (candidate_id IS NULL OR c.notice_id IS NOT NULL) AND coalesce(recipient, c.email) IS NOT NULL
        """)
            .bind("id", id)
            .first(row -> read(id, row));
    boolean expiredOrSuppressed =
        allowed.isPresent()
            && tx.statement(
                    """
                    SELECT FROM notices WHERE id = :id
                    AND (created_at < now() - make_interval(secs => :maxAgeSeconds) OR EXISTS (SELECT FROM suppressions WHERE email = :recipient))
                    """)
                .bind("id", id)
                .bind("maxAgeSeconds", MAX_AGE.toSeconds())
                .bind("recipient", allowed.get().recipient())
                .exists();
    if (expiredOrSuppressed) {
      // An error raises an alarm, and the operator cannot mend an address mistyped on a board.
      if (!allowed.get().template().equals("job-confirm")) {
        Log.error("notice dropped", Map.of("noticeId", id), null);
      }
    } else if (allowed.isPresent()) {
      if (allowed.get().template().equals("forward")) {
        tx.statement("SELECT note_forward(:id)").bind("id", id).exists();
      }
      return allowed;
    }
    tx.statement("DELETE FROM notices WHERE id = :id").bind("id", id).update();
    return Optional.empty();
  }

  /** No later mail covers a notice, so even a refusal is tried again. */
  void recordAnswer(Sql tx, SendOutcome outcome) {
    if (outcome.result() == SendOutcome.Result.ACCEPTED) {
      tx.statement("DELETE FROM notices WHERE id = :id").bind("id", id).update();
      return;
    }
    if (outcome.result() == SendOutcome.Result.UNKNOWN_MAILBOX && optOutToken.isPresent()) {
      // A suppression would keep a candidate's address after their erasure.
      tx.statement("UPDATE contact_choices SET refuses = true WHERE token = :token")
          .bind("token", optOutToken)
          .update();
    } else if (outcome.result() == SendOutcome.Result.UNKNOWN_MAILBOX) {
      tx.statement(
              "INSERT INTO suppressions (email, reason) VALUES (:email, :reason) ON CONFLICT DO NOTHING")
          .bind("email", recipient)
          .bind("reason", outcome.reason())
          .update();
    }
    tx.statement(
            """
            UPDATE notices SET leased_until = '-infinity',
            next_attempt_at = now() + make_interval(secs => :pauseSeconds) WHERE id = :id AND attempt = :attempt
            """)
        .bind("pauseSeconds", SendOutcome.pauseSeconds(attempt))
        .bind("id", id)
        .bind("attempt", attempt)
        .update();
  }

  private static Notice read(UUID id, Row row) {
    JsonObject model = row.json("model").getAsJsonObject();
    if (row.text("template").equals("forward")) {
      model.addProperty("id", row.text("candidate_id"));
      model.add(
          "resume",
          row.optionalText("document")
              .<JsonElement>map(Document::tidy)
              .orElseGet(() -> row.json("masked_resume")));
    }
    return new Notice(
        id,
        Math.toIntExact(row.number("attempt")),
        row.text("recipient"),
        row.text("template"),
        model,
        row.optionalText("reply_to"),
        row.optionalText("token"));
  }
}
