package dev.talentwire.alerts;

import com.google.gson.JsonElement;
import dev.talentwire.postgres.Row;
import dev.talentwire.postgres.Sql;
import dev.talentwire.query.Aliases;
import dev.talentwire.query.TsQuery;
import dev.talentwire.runtime.Json;
import dev.talentwire.search.Criteria;
import dev.talentwire.search.Speller;
import dev.talentwire.search.Widening;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.UUID;

/** Finds a delivery's new candidates among the changes, and records them for its mail. */
public final class CandidateLists {
  private static final int MAX_SHOWN = 20;

  /** No variant starts after this, since other alerts wait for the connection. */
  private static final Duration WIDENING_TIME = Duration.ofSeconds(10);

  private CandidateLists() {}

  /** A candidate as a mail shows them. */
  record Candidate(UUID id, JsonElement card) {}

  /** One list of a mail: everyone in it, best first, and the few who are shown. */
  record Listing(
      String query, JsonElement filters, String relaxed, List<String> ids, List<Candidate> best) {
    long total() {
      return ids.size();
    }
  }

  /** Matches as the delivery's worker would, and gives how many it finds. */
  public static long count(Sql sql, Lease<SavedSearch> lease, Aliases aliases) {
    return find(sql, lease, aliases).stream().mapToLong(Listing::total).sum();
  }

  /** The search's own list, or its first few variants that each add somebody. */
  static List<Listing> find(Sql sql, Lease<SavedSearch> lease, Aliases aliases) {
    Criteria criteria = Criteria.stored(lease.owner().query(), lease.owner().filters());
    if (lease.stage() == Lease.Stage.MATCHING) {
      return match(sql, lease, new Widening.Variant(criteria, ""), aliases, List.of());
    }
    if (!sql.statement(
            "SELECT FROM changes WHERE batch > :coveredBatch AND batch <= :runBatch LIMIT 1")
        .bind("coveredBatch", lease.owner().coveredBatch())
        .bind("runBatch", lease.run().batch())
        .exists()) {
      return List.of();
    }
    long deadlineNanos = System.nanoTime() + WIDENING_TIME.toNanos();
    Iterator<Widening.Variant> variants =
        Widening.of(
                criteria,
                aliases,
                new Speller(sql, lease.owner().accountId(), aliases)::corrections)
            .iterator();
    var listings = new ArrayList<Listing>();
    while (listings.size() < Widening.OFFERED
        && variants.hasNext()
        && System.nanoTime() - deadlineNanos < 0) {
      List<String> alreadyFound =
          listings.stream().flatMap(listing -> listing.ids().stream()).toList();
      listings.addAll(match(sql, lease, variants.next(), aliases, alreadyFound));
    }
    return listings;
  }

  /** Stores the lists in place of an earlier attempt's, before any mail goes. */
  static void store(Sql tx, Lease<SavedSearch> lease, List<Listing> listings) {
    if (lease.attempt() > 1) {
      tx.statement("DELETE FROM delivery_lists WHERE delivery_id = :deliveryId")
          .bind("deliveryId", lease.deliveryId())
          .update();
    }
    for (int position = 0; position < listings.size(); position++) {
      Listing listing = listings.get(position);
      tx.statement(
              """
              INSERT INTO delivery_lists (delivery_id, position, query, filters, relaxed, candidate_ids)
              VALUES (:deliveryId, :position, :query, :filters::json, nullif(:relaxed, ''), :candidateIds::uuid[])
              """)
          .bind("deliveryId", lease.deliveryId())
          .bind("position", position)
          .bind("query", listing.query())
          .bind("filters", listing.filters().toString())
          .bind("relaxed", listing.relaxed())
          .bind("candidateIds", listing.ids())
          .update();
    }
  }

  /**
   * The lists that an earlier attempt recorded, without those whom the account may no longer see.
   */
  static List<Listing> stored(Sql sql, Lease<SavedSearch> lease) {
    return sql.statement(
            """
        SELECT l.query, l.filters, coalesce(l.relaxed, '') AS relaxed, ids, best
        FROM delivery_lists l, LATERAL (
          SELECT array_agg(id ORDER BY rank) AS ids,
                 array_to_json((array_agg(json_build_object('id', id, 'card', card) ORDER BY rank))[1 : :maxShown]) AS best
          FROM delivered_candidates c WHERE c.delivery_id = l.delivery_id AND c.position = l.position) seen
        WHERE l.delivery_id = :deliveryId AND ids IS NOT NULL ORDER BY l.position
        """)
        .bind("maxShown", MAX_SHOWN)
        .bind("deliveryId", lease.deliveryId())
        .list(
            row ->
                new Listing(
                    row.text("query"),
                    row.json("filters"),
                    row.text("relaxed"),
                    row.texts("ids"),
                    best(row)));
  }

  /** The one list of those who match and are new to the search, or none if nobody is. */
  private static List<Listing> match(
      Sql sql,
      Lease<SavedSearch> lease,
      Widening.Variant variant,
      Aliases aliases,
      List<String> alreadyFound) {
    Criteria criteria = variant.criteria();
    TsQuery query = TsQuery.of(aliases.expand(criteria.query()).query());
    return sql.statement(
            """
        WITH scored AS MATERIALIZED (
          SELECT candidate_id AS id, max(ts_rank(vector, :rank::tsquery)) AS score
          FROM (SELECT * FROM changes WHERE vector @@ :match::tsquery AND coalesce(ts_match_vq(vector, :recheck::tsquery), true)
                UNION ALL
                SELECT * FROM changes WHERE vector @@ :longMatch::tsquery AND long_text_matches(vector, :longRecheck)) matching
          -- "+ 0" stops PostgreSQL from using the primary key on batch, by which it would read every
          -- vector of those batches. The index on the words reads only those that match.
          WHERE batch + 0 > :coveredBatch AND batch + 0 <= :runBatch
          GROUP BY 1),
        fresh AS MATERIALIZED (
          SELECT v.id, v.card FROM scored m JOIN passing_candidates(:accountId, :filters::jsonb) v ON v.id = m.id
          WHERE m.id NOT IN (SELECT candidate_id FROM listed
                             WHERE search_id = :searchId AND candidate_id = ANY (ARRAY(SELECT id FROM scored)))
            AND m.id NOT IN (SELECT unnest(:alreadyFound::uuid[]))
          ORDER BY m.score DESC, m.id)
        SELECT array_agg(id) AS ids, (SELECT json_agg(best) FROM (SELECT * FROM fresh LIMIT :maxShown) best) AS best
        FROM fresh HAVING count(*) > 0
        """)
        .bind("rank", query.rank())
        .bind("match", query.match())
        .bind("recheck", query.recheck())
        .bind("longMatch", query.longMatch())
        .bind("longRecheck", query.longRecheck())
        .bind("coveredBatch", lease.owner().coveredBatch())
        .bind("runBatch", lease.run().batch())
        .bind("accountId", lease.owner().accountId())
        .bind("filters", criteria.filters().forSql())
        .bind("searchId", lease.owner().id())
        .bind("alreadyFound", alreadyFound)
        .bind("maxShown", MAX_SHOWN)
        .search(
            row ->
                new Listing(
                    criteria.query().text(),
                    criteria.filters().json(),
                    variant.relaxed(),
                    row.texts("ids"),
                    best(row)));
  }

  private static List<Candidate> best(Row row) {
    return List.of(Json.read(row.text("best"), Candidate[].class));
  }
}
