package dev.talentwire.resumes;

import dev.talentwire.postgres.Sql;
import dev.talentwire.query.Analyser;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/**
 * Brings a candidate that an older analyser wrote under today's rules of identity and masking. It
 * makes nobody new.
 */
record Regrouping(Sql tx, People people, Candidates candidates) {
  /**
   * Before an edit, so that it is not mistaken for a change of name. False if there was nothing to
   * do.
   */
  boolean ofOutdated(UUID candidate) {
    boolean outdated =
        tx.exists(
            "SELECT FROM candidates WHERE id = ? AND analyser_version < ?",
            candidate,
            Analyser.VERSION);
    if (outdated) {
      of(candidate);
    }
    return outdated;
  }

  void of(UUID candidate) {
    candidates.lock(candidate);
    for (StoredResume resume :
        tx.list(
            "SELECT "
                + StoredResume.COLUMNS
                + " FROM resumes WHERE candidate_id = ? ORDER BY modified_at, id",
            StoredResume::of,
            candidate)) {
      Document document = resume.document(tx);
      Optional<String> key = document.identity().key();
      tx.exists("SELECT rekey_candidate(?, ?)", candidate, key);
      // Its blocked domains may be spelt in more ways now, and this loop may have changed its
      // person.
      UUID known =
          tx.one(
              "UPDATE resumes SET blocked_domains = ? WHERE id = ? RETURNING person_id",
              row -> row.uuid("person_id"),
              document.meta().privacy(Privacy.OPEN).and(resume.choice().privacy()).blockedDomains(),
              resume.id());
      Candidates.Place place = candidates.placeFor(key, Optional.of(candidate));
      UUID person = people.unite(document.identity().marks(), place.withPerson(Optional.of(known)));
      candidates.move(resume.id(), place, person);
      candidates.refresh(
          person, Map.of(resume.id(), document), Candidates.News.NOBODY, Optional.of(candidate));
    }
    candidates.deleteIfEmpty(candidate);
  }
}
