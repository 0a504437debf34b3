package dev.talentwire.resumes;

import dev.talentwire.postgres.Sql;
import dev.talentwire.runtime.Secrets;
import java.time.Instant;
import java.util.Collection;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Collectors;

/**
 * Groups the résumés that may be one person's, which is all that it takes for a choice of privacy
 * to hold for them all. It also keeps the choices of résumés that are gone.
 */
record People(Sql tx) {
  /**
   * So many résumés share a stand-in that we do not know, not a person. Their marks link no more.
   */
  private static final int MAX_RESUMES = 50;

  private record Left(
      UUID id, Privacy privacy, Instant at, Set<String> nameHashes, boolean wasBeside) {}

  /** The one person whom these marks and these known people are from now on. */
  UUID unite(Set<UUID> marks, Collection<UUID> known) {
    var ids = new TreeSet<>(known);
    ids.addAll(
        tx.list(
            """
            SELECT DISTINCT person_id FROM person_marks m
            WHERE mark = ANY (?::uuid[]) AND NOT EXISTS (SELECT FROM resumes WHERE person_id = m.person_id OFFSET ?)
            """,
            row -> row.uuid("person_id"),
            marks,
            MAX_RESUMES - 1));
    UUID person = ids.isEmpty() ? UUID.randomUUID() : ids.first();
    for (UUID other : ids.tailSet(person, false)) {
      tx.update("UPDATE resumes SET person_id = ? WHERE person_id = ?", person, other);
      tx.update("UPDATE person_marks SET person_id = ? WHERE person_id = ?", person, other);
      tx.update("UPDATE left_choices SET person_id = ? WHERE person_id = ?", person, other);
    }
    tx.update(
        "INSERT INTO person_marks (mark, person_id) SELECT unnest(?::uuid[]), ? ON CONFLICT DO NOTHING",
        marks,
        person);
    return person;
  }

  /** The strictest of all that the person has chosen, leaving out at most one résumé. */
  Privacy privacyOf(UUID person, Optional<UUID> apartFrom) {
    return tx
        .list(
            """
            SELECT visibility, blocked_domains FROM resumes WHERE person_id = ? AND id IS DISTINCT FROM ?
            UNION SELECT visibility, blocked_domains FROM left_choices WHERE person_id = ?
            """,
            Privacy::of,
            person,
            apartFrom,
            person)
        .stream()
        .reduce(Privacy.OPEN, Privacy::and);
  }

  /** Lets a choice outlive the résumé on which it was made, and notes who may lift it. */
  void leave(UUID person, UUID candidate, PersonName name, Privacy choice, Instant at) {
    if (!choice.equals(Privacy.OPEN)) {
      UUID id = UUID.randomUUID();
      tx.update(
          """
          INSERT INTO left_choices (id, person_id, visibility, blocked_domains, left_at, name_hashes, resumes_beside)
          VALUES (?, ?, ?, ?, ?, ?, ARRAY(SELECT id FROM resumes WHERE candidate_id = ?))
          """,
          id,
          person,
          choice.visibility().label(),
          choice.blockedDomains(),
          at,
          hashes(id, name),
          candidate);
    }
  }

  /**
   * Lifts as much of what was left as a résumé now chooses to. A person can be two people who share
   * an address, so it takes the same name, or a résumé of the same candidate.
   */
  void reconsider(UUID person, UUID resume, Choice before, Document document, Instant now) {
    if (document.meta().stated().isEmpty()) {
      return;
    }
    for (Left left :
        tx.list(
            "SELECT *, ? = ANY (resumes_beside) AS was_beside FROM left_choices WHERE person_id = ?",
            row ->
                new Left(
                    row.uuid("id"),
                    Privacy.of(row),
                    row.instant("left_at"),
                    Set.copyOf(row.texts("name_hashes")),
                    row.flag("was_beside")),
            resume,
            person)) {
      Set<String> own = hashes(left.id(), document.identity().name());
      boolean sameName =
          own.equals(left.nameHashes())
              || (Math.min(own.size(), left.nameHashes().size()) > 1
                  && (own.containsAll(left.nameHashes()) || left.nameHashes().containsAll(own)));
      Privacy rest =
          sameName || left.wasBeside()
              ? before.lifting(left.privacy(), left.at(), document.meta(), now)
              : left.privacy();
      if (rest.equals(Privacy.OPEN)) {
        tx.update("DELETE FROM left_choices WHERE id = ?", left.id());
      } else if (!rest.equals(left.privacy())) {
        tx.update(
            "UPDATE left_choices SET visibility = ?, blocked_domains = ? WHERE id = ?",
            rest.visibility().label(),
            rest.blockedDomains(),
            left.id());
      }
    }
  }

  /**
   * Of someone without a résumé we keep only a choice to hide, and the hashes that it takes to
   * honour it.
   */
  void forgetIfGone(UUID person) {
    if (!tx.exists(
        """
        SELECT FROM resumes WHERE person_id = ?
        UNION SELECT FROM left_choices JOIN person_marks USING (person_id) WHERE person_id = ?
        """,
        person,
        person)) {
      tx.update("DELETE FROM left_choices WHERE person_id = ?", person);
      tx.update("DELETE FROM person_marks WHERE person_id = ?", person);
    }
  }

  private static Set<String> hashes(UUID salt, PersonName name) {
    return name.words().stream()
        .filter(word -> word.length() > 1 || word.charAt(0) >= '\u0e00')
        .map(word -> Secrets.hash(salt + word))
        .collect(Collectors.toSet());
  }
}
