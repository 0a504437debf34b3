package dev.talentwire.resumes;

import dev.talentwire.postgres.Sql;
import dev.talentwire.query.Analyser;
import dev.talentwire.runtime.Json;
import dev.talentwire.runtime.Log;
import dev.talentwire.runtime.Problem;
import dev.talentwire.runtime.Secrets;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Sorts résumés into candidates, and derives each from its newest résumé under its person's
 * privacy.
 */
final class Candidates {
  private final Sql tx;
  private final long openBatch;

  /** Which changes make a candidate new for alerts. */
  enum News {
    NOBODY,
    CONTENT,
    CONTENT_OR_PRIVACY
  }

  /**
   * The candidate that a résumé with this key belongs to, and their person if they exist already.
   */
  record Place(UUID candidateId, Optional<String> key, Optional<UUID> personId) {
    /** The people who become one when a résumé of this person comes here. */
    List<UUID> withPerson(Optional<UUID> arriving) {
      return Stream.of(arriving, personId).flatMap(Optional::stream).toList();
    }
  }

  private record Resume(
      UUID id,
      UUID candidateId,
      String contentHash,
      Instant modifiedAt,
      boolean unannounced,
      Optional<String> storedFingerprint) {
    /** Changes when the candidate has to be derived again. */
    String fingerprint(Privacy privacy) {
      return Secrets.hash(
          contentHash + privacy.visibility().label() + String.join(",", privacy.blockedDomains()));
    }
  }

  private record Before(String fingerprint, Privacy privacy, long version) {}

  Candidates(Sql tx, long openBatch) {
    this.tx = tx;
    this.openBatch = openBatch;
  }

  /** A candidate with one résumé keeps their id when its name or address changes. */
  Place placeFor(Optional<String> key, Optional<UUID> present) {
    // The lock waits for any debit, so that a payment covers a résumé either itself or through
    // cover().
    Optional<Place> keyed =
        tx.first(
            """
            SELECT id, (SELECT person_id FROM resumes WHERE candidate_id = c.id LIMIT 1) AS person_id
            FROM candidates c WHERE identity_key = ? FOR UPDATE
            """,
            row -> new Place(row.uuid("id"), key, row.optional("person_id", UUID.class)),
            key);
    if (keyed.isPresent()
        && present.filter(id -> !id.equals(keyed.get().candidateId())).isEmpty()) {
      return keyed.get();
    }
    present.ifPresent(this::lock);
    return keyed.orElseGet(
        () ->
            new Place(
                present
                    .filter(
                        id -> !tx.exists("SELECT FROM resumes WHERE candidate_id = ? OFFSET 1", id))
                    .orElseGet(UUID::randomUUID),
                key,
                Optional.empty()));
  }

  /** Waits for any debit of the candidate, and holds off the next. */
  void lock(UUID id) {
    tx.exists("SELECT FROM candidates WHERE id = ? FOR UPDATE", id);
  }

  /** Puts a stored résumé in its place. Its unlocks go along, and cover no other résumé there. */
  void move(UUID resumeId, Place place, UUID person) {
    tx.first(
            """
            UPDATE resumes r SET candidate_id = ?, person_id = ?, joined_at = clock_timestamp() FROM resumes old
            WHERE r.id = ? AND old.id = r.id AND old.candidate_id <> ? RETURNING old.candidate_id
            """,
            row -> row.uuid("candidate_id"),
            place.candidateId(),
            person,
            resumeId,
            place.candidateId())
        .ifPresent(left -> tx.exists("SELECT follow_candidate(?, ?)", left, place.candidateId()));
    cover(resumeId, place);
  }

  /** Gives a résumé the unlocks that were paid for under its name and address. */
  void cover(UUID resumeId, Place place) {
    place
        .key()
        .ifPresent(
            key -> tx.exists("SELECT cover_resume(?, ?, ?)", resumeId, place.candidateId(), key));
  }

  /**
   * Brings all of a person's candidates in line with their résumés, of which some may be {@code
   * read} already, and deletes the candidate that a résumé has {@code left} if no other remains.
   */
  void refresh(UUID person, Map<UUID, Document> read, News news, Optional<UUID> left) {
    List<Resume> resumes =
        tx.list(
            """
            SELECT id, candidate_id, content_hash, modified_at, unannounced,
                   (SELECT fingerprint FROM candidates WHERE id = candidate_id) AS fingerprint
            FROM resumes WHERE person_id = ? ORDER BY modified_at DESC, id
            """,
            row ->
                new Resume(
                    row.uuid("id"),
                    row.uuid("candidate_id"),
                    row.text("content_hash"),
                    row.instant("modified_at"),
                    row.flag("unannounced"),
                    row.optionalText("fingerprint")),
            person);
    Privacy privacy = new People(tx).privacyOf(person, Optional.empty());
    var newest = new LinkedHashMap<UUID, Resume>();
    resumes.forEach(resume -> newest.putIfAbsent(resume.candidateId(), resume));
    // First the one that was left, which may still hold the key that another is about to take.
    left.ifPresent(
        id ->
            Optional.ofNullable(newest.remove(id))
                .ifPresentOrElse(
                    resume -> derive(resume, privacy, read, news), () -> deleteIfEmpty(id)));
    Set<UUID> written =
        resumes.stream()
            .filter(resume -> read.containsKey(resume.id()))
            .map(Resume::candidateId)
            .collect(Collectors.toSet());
    newest.values().stream()
        .filter(
            resume ->
                written.contains(resume.candidateId())
                    || !resume.storedFingerprint().equals(Optional.of(resume.fingerprint(privacy))))
        .forEach(resume -> derive(resume, privacy, read, news));
  }

  void deleteIfEmpty(UUID id) {
    if (tx.update(
            "DELETE FROM candidates c WHERE id = ? AND NOT EXISTS (SELECT FROM resumes WHERE candidate_id = c.id)",
            id)
        > 0) {
      tx.exists("SELECT forget_candidate(?)", id);
    }
  }

  /**
   * A candidate joins the open batch when content comes to stand that no alert has seen, or when
   * their privacy changes. Two copies that merely take turns are not new.
   */
  private void derive(Resume newest, Privacy privacy, Map<UUID, Document> read, News news) {
    String fingerprint = newest.fingerprint(privacy);
    Optional<Before> before =
        tx.first(
            """
            WITH announced AS (UPDATE resumes SET unannounced = false WHERE id = ? AND unannounced)
            UPDATE candidates SET resume_id = ?, modified_at = ? WHERE id = ?
            RETURNING fingerprint, visibility, blocked_domains, analyser_version
            """,
            row ->
                new Before(
                    row.text("fingerprint"), Privacy.of(row), row.number("analyser_version")),
            newest.id(),
            newest.id(),
            newest.modifiedAt(),
            newest.candidateId());
    boolean same = before.filter(stored -> stored.fingerprint().equals(fingerprint)).isPresent();
    if (same && before.orElseThrow().version() >= Analyser.VERSION) {
      return;
    }
    Document document =
        Optional.ofNullable(read.get(newest.id()))
            .orElseGet(() -> StoredResume.documentOf(tx, newest.id()));
    boolean otherPrivacy = before.filter(stored -> !stored.privacy().equals(privacy)).isPresent();
    write(
        newest,
        document,
        privacy,
        fingerprint,
        !same
            && news != News.NOBODY
            && (newest.unannounced() || (news == News.CONTENT_OR_PRIVACY && otherPrivacy)));
  }

  private void write(
      Resume newest, Document document, Privacy privacy, String fingerprint, boolean alert) {
    Optional<Profile> shown = shownProfile(newest, document, privacy);
    Profile profile = shown.orElse(Profile.BLANK);
    tx.update(
        """
        WITH candidate AS (
          INSERT INTO candidates (id, identity_key, resume_id, visibility, blocked_domains, fingerprint,
                                  modified_at, card, masked_resume, vector, analyser_version, country, city, lat, lon,
                                  regions, languages, skills, past_days, working_since, yearly_salary, currency, email)
          -- While the sweep regroups a candidate's résumés one by one, another candidate may hold the key.
          SELECT ?, (SELECT key FROM (SELECT ?::text AS key) wanted
                     WHERE NOT EXISTS (SELECT FROM candidates c WHERE c.identity_key = key AND c.id <> ?)),
                 ?, ?, ?, ?, ?, ?::json, ?::json, ?::tsvector, ?, country, city, lat, lon,
                 regions, languages, skills, past_days, working_since, yearly_salary, currency, email
          FROM json_populate_record(NULL::candidates, ?::json)
          ON CONFLICT (id) DO UPDATE
          SET (identity_key, resume_id, visibility, blocked_domains, fingerprint, modified_at, card,
               masked_resume, vector, analyser_version, country, city, lat, lon, regions, languages,
               skills, past_days, working_since, yearly_salary, currency, email) =
            (excluded.identity_key, excluded.resume_id, excluded.visibility, excluded.blocked_domains,
               excluded.fingerprint, excluded.modified_at, excluded.card, excluded.masked_resume,
               excluded.vector, excluded.analyser_version, excluded.country, excluded.city,
               excluded.lat, excluded.lon, excluded.regions, excluded.languages, excluded.skills,
               excluded.past_days, excluded.working_since, excluded.yearly_salary, excluded.currency, excluded.email)
          RETURNING id, vector)
        INSERT INTO changes (batch, candidate_id, vector)
        SELECT batch, id, vector
        FROM candidate,
             LATERAL (SELECT batch FROM changes WHERE candidate_id = id UNION SELECT ? WHERE ?) batches
        ON CONFLICT (batch, candidate_id) DO UPDATE SET vector = excluded.vector
        """,
        newest.candidateId(),
        document.identity().key(),
        newest.candidateId(),
        newest.id(),
        (shown.isPresent() ? privacy.visibility() : Privacy.Visibility.HIDDEN).label(),
        privacy.blockedDomains(),
        fingerprint,
        newest.modifiedAt(),
        Json.write(profile.card()),
        Json.write(profile.maskedResume()),
        profile.vector().literal(),
        Analyser.VERSION,
        Json.write(profile.facts().columns()),
        openBatch,
        alert);
  }

  /**
   * Empty for a résumé that cannot be masked: it has no name, or was stored before a limit that it
   * passes.
   */
  private static Optional<Profile> shownProfile(Resume resume, Document document, Privacy privacy) {
    try {
      return document.hasName() ? Optional.of(document.profile(privacy)) : Optional.empty();
    } catch (Problem refusedNow) {
      Log.error(
          "resume kept out of search",
          Map.of("candidateId", resume.candidateId(), "cause", refusedNow.detail()),
          null);
      return Optional.empty();
    }
  }
}
