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
      // A request that follows a lapse still asks for more: that only consent revives it.
      return tx.update(
              "UPDATE erasures SET lapsed = false WHERE board = ? AND external_id_hash = ?",
              board,
              idHash)
          > 0;
    }
    StoredResume resume = stored.get();
    Document document = resume.document(tx);
    Privacy privacy = resume.choice().privacy();
    tx.update(
        """
        INSERT INTO erasures (board, external_id_hash, erased_at, lapsed, visibility, blocked_domains) VALUES (?, ?, ?, ?, ?, ?)
        ON CONFLICT (board, external_id_hash) DO UPDATE SET (erased_at, lapsed, visibility, blocked_domains) =
          (excluded.erased_at, excluded.lapsed, excluded.visibility, excluded.blocked_domains)
        """,
        board,
        idHash,
        // The consent that came with the erased copy revives nothing, even if the board's clock is
        // fast.
        document.meta().consentedAt().filter(now::isBefore).orElse(now),
        lapsed,
        privacy.visibility().label(),
        privacy.blockedDomains());
    tx.exists(
        "SELECT erase_resume_events(?, ?)",
        Secrets.resumeKey(board, externalId),
        Log.correlationId());
    Optional<String> email = document.email();
    if (!lapsed && email.isPresent()) {
      tx.exists(
          "SELECT erase_subscriber(?, ?) WHERE NOT EXISTS (SELECT FROM resumes WHERE candidate_id = ? AND board = ? AND id <> ?)",
          email,
          board,
          resume.candidateId(),
          board,
          resume.id());
    }
    remove(resume, document.identity(), !lapsed, now);
    return true;
  }

  /** Deletes a résumé with its unlocks. Its choice of privacy stays with its person. */
  void remove(StoredResume resume, Identity identity, boolean alert, Instant now) {
    candidates.lock(resume.candidateId());
    tx.exists("SELECT announce_erasure(?, ?)", resume.id(), resume.candidateId());
    UUID person = people.unite(identity.marks(), List.of(resume.personId()));
    tx.update("DELETE FROM resumes WHERE id = ?", resume.id());
    people.leave(person, resume.candidateId(), identity.name(), resume.choice().privacy(), now);
    candidates.refresh(
        person,
        Map.of(),
        alert ? Candidates.News.CONTENT_OR_PRIVACY : Candidates.News.CONTENT,
        Optional.of(resume.candidateId()));
    people.forgetIfGone(person);
  }

  /** The choice that a résumé which is not stored starts from, or empty if it may not be stored. */
  Optional<Choice> admit(String board, String externalId, Meta meta, Instant now) {
    Optional<Optional<Choice>> erased =
        tx.first(
            "SELECT erased_at < ? OR (lapsed AND erased_at < ?) AS revived, visibility, blocked_domains FROM erasures WHERE board = ? AND external_id_hash = ?",
            row ->
                row.flag("revived")
                    ? Optional.of(new Choice(Privacy.of(row), Set.copyOf(Meta.PRIVACY)))
                    : Optional.empty(),
            meta.consentedAt().orElse(Instant.EPOCH),
            meta.lastActiveAt().orElse(now),
            board,
            Secrets.hash(externalId));
    if (erased.filter(Optional::isPresent).isPresent()) {
      tx.exists("SELECT keep_events(?)", Secrets.resumeKey(board, externalId));
    }
    return erased.orElse(Optional.of(Choice.NONE));
  }
}
