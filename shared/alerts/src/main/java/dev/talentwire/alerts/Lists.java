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
import java.util.List;
import java.util.UUID;

/** Finds a delivery's new candidates among the changes, and keeps them for its mail. */
public final class Lists {
  private static final int MAX_SHOWN = 20;

  /** No variant starts after this, since other alerts wait for the connection. */
  private static final Duration WIDENING_TIME = Duration.ofSeconds(10);

  private Lists() {}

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
    if (!sql.exists(
        "SELECT FROM changes WHERE batch > ? AND batch <= ? LIMIT 1",
        lease.owner().coveredBatch(),
        lease.run().batch())) {
      return List.of();
    }
    var earlier = new ArrayList<String>();
    long deadlineNanos = System.nanoTime() + WIDENING_TIME.toNanos();
    return Widening.of(
            criteria, aliases, new Speller(sql, lease.owner().accountId(), aliases)::corrections)
        .takeWhile(variant -> System.nanoTime() - deadlineNanos < 0)
        .flatMap(variant -> match(sql, lease, variant, aliases, earlier).stream())
        .filter(listing -> earlier.addAll(listing.ids()))
        .limit(Widening.OFFERED)
        .toList();
  }

  /** Records them in place of an earlier attempt's, before any mail goes. */
  static void keep(Sql tx, Lease<SavedSearch> lease, List<Listing> listings) {
    if (lease.attempt() > 1) {
      tx.update("DELETE FROM delivery_lists WHERE delivery_id = ?", lease.deliveryId());
    }
    for (int position = 0; position < listings.size(); position++) {
      Listing listing = listings.get(position);
      tx.update(
          "INSERT INTO delivery_lists (delivery_id, position, query, filters, relaxed, candidate_ids) VALUES (?, ?, ?, ?::json, nullif(?, ''), ?::uuid[])",
          lease.deliveryId(),
          position,
          listing.query(),
          listing.filters().toString(),
          listing.relaxed(),
          listing.ids());
    }
  }

  /** What was kept, as far as the account may still see it. */
  static List<Listing> kept(Sql sql, Lease<SavedSearch> lease) {
    return sql.list(
        """
        SELECT l.query, l.filters, coalesce(l.relaxed, '') AS relaxed, ids, best
        FROM delivery_lists l, LATERAL (
          SELECT array_agg(id ORDER BY rank) AS ids,
                 array_to_json((array_agg(json_build_object('id', id, 'card', card) ORDER BY rank))[:?]) AS best
          FROM delivered_candidates c WHERE c.delivery_id = l.delivery_id AND c.position = l.position) seen
        WHERE l.delivery_id = ? AND ids IS NOT NULL ORDER BY l.position
        """,
        row ->
            new Listing(
                row.text("query"),
                row.json("filters"),
                row.text("relaxed"),
                row.texts("ids"),
                best(row)),
        MAX_SHOWN,
        lease.deliveryId());
  }

  private static List<Listing> match(
      Sql sql,
      Lease<SavedSearch> lease,
      Widening.Variant variant,
      Aliases aliases,
      List<String> earlier) {
    Criteria criteria = variant.criteria();
    TsQuery query = TsQuery.of(aliases.expand(criteria.query()).query());
    return sql.search(
        """
        WITH scored AS MATERIALIZED (
          SELECT candidate_id AS id, max(ts_rank(vector, ?::tsquery)) AS score
          FROM (SELECT * FROM changes WHERE vector @@ ?::tsquery AND coalesce(ts_match_vq(vector, ?::tsquery), true)
                UNION ALL
                SELECT * FROM changes WHERE vector @@ ?::tsquery AND long_text_matches(vector, ?)) matching
          -- The sums keep the planner off the key, which would read the whole batch.
          WHERE batch + 0 > ? AND batch + 0 <= ?
          GROUP BY 1),
        fresh AS MATERIALIZED (
          SELECT v.id, v.card FROM scored m JOIN passing_candidates(?, ?::jsonb) v ON v.id = m.id
          WHERE m.id NOT IN (SELECT candidate_id FROM listed
                             WHERE search_id = ? AND candidate_id = ANY (ARRAY(SELECT id FROM scored)))
            AND m.id NOT IN (SELECT unnest(?::uuid[]))
          ORDER BY m.score DESC, m.id)
        SELECT array_agg(id) AS ids, (SELECT json_agg(best) FROM (SELECT * FROM fresh LIMIT ?) best) AS best
        FROM fresh HAVING count(*) > 0
        """,
        row ->
            new Listing(
                criteria.query().text(),
                criteria.filters().json(),
                variant.relaxed(),
                row.texts("ids"),
                best(row)),
        query.rank(),
        query.match(),
        query.recheck(),
        query.longMatch(),
        query.longRecheck(),
        lease.owner().coveredBatch(),
        lease.run().batch(),
        lease.owner().accountId(),
        criteria.filters().forSql(),
        lease.owner().id(),
        earlier,
        MAX_SHOWN);
  }

  private static List<Candidate> best(Row row) {
    return List.of(Json.read(row.text("best"), Candidate[].class));
  }
}
