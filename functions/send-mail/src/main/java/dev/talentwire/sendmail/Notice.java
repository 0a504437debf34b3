package dev.talentwire.sendmail;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.talentwire.mail.Mailer;
import dev.talentwire.mail.Sending;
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
  private static final Duration PATIENCE = Duration.ofDays(7);

  /** Empty if it is gone or in other hands. One that can no longer be sent is deleted. */
  static Optional<Notice> lease(Sql tx, UUID id) {
    if (tx.update(
            """
        UPDATE notices SET attempt = attempt + 1, leased_until = until, next_attempt_at = until
        FROM (SELECT now() + make_interval(secs => ?) AS until) lease WHERE id = ? AND leased_until <= now()
        """,
            Mailer.LEASE.toSeconds(),
            id)
        == 0) {
      return Optional.empty();
    }
    Optional<Notice> allowed =
        tx.first(
            """
        SELECT attempt, template, model, candidate_id, coalesce(recipient, c.email) AS recipient, reply_to, masked_resume, document,
               CASE WHEN recipient IS NULL THEN token END AS token
        FROM notices n LEFT JOIN notice_candidates c ON c.notice_id = n.id
        WHERE id = ? AND (candidate_id IS NULL OR c.notice_id IS NOT NULL) AND coalesce(recipient, c.email) IS NOT NULL
        """,
            row -> read(id, row),
            id);
    boolean hopeless =
        allowed.isPresent()
            && tx.exists(
                "SELECT FROM notices WHERE id = ? AND (created_at < now() - make_interval(secs => ?) OR EXISTS (SELECT FROM suppressions WHERE email = ?))",
                id,
                PATIENCE.toSeconds(),
                allowed.get().recipient());
    if (hopeless) {
      // A mistyped address in a board's form is nothing that the operator can mend.
      if (!allowed.get().template().equals("job-confirm")) {
        Log.error("notice dropped", Map.of("noticeId", id), null);
      }
    } else if (allowed.isPresent()) {
      if (allowed.get().template().equals("forward")) {
        tx.exists("SELECT note_forward(?)", id);
      }
      return allowed;
    }
    tx.update("DELETE FROM notices WHERE id = ?", id);
    return Optional.empty();
  }

  /** No later mail covers a notice, so even a refusal is tried again. */
  void mark(Sql tx, Sending sending) {
    if (sending.result() == Sending.Result.ACCEPTED) {
      tx.update("DELETE FROM notices WHERE id = ?", id);
      return;
    }
    if (sending.result() == Sending.Result.UNKNOWN_MAILBOX && optOutToken.isPresent()) {
      // A suppression would keep a candidate's address after their erasure.
      tx.update("UPDATE contact_choices SET refuses = true WHERE token = ?", optOutToken);
    } else if (sending.result() == Sending.Result.UNKNOWN_MAILBOX) {
      tx.update(
          "INSERT INTO suppressions (email, reason) VALUES (?, ?) ON CONFLICT DO NOTHING",
          recipient,
          sending.reason());
    }
    tx.update(
        "UPDATE notices SET leased_until = '-infinity', next_attempt_at = now() + make_interval(secs => ?) WHERE id = ? AND attempt = ?",
        Sending.pauseSeconds(attempt),
        id,
        attempt);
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
