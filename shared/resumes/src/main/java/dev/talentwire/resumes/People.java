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
        tx.statement(
                """
            SELECT DISTINCT person_id FROM person_marks m
            WHERE mark = ANY (:marks::uuid[])
              AND NOT EXISTS (SELECT FROM resumes WHERE person_id = m.person_id OFFSET :maxResumes - 1)
            """)
            .bind("marks", marks)
            .bind("maxResumes", MAX_RESUMES)
            .list(row -> row.uuid("person_id")));
    UUID person = ids.isEmpty() ? UUID.randomUUID() : ids.first();
    for (UUID other : ids.tailSet(person, false)) {
      tx.statement(
              """
          WITH moved_resumes AS (UPDATE resumes SET person_id = :personId WHERE person_id = :otherId),
               moved_marks AS (UPDATE person_marks SET person_id = :personId WHERE person_id = :otherId)
          UPDATE left_choices SET person_id = :personId WHERE person_id = :otherId
          """)
          .bind("personId", person)
          .bind("otherId", other)
          .update();
    }
    tx.statement(
            """
            INSERT INTO person_marks (mark, person_id) SELECT unnest(:marks::uuid[]), :personId
            ON CONFLICT DO NOTHING
            """)
        .bind("marks", marks)
        .bind("personId", person)
        .update();
    return person;
  }

  /** The strictest of all that the person has chosen, leaving out at most one résumé. */
  Privacy privacyOf(UUID person, Optional<UUID> apartFrom) {
    return tx
        .statement(
            """
            SELECT visibility, blocked_domains FROM resumes WHERE person_id = :personId AND id IS DISTINCT FROM :apartFrom
            UNION SELECT visibility, blocked_domains FROM left_choices WHERE person_id = :personId
            """)
        .bind("personId", person)
        .bind("apartFrom", apartFrom)
        .list(Privacy::of)
        .stream()
        .reduce(Privacy.OPEN, Privacy::and);
  }

  /** Lets a choice outlive the résumé on which it was made, and notes who may lift it. */
  void leave(UUID person, UUID candidate, PersonName name, Privacy choice, Instant at) {
    if (!choice.equals(Privacy.OPEN)) {
      UUID id = UUID.randomUUID();
      tx.statement(
              """
          INSERT INTO left_choices (id, person_id, visibility, blocked_domains, left_at, name_hashes, resumes_beside)
          VALUES (:id, :personId, :visibility, :blockedDomains, :leftAt, :nameHashes,
                  ARRAY(SELECT id FROM resumes WHERE candidate_id = :candidateId))
          """)
          .bind("id", id)
          .bind("personId", person)
          .bindAll(choice.parameters())
          .bind("leftAt", at)
          .bind("nameHashes", hashes(id, name))
          .bind("candidateId", candidate)
          .update();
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
        tx.statement(
                "SELECT *, :resumeId = ANY (resumes_beside) AS was_beside FROM left_choices WHERE person_id = :personId")
            .bind("resumeId", resume)
            .bind("personId", person)
            .list(
                row ->
                    new Left(
                        row.uuid("id"),
                        Privacy.of(row),
                        row.instant("left_at"),
                        Set.copyOf(row.texts("name_hashes")),
                        row.flag("was_beside")))) {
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
        tx.statement("DELETE FROM left_choices WHERE id = :id").bind("id", left.id()).update();
      } else if (!rest.equals(left.privacy())) {
        tx.statement(
                "UPDATE left_choices SET visibility = :visibility, blocked_domains = :blockedDomains WHERE id = :id")
            .bindAll(rest.parameters())
            .bind("id", left.id())
            .update();
      }
    }
  }

  /**
   * Of someone without a résumé we keep only a choice to hide, and the hashes that it takes to
   * honour it.
   */
  void forgetIfGone(UUID person) {
    if (!tx.statement(
            """
        SELECT FROM resumes WHERE person_id = :personId
        UNION SELECT FROM left_choices JOIN person_marks USING (person_id) WHERE person_id = :personId
        """)
        .bind("personId", person)
        .exists()) {
      tx.statement("DELETE FROM left_choices WHERE person_id = :personId")
          .bind("personId", person)
          .update();
      tx.statement("DELETE FROM person_marks WHERE person_id = :personId")
          .bind("personId", person)
          .update();
    }
  }

  private static Set<String> hashes(UUID salt, PersonName name) {
    return name.words().stream()
        .filter(word -> word.length() > 1 || word.charAt(0) >= '\u0e00')
        .map(word -> Secrets.hash(salt + word))
        .collect(Collectors.toSet());
  }
}
