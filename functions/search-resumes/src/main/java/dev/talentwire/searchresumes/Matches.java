package dev.talentwire.searchresumes;

import dev.talentwire.query.TsQuery;
import dev.talentwire.ranking.Order;
import dev.talentwire.search.CompiledSearch;
import dev.talentwire.search.Filters;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;

/** Whom a search finds, as a query over {@code visible_candidates} and its parameters. */
record Matches(String sql, Map<String, Object> parameters) {
  /**
   * Beside a query or a filter, a {@code like} only orders, unless {@code onlyRelated}. Each case
   * has a text of its own, so that no cached plan is shared between one that can use an index and
   * one that cannot. The subquery hides the traits from the planner, which would take them for
   * independent, expect half of all rows, and read every one.
   */
  static Matches of(
      CompiledSearch search, Supplier<Order> order, UUID accountId, boolean onlyRelated) {
    Filters filters = search.criteria().filters();
    var parameters = new HashMap<String, Object>();
    parameters.put("accountId", accountId);
    parameters.put("filters", filters.forSql());
    parameters.put("model", search.model());
    String source = "passing_candidates(:accountId, :filters::jsonb) WHERE";
    if (search.query().isPresent()) {
      parameters.putAll(TsQuery.of(search.query().get()).matchParameters());
      source =
          "matching_candidates(:accountId, :filters::jsonb, :match::tsquery, :recheck::tsquery,"
              + " :longMatch::tsquery, :longRecheck) WHERE";
    }
    if (search.like().isPresent()
        && (onlyRelated || (search.query().isEmpty() && filters.json().isEmpty()))) {
      parameters.put("telling", search.like().get().telling(order.get().rarities()));
      source += " traits @@ (SELECT :telling::tsquery) AND";
    }
    return new Matches("SELECT * FROM " + source + " id IS DISTINCT FROM :model::uuid", parameters);
  }
}
