package dev.talentwire.bench;

import dev.talentwire.stack.Http;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The first page of a search over HTTP, beside PostgreSQL's own parser, ranking and count over
 * JDBC.
 */
record Searching(Lab lab) {
  private static final int QUERIES = 200;

  List<Figure> run(int repeats, int stored) {
    Http recruiter =
        new Http(
            lab.url("search-resumes", "/"),
            lab.admin.employer("searcher").recruiter().credential());
    var totals = new HashMap<String, Long>();
    Function<Boolean, DoubleSupplier> ours =
        facets ->
            () ->
                p95(
                    totals,
                    query ->
                        Long.parseLong(
                            recruiter
                                .post(
                                    "/candidates/search", Map.of("query", query, "facets", facets))
                                .text("total")));
    DoubleSupplier baseline = () -> p95(totals, this::websearch);
    Figure.interleaved("Warming up", "ms", 0, 1, ours.apply(false), () -> 0);
    String work = String.format(Locale.ROOT, "First page of a search in %,d résumés, p95", stored);
    return List.of(
        Figure.interleaved(work, "ms", 1, repeats, ours.apply(false), baseline),
        new Figure(
            work + ", with facets", "ms", List.of(ours.apply(true).getAsDouble()), List.of(), 0),
        Figure.interleaved(
            "The same for like, without facets",
            "ms",
            0.5,
            repeats,
            () -> p95OfLike(recruiter),
            baseline));
  }

  private static double p95OfLike(Http recruiter) {
    var millis = new ArrayList<Double>();
    for (int i = 0; i < QUERIES; i++) {
      var body = Map.of("like", Corpus.like(i), "facets", false);
      millis.add(
          1000 * Figure.seconds(() -> recruiter.post("/candidates/search", body).text("total")));
    }
    return Figure.percentile(millis, 0.95);
  }

  private static double p95(Map<String, Long> totals, Function<String, Long> search) {
    return Figure.percentile(
        IntStream.range(0, QUERIES)
            .mapToObj(Corpus::query)
            .map(
                query ->
                    1000
                        * Figure.seconds(
                            () -> {
                              long total = search.apply(query);
                              Figure.requireSame(
                                  "the total for " + query,
                                  totals.computeIfAbsent(query, first -> total),
                                  total);
                            }))
            .toList(),
        0.95);
  }

  private long websearch(String query) {
    return lab.database
        .inLongTransaction(
            sql ->
                sql.statement(
                        """
        SELECT total, card FROM candidates JOIN (
          SELECT id, count(*) OVER () AS total FROM candidates, websearch_to_tsquery('simple', :query) query
          WHERE vector @@ query ORDER BY ts_rank(vector, query) DESC LIMIT 20) page USING (id)
        """)
                    .bind("query", query)
                    .first(row -> row.number("total")))
        .orElse(0L);
  }
}
