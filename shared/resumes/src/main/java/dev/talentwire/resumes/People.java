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
 * Groups the résumés that may be one person's, so that a choice of privacy on one holds for all. It
 * also keeps the left choices: those made on résumés that have been deleted.
 */
record People(Sql tx) {
  /**
   * A person with this many résumés is more likely a placeholder name or address that we do not
   * recognise, so no further résumé is linked to them by a mark.
   */
  private static final int MAX_RESUMES = 50;

  private record LeftChoice(
      UUID id, Privacy privacy, Instant at, Set<String> nameHashes, boolean wasBeside) {}

  /**
   * Merges the known people and all who have one of these marks, and gives the marks to the result.
   * Returns its id, which is new if there was nobody.
   */
  UUID mergeIntoOnePerson(Set<UUID> marks, Collection<UUID> known) {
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
  void keepLeftChoice(UUID person, UUID candidate, PersonName name, Privacy choice, Instant at) {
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
   * Loosens the person's left choices as far as this résumé's privacy fields ask. One person may
   * really be two people who share an address, so the résumé must have the same name as the deleted
   * one, or have belonged to the same candidate.
   */
  void liftLeftChoices(
      UUID person, UUID resume, PrivacyChoice before, Document document, Instant now) {
    if (document.meta().stated().isEmpty()) {
      return;
    }
    for (LeftChoice left :
        tx.statement(
                "SELECT *, :resumeId = ANY (resumes_beside) AS was_beside FROM left_choices WHERE person_id = :personId")
            .bind("resumeId", resume)
            .bind("personId", person)
            .list(
                row ->
                    new LeftChoice(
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
              ? before.remainderOfLeftChoice(left.privacy(), left.at(), document.meta(), now)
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
   * Deletes what is kept of a person who has no résumé, unless a left choice needs their marks to
   * recognise them again.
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
