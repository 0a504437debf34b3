package dev.talentwire.bench;

import dev.talentwire.runtime.Json;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Fills the database with résumés: a week's worth through the API, and beyond that older copies of
 * those.
 */
record Shelf(Lab lab) {
  static final int PER_DAY = 5000;
  static final int BATCH = 500;

  /**
   * The first 5,000 changed on the day before this, the next 5,000 on the day before that, and so
   * on.
   */
  static final Instant RUN_TIME = Instant.parse("2026-01-08T00:00:00Z");

  private static final int DISTINCT = 7 * PER_DAY;

  /** Stores or deletes until there are this many. */
  void holdExactly(int count) {
    if (stored() == count) {
      return;
    }
    lab.execute(
        "DELETE FROM resumes WHERE external_id::int NOT BETWEEN 0 AND %d - 1; DELETE FROM candidates c WHERE NOT EXISTS (SELECT FROM resumes WHERE candidate_id = c.id)"
            .formatted(count));
    load(stored(), Math.min(count, DISTINCT));
    if (count > DISTINCT) {
      lab.execute(
          """
          SET maintenance_work_mem = '1GB';
          DROP INDEX candidates_vector_idx, candidates_traits_idx;
          ALTER TABLE candidates DISABLE TRIGGER merge_text_index;
          -- A table with the default storage would compress the traits, and the copies would stay so.
          CREATE TEMPORARY TABLE copies (LIKE candidates INCLUDING STORAGE);
          INSERT INTO copies SELECT c.* FROM generate_series(1, %1$d / %2$d), candidates c LIMIT %1$d - %2$d;
          ALTER TABLE copies ALTER id TYPE uuid USING gen_random_uuid(), ALTER identity_key TYPE text USING NULL,
            ALTER modified_at TYPE timestamptz USING modified_at - (7 + random() * 700) * interval '1 day';
          INSERT INTO candidates SELECT * FROM copies;
          ALTER TABLE candidates ENABLE TRIGGER merge_text_index;
          CREATE INDEX candidates_vector_idx ON candidates USING gin (vector);
          CREATE INDEX candidates_traits_idx ON candidates USING gin (traits)
          """
              .formatted(count, DISTINCT));
    }
    lab.execute("VACUUM ANALYZE candidates, resumes");
  }

  /** Sends the résumés of these numbers as a back catalogue, two batches at a time. */
  void load(int from, int to) {
    Load.of(
        lab.url("ingest-resume", "/resumes/batch?alert=false"),
        lab.board.credential(),
        2,
        200,
        Load.times((to - from) / BATCH),
        batch -> lines(from + batch * BATCH));
  }

  static String lines(int first) {
    return IntStream.range(first, first + BATCH)
        .mapToObj(
            number ->
                Json.write(
                    Map.of(
                        "externalId",
                        Integer.toString(number),
                        "resume",
                        Corpus.resume(
                            number,
                            RUN_TIME.minusMillis(
                                (number + 1L) * Duration.ofDays(1).toMillis() / PER_DAY)))))
        .collect(Collectors.joining("\n"));
  }

  int stored() {
    return Math.toIntExact(lab.number("SELECT count(*) AS n FROM candidates"));
  }
}
