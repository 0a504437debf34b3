package dev.talentwire.bench;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.IntStream;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyManager;

/** Bulk loading through the API, beside COPY of the very rows that it made into the same tables. */
record Loading(Lab lab) {
  private static final int FIRST = 9_000_000;
  private static final int COUNT = 5000;
  private static final String RESUMES = "SELECT * FROM resumes WHERE external_id::int >= " + FIRST;
  private static final String CANDIDATES =
      "SELECT * FROM candidates WHERE id IN (SELECT candidate_id FROM (" + RESUMES + ") r)";

  List<Figure> run(int repeats) {
    List<String> batches =
        IntStream.range(0, COUNT / Shelf.BATCH)
            .mapToObj(i -> Shelf.lines(FIRST + i * Shelf.BATCH))
            .toList();
    return List.of(
        Figure.interleaved(
            "Bulk loading of résumés",
            "/s",
            1 / 3.0,
            repeats,
            () ->
                COUNT
                    / Figure.seconds(
                        () ->
                            Load.of(
                                lab.url("ingest-resume", "/resumes/batch?alert=false"),
                                lab.board.credential(),
                                2,
                                200,
                                Load.times(batches.size()),
                                batches::get)),
            this::copy));
  }

  private double copy() {
    try (Connection connection = DriverManager.getConnection(lab.stack.jdbcUrl())) {
      CopyManager copier = connection.unwrap(PGConnection.class).getCopyAPI();
      var candidates = new ByteArrayOutputStream();
      var resumes = new ByteArrayOutputStream();
      Figure.requireSame(
          "the rows stored",
          copier.copyOut("COPY (" + CANDIDATES + ") TO STDOUT", candidates),
          (long) COUNT);
      copier.copyOut("COPY (" + RESUMES + ") TO STDOUT", resumes);
      clear();
      long start = System.nanoTime();
      copier.copyIn(
          "COPY candidates FROM STDIN", new ByteArrayInputStream(candidates.toByteArray()));
      copier.copyIn("COPY resumes FROM STDIN", new ByteArrayInputStream(resumes.toByteArray()));
      double perSecond = COUNT * 1e9 / (System.nanoTime() - start);
      clear();
      return perSecond;
    } catch (SQLException | IOException e) {
      throw new IllegalStateException(e);
    }
  }

  private void clear() {
    lab.execute(
        "WITH gone AS (DELETE FROM resumes WHERE external_id::int >= %d RETURNING candidate_id) DELETE FROM candidates WHERE id IN (SELECT candidate_id FROM gone)"
            .formatted(FIRST));
    lab.execute("SELECT gin_clean_pending_list('candidates_traits_idx')");
  }
}
