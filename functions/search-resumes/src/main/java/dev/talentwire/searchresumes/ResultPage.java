package dev.talentwire.searchresumes;

import dev.talentwire.postgres.Row;
import dev.talentwire.postgres.Sql;
import dev.talentwire.ranking.Order;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/**
 * The total, the facets and one page of hits, read in one statement. Paging goes by score, time and
 * id, so it neither skips nor repeats.
 */
record ResultPage(long total, Optional<String> facets, List<Hit> hits) {
  private static final int MAX_FACET_VALUES = 20;

  /** Larger masked résumés are read one at a time, to bound the heap. */
  private static final int INLINE_RESUME_BYTES = 20_000;

  /** A hit's place in the order. */
  record Position(double score, Instant modifiedAt, UUID id) {
    static final Position TOP =
        new Position(Double.POSITIVE_INFINITY, Instant.EPOCH, new UUID(0, 0));
  }

  record Hit(
      Position position,
      boolean unlocked,
      Optional<Integer> years,
      String card,
      Optional<String> maskedResume) {}

  /**
   * Every match is scored by its traits, which lie in its row. Whole texts are fetched and scored
   * only for a page that reaches those whose traits say nothing. OFFSET 0 keeps the planner from
   * merging that subquery, which would compute each score twice. With no hit it still gives a row.
   */
  private static final String STATEMENT =
      """
        WITH matches AS MATERIALIZED (
          SELECT id, modified_at, vector, %2$s AS score,
                 CASE WHEN :withFacets THEN country END AS country, CASE WHEN :withFacets THEN city END AS city,
                 CASE WHEN :withFacets THEN skills END AS skills, CASE WHEN :withFacets THEN years END AS years
          FROM (%1$s) found),
        by_traits AS MATERIALIZED (
          SELECT id, modified_at, score FROM matches
          WHERE score > 0 AND (score, modified_at, id) < (:afterScore, :afterTime, :afterId)
          ORDER BY score DESC, modified_at DESC, id DESC LIMIT :limit),
        by_mentions AS (
          SELECT * FROM (SELECT id, modified_at, -1 / (1 + %3$s) AS score FROM matches WHERE score = 0 OFFSET 0) scored
          WHERE (score, modified_at, id) < (:afterScore, :afterTime, :afterId)
          ORDER BY score DESC, modified_at DESC, id DESC LIMIT :limit - (SELECT count(*) FROM by_traits)),
        page AS (TABLE by_traits UNION ALL TABLE by_mentions),
        countries AS (
          SELECT country AS value, count(*) FROM matches WHERE country IS NOT NULL
          GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT :facetValues),
        cities AS (
          SELECT city AS value, country, count(*) FROM matches WHERE city IS NOT NULL
          GROUP BY 1, 2 ORDER BY 3 DESC, 1 LIMIT :facetValues),
        skills AS (
          SELECT (array_agg(skill ORDER BY count DESC, skill))[1] AS value, sum(count) AS count
          FROM (SELECT skill, count(*) FROM (SELECT unnest(skills) AS skill FROM matches) s GROUP BY 1) spellings
          GROUP BY lower(skill) ORDER BY 2 DESC, 1 LIMIT :facetValues),
        experience AS (
          SELECT (ARRAY['0-2', '3-5', '6-10', '11+'])[band] AS value, count
          FROM (SELECT width_bucket(years, ARRAY[0, 3, 6, 11]) AS band, count(*) FROM matches
                WHERE years IS NOT NULL GROUP BY 1) bands ORDER BY band),
        counted AS MATERIALIZED (
          SELECT count(*) AS total, CASE WHEN :withFacets THEN json_build_object(
            'countries', ARRAY(SELECT to_json(f) FROM countries f),
            'cities', ARRAY(SELECT to_json(f) FROM cities f),
            'skills', ARRAY(SELECT to_json(f) FROM skills f),
            'experience', ARRAY(SELECT to_json(f) FROM experience f)) END AS facets
          FROM matches)
        SELECT total, facets, page.id, score, page.modified_at, unlocked, years, card,
               CASE WHEN octet_length(masked_resume::text) <= :maxInlineBytes THEN masked_resume END AS masked_resume
        FROM counted
        LEFT JOIN (page JOIN visible_candidates v ON v.id = page.id AND v.account_id = :accountId) ON true
        ORDER BY score DESC, page.modified_at DESC, page.id DESC
        """;

  static ResultPage read(
      Sql sql, Matches matches, Order order, Position after, int limit, boolean withFacets) {
    List<ResultPage> rows =
        sql.statement(
                STATEMENT.formatted(
                    matches.sql(),
                    order.byTraits().sql("traits"),
                    order.byMentions().sql("vector")))
            .bindAll(matches.parameters())
            .bindAll(order.byTraits().parameters("traits"))
            .bindAll(order.byMentions().parameters("vector"))
            .bind("withFacets", withFacets)
            .bind("afterScore", after.score())
            .bind("afterTime", after.modifiedAt())
            .bind("afterId", after.id())
            .bind("limit", limit)
            .bind("facetValues", MAX_FACET_VALUES)
            .bind("maxInlineBytes", INLINE_RESUME_BYTES)
            .search(
                row ->
                    new ResultPage(
                        row.number("total"),
                        row.optionalText("facets"),
                        hit(row).stream().toList()));
    return new ResultPage(
        rows.get(0).total(),
        rows.get(0).facets(),
        rows.stream().flatMap(row -> row.hits().stream()).toList());
  }

  private static Optional<Hit> hit(Row row) {
    return row.optional("score", Double.class)
        .map(
            score ->
                new Hit(
                    new Position(score, row.instant("modified_at"), row.uuid("id")),
                    row.flag("unlocked"),
                    row.optional("years", Integer.class),
                    row.text("card"),
                    row.optionalText("masked_resume")));
  }
}
