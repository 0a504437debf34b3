package dev.talentwire.resumes;

import dev.talentwire.postgres.Sql;
import dev.talentwire.runtime.Log;
import dev.talentwire.runtime.Secrets;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** Erases résumés, on request or when they lapse, and keeps a nightly sync from reviving them. */
record Erasures(Sql tx, People people, Candidates candidates) {
  /** False if the board never sent it. */
  boolean erase(String board, String externalId, boolean lapsed, Instant now) {
    Optional<StoredResume> stored = StoredResume.find(tx, board, externalId);
    String idHash = Secrets.hash(externalId);
    if (stored.isEmpty()) {
      // If retention erased it earlier, this request makes that erasure stricter: from now on only
      // a new consent revives the résumé, and new activity does not.
      return tx.statement(
                  "UPDATE erasures SET lapsed = false WHERE board = :board AND external_id_hash = :idHash")
              .bind("board", board)
              .bind("idHash", idHash)
              .update()
          > 0;
    }
    StoredResume resume = stored.get();
    Document document = resume.document(tx);
    Privacy privacy = resume.choice().privacy();
    // No earlier than the erased copy's consent, so that resending that copy cannot revive it, even
    // if the board's clock runs ahead.
    Instant erasedAt = document.meta().consentedAt().filter(now::isBefore).orElse(now);
    tx.statement(
            """
        INSERT INTO erasures (board, external_id_hash, erased_at, lapsed, visibility, blocked_domains)
        VALUES (:board, :idHash, :erasedAt, :lapsed, :visibility, :blockedDomains)
        ON CONFLICT (board, external_id_hash) DO UPDATE SET (erased_at, lapsed, visibility, blocked_domains) =
          (excluded.erased_at, excluded.lapsed, excluded.visibility, excluded.blocked_domains)
        """)
        .bind("board", board)
        .bind("idHash", idHash)
        .bind("erasedAt", erasedAt)
        .bind("lapsed", lapsed)
        .bindAll(privacy.parameters())
        .update();
    tx.statement("SELECT erase_resume_events(:resumeKey, :logId)")
        .bind("resumeKey", Secrets.resumeKey(board, externalId))
        .bind("logId", Log.correlationId())
        .exists();
    Optional<String> email = document.email();
    if (!lapsed && email.isPresent()) {
      tx.statement(
              """
            SELECT erase_subscriber(:email, :board)
            WHERE NOT EXISTS (SELECT FROM resumes WHERE candidate_id = :candidateId AND board = :board AND id <> :resumeId)
            """)
          .bind("email", email)
          .bind("board", board)
          .bind("candidateId", resume.candidateId())
          .bind("resumeId", resume.id())
          .exists();
    }
    remove(resume, document.identity(), !lapsed, now);
    return true;
  }

  /** Deletes a résumé with its unlocks. Its choice of privacy stays with its person. */
  void remove(StoredResume resume, Identity identity, boolean alert, Instant now) {
    candidates.lock(resume.candidateId());
    tx.statement("SELECT announce_erasure(:resumeId, :candidateId)")
        .bind("resumeId", resume.id())
        .bind("candidateId", resume.candidateId())
        .exists();
    UUID person = people.mergeIntoOnePerson(identity.marks(), List.of(resume.personId()));
    tx.statement("DELETE FROM resumes WHERE id = :id").bind("id", resume.id()).update();
    people.keepLeftChoice(
        person, resume.candidateId(), identity.name(), resume.choice().privacy(), now);
    candidates.refresh(
        person,
        Map.of(),
        alert ? Candidates.NewForAlerts.ON_CONTENT_OR_PRIVACY : Candidates.NewForAlerts.ON_CONTENT,
        Optional.of(resume.candidateId()));
    people.forgetIfGone(person);
  }

  /**
   * For a résumé that is not stored: the privacy that it starts from, or empty if an erasure
   * forbids storing it. If it revives an erased one, this cancels the pending deletion of its
   * events.
   */
  Optional<PrivacyChoice> admit(String board, String externalId, Meta meta, Instant now) {
    Optional<Optional<PrivacyChoice>> erased =
        tx.statement(
                """
            SELECT erased_at < :consentedAt OR (lapsed
              AND erased_at < :lastActiveAt) AS revived, visibility, blocked_domains FROM erasures
            WHERE board = :board AND external_id_hash = :idHash
            """)
            .bind("consentedAt", meta.consentedAt().orElse(Instant.EPOCH))
            .bind("lastActiveAt", meta.lastActiveAt().orElse(now))
            .bind("board", board)
            .bind("idHash", Secrets.hash(externalId))
            .first(
                row ->
                    row.flag("revived")
                        ? Optional.of(new PrivacyChoice(Privacy.of(row), Set.copyOf(Meta.PRIVACY)))
                        : Optional.empty());
    if (erased.filter(Optional::isPresent).isPresent()) {
      tx.statement("SELECT keep_events(:resumeKey)")
          .bind("resumeKey", Secrets.resumeKey(board, externalId))
          .exists();
    }
    return erased.orElse(Optional.of(PrivacyChoice.NONE));
  }
}
