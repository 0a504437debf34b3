package dev.talentwire.resumes;

import dev.talentwire.postgres.Sql;
import java.time.Instant;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;

/**
 * Groups the résumés that may be one person's, which is all that it takes for a choice of privacy
 * to hold for them all. It also keeps the choices of résumés that are gone.
 */
record People(Sql tx) {
  /** The one person whom these marks and these known people are from now on. */
  UUID unite(Set<UUID> marks, Collection<UUID> known) {
    var ids = new TreeSet<>(known);
    ids.addAll(
        tx.list(
            "SELECT DISTINCT person_id FROM person_marks WHERE mark = ANY (?::uuid[])",
            row -> row.uuid("person_id"),
            marks));
    UUID person = ids.isEmpty() ? UUID.randomUUID() : ids.first();
    for (UUID other : ids.tailSet(person, false)) {
      tx.update("UPDATE resumes SET person_id = ? WHERE person_id = ?", person, other);
      tx.update("UPDATE person_marks SET person_id = ? WHERE person_id = ?", person, other);
      tx.first(
              "DELETE FROM left_choices WHERE person_id = ? RETURNING *",
              row -> Map.entry(Privacy.of(row), row.instant("left_at")),
              other)
          .ifPresent(left -> leave(person, left.getKey(), left.getValue()));
    }
    tx.update(
        "INSERT INTO person_marks (mark, person_id) SELECT unnest(?::uuid[]), ? ON CONFLICT DO NOTHING",
        marks,
        person);
    return person;
  }

  /** The strictest of all that the person has chosen, but for one résumé. */
  Privacy privacyApartFrom(UUID person, UUID resume) {
    return tx
        .list(
            """
            SELECT visibility, blocked_domains FROM resumes WHERE person_id = ? AND id <> ?
            UNION SELECT visibility, blocked_domains FROM left_choices WHERE person_id = ?
            """,
            Privacy::of,
            person,
            resume,
            person)
        .stream()
        .reduce(Privacy.OPEN, Privacy::and);
  }

  /** Lets a choice outlive the résumé on which it was made. */
  void leave(UUID person, Privacy choice, Instant at) {
    if (!choice.equals(Privacy.OPEN)) {
      tx.update(
          """
          INSERT INTO left_choices AS l (person_id, visibility, blocked_domains, left_at) VALUES (?, ?, ?, ?)
          ON CONFLICT (person_id) DO UPDATE
          SET visibility = (SELECT v FROM unnest('{hidden,confidential,searchable}'::text[]) WITH ORDINALITY strict (v, place)
                            WHERE v IN (l.visibility, excluded.visibility) ORDER BY place LIMIT 1),
              blocked_domains = ARRAY(SELECT DISTINCT unnest(l.blocked_domains || excluded.blocked_domains)),
              left_at = greatest(l.left_at, excluded.left_at)
          """,
          person,
          choice.visibility().label(),
          choice.blockedDomains(),
          at);
    }
  }

  /** Lifts as much of what was left as the person has now chosen to. */
  void reconsider(UUID person, Choice before, Meta meta, Instant now) {
    if (meta.stated().isEmpty()) {
      return;
    }
    tx.first(
            "SELECT * FROM left_choices WHERE person_id = ?",
            row -> before.lifting(Privacy.of(row), row.instant("left_at"), meta, now),
            person)
        .ifPresent(
            rest ->
                tx.update(
                    "UPDATE left_choices SET visibility = ?, blocked_domains = ? WHERE person_id = ?",
                    rest.visibility().label(),
                    rest.blockedDomains(),
                    person));
  }

  /**
   * Of someone without a résumé we keep only a choice to hide, and the hashes that it takes to
   * honour it.
   */
  void forgetIfGone(UUID person) {
    tx.update(
        """
        WITH gone AS (SELECT ?::uuid AS id WHERE NOT EXISTS (SELECT FROM resumes WHERE person_id = ?)),
        needed AS (
          SELECT FROM left_choices l, gone WHERE l.person_id = gone.id AND (visibility <> 'searchable' OR blocked_domains <> '{}')
            AND EXISTS (SELECT FROM person_marks WHERE person_id = gone.id)),
        choices AS (DELETE FROM left_choices USING gone WHERE person_id = gone.id AND NOT EXISTS (SELECT FROM needed))
        DELETE FROM person_marks USING gone WHERE person_id = gone.id AND NOT EXISTS (SELECT FROM needed)
        """,
        person,
        person);
  }
}
