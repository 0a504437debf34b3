package dev.talentwire.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.talentwire.runtime.Json;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The résumés that cost most to read, mask and index. Their ids are below 0, so that they can be
 * cleared.
 */
record LargestResumes(Lab lab) {
  /** In the headline of each, for searches to find them by. */
  static final String WORD = "Longwinded";

  private static final int MAX_TEXT_LENGTH = 149_000;
  private static final int MAX_BYTES = 1024 * 1024 - 100;

  /** A little over a page of the longest stays stored. */
  void run() {
    var boards = new Crowd(lab, "ingest-resume", lab.board.credential());
    boards.post(
        "/resumes/batch?alert=false",
        200,
        1,
        batch -> lines(10 * batch, 10, LargestResumes::largest));
    boards.post(
        "/resumes/batch?alert=false",
        200,
        1,
        batch -> lines(1000 + 500 * batch, 500, LargestResumes::fullOfWarnings));
    // Singles and a batch have their own room, so they can come together.
    CompletableFuture<Void> batch =
        CompletableFuture.runAsync(
            () ->
                lab.board
                    .send("POST", "/resumes/batch", lines(80, 10, LargestResumes::largest))
                    .ok());
    boards.put(n -> "/resumes/-" + (100 + n), 201, 3, n -> Json.write(largest(100 + n)));
    batch.join();
    boards.put(
        n -> "/resumes/-" + (100 + n),
        200,
        1,
        n -> Json.write(with(longest(100 + n), "meta", Map.of("visibility", "confidential"))));
    boards.put(n -> "/resumes/-1", 413, 1, n -> "{\"work\":[" + "{},".repeat(340_000) + "{}]}");
    boards.get("/resumes/-1", 3);
  }

  void clear() {
    lab.execute(
        """
        WITH gone AS (DELETE FROM resumes WHERE external_id::int < 0 RETURNING candidate_id, person_id),
             marks AS (DELETE FROM person_marks WHERE person_id IN (SELECT person_id FROM gone))
        DELETE FROM candidates WHERE id IN (SELECT candidate_id FROM gone)
        """);
  }

  private static String lines(int first, int count, IntFunction<Map<String, Object>> resumes) {
    return IntStream.rangeClosed(first + 1, first + count)
        .mapToObj(
            n -> Json.write(Map.of("externalId", Integer.toString(-n), "resume", resumes.apply(n))))
        .collect(Collectors.joining("\n"));
  }

  /** The most text, the most values, and a picture that fills the rest. */
  private static Map<String, Object> largest(int number) {
    Map<String, Object> resume =
        with(longest(number), "extra", Collections.nCopies(19_900, Map.of()));
    return with(
        resume, "picture", "A".repeat(MAX_BYTES - Json.write(resume).getBytes(UTF_8).length));
  }

  /** In turn: prose, Chinese with a word a character, one word over and over, and dense markup. */
  private static Map<String, Object> longest(int number) {
    String text =
        switch (number % 4) {
          case 0 ->
              "é工 "
                  + IntStream.range(0, 15_000)
                      .mapToObj(Corpus::query)
                      .collect(Collectors.joining(" "));
          case 1 ->
              new Random(number)
                  .ints(MAX_TEXT_LENGTH, 0x4e00, 0x4e00 + 1500)
                  .mapToObj(Character::toString)
                  .collect(Collectors.joining());
          case 2 -> "ж ".repeat(MAX_TEXT_LENGTH / 2);
          default -> "<p a=1>ж".repeat(MAX_TEXT_LENGTH / 2);
        };
    String summary =
        number % 4 == 0 ? text.substring(0, Math.min(text.length(), MAX_TEXT_LENGTH)) : text;
    return Map.of(
        "basics",
        Map.of(
            "name",
            "Иван 王伟 Sample",
            "email",
            number + "@large.example",
            "label",
            WORD,
            "summary",
            summary));
  }

  private static Map<String, Object> fullOfWarnings(int number) {
    var resume =
        new HashMap<String, Object>(Map.of("basics", Map.of("name", "Ann Sample " + number)));
    IntStream.range(0, 90).forEach(n -> resume.put("工" + "k".repeat(190) + n, 1));
    return resume;
  }

  private static Map<String, Object> with(Map<String, Object> resume, String field, Object value) {
    var more = new HashMap<>(resume);
    more.put(field, value);
    return more;
  }
}
