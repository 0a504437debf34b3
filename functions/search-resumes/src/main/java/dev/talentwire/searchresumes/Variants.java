package dev.talentwire.searchresumes;

import com.google.gson.JsonObject;
import dev.talentwire.postgres.Database;
import dev.talentwire.postgres.OutOfTime;
import dev.talentwire.postgres.Sql;
import dev.talentwire.query.Aliases;
import dev.talentwire.query.TsQuery;
import dev.talentwire.search.Criteria;
import dev.talentwire.search.Speller;
import dev.talentwire.search.Widening;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** Finds the first few wider searches that each add somebody to a search that found nobody. */
final class Variants {
  private static final Duration LEAST_TIME = Duration.ofMillis(200);
  private static final int MAX_NAME_LENGTH = 100;
  private static final int MAX_IDS_COMPARED = 1000;

  private final Database database;
  private final Aliases aliases;
  private final UUID accountId;

  /**
   * A recruiter is waiting for the empty answer, so the search and its variants share a deadline.
   */
  private final long deadlineNanos = System.nanoTime() + Database.STATEMENT_DEADLINE.toNanos();

  /** A variant, in a form that POST /searches takes as it is. */
  record Offer(String name, String query, JsonObject filters, String relaxed, long total) {}

  /** Starts the clock, so it is made before the search runs. */
  Variants(Database database, Aliases aliases, UUID accountId) {
    this.database = database;
    this.aliases = aliases;
    this.accountId = accountId;
  }

  List<Offer> of(Criteria narrow) {
    var offers = new ArrayList<Offer>();
    var seen = new HashSet<String>();
    try {
      return database.inTransaction(
          tx -> {
            Widening.of(
                    narrow,
                    aliases,
                    query -> new Speller(inTimeLeft(tx), accountId, aliases).corrections(query))
                .takeWhile(variant -> System.nanoTime() - deadlineNanos < 0)
                .flatMap(variant -> offer(inTimeLeft(tx), variant, seen).stream())
                .limit(Widening.OFFERED)
                .forEachOrdered(offers::add);
            return offers;
          });
    } catch (OutOfTime late) {
      return offers;
    }
  }

  private Sql inTimeLeft(Sql tx) {
    // Never so little that the statements around a search could run out of time themselves.
    tx.allow(Duration.ofNanos(Math.max(deadlineNanos - System.nanoTime(), LEAST_TIME.toNanos())));
    return tx;
  }

  private Optional<Offer> offer(Sql sql, Widening.Variant variant, Set<String> seen) {
    Criteria wider = variant.criteria();
    TsQuery query = TsQuery.of(aliases.expand(wider.query()).query());
    Map.Entry<Long, List<String>> found =
        sql.statement(
                """
                SELECT count(*) AS total, coalesce((array_agg(id))[1 : :maxIds], '{}') AS ids
                FROM matching_candidates(:accountId, :filters::jsonb,
                                         :match::tsquery, :recheck::tsquery, :longMatch::tsquery, :longRecheck)
                """)
            .bind("maxIds", MAX_IDS_COMPARED)
            .bind("accountId", accountId)
            .bind("filters", wider.filters().forSql())
            .bindAll(query.matchParameters())
            .search(row -> Map.entry(row.number("total"), row.texts("ids")))
            .get(0);
    String text = wider.query().text();
    String name = text.replaceFirst("^(.{" + MAX_NAME_LENGTH + "}).+", "$1…");
    return seen.addAll(found.getValue())
        ? Optional.of(
            new Offer(name, text, wider.filters().json(), variant.relaxed(), found.getKey()))
        : Optional.empty();
  }
}
