package dev.talentwire.managesearches;

import com.google.gson.JsonElement;
import dev.talentwire.postgres.Database;
import dev.talentwire.postgres.Row;
import dev.talentwire.runtime.Json;
import dev.talentwire.runtime.Page;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One page of what a search's alerts sent, newest first, without those who have hidden since. */
record Deliveries(List<Delivery> deliveries, @Nullable String nextCursor) {
  private static final int MAX_IDS_PER_LIST = 1000;
  private static final int BYTES_PER_ID = 39;

  /** One run's outcome. The candidates of a widened alert are those of all its variants. */
  record Delivery(
      String id,
      UUID runId,
      LocalDate date,
      String slot,
      String outcome,
      @Nullable String reason,
      long total,
      List<UUID> candidateIds,
      List<Variant> variants) {}

  /** One list of a mail. */
  record Variant(
      String name,
      String query,
      JsonElement filters,
      @Nullable String relaxed,
      long total,
      List<UUID> candidateIds) {}

  static Deliveries of(Database database, UUID searchId, Page asked) {
    long before = asked.after(Long::valueOf).orElse(Long.MAX_VALUE);
    Page page =
        PageBudget.fit(
            asked,
            database.call(
                sql ->
                    sql.statement(
                            """
                        SELECT (SELECT coalesce(sum(octet_length(query) + octet_length(filters::text) + coalesce(octet_length(relaxed), 0)
                                                    + :bytesPerId * least(cardinality(numbers), :maxIds)), 0)
                                FROM candidate_lists WHERE work_id = w.id) AS bytes
                        FROM work w WHERE subject = :searchId AND id < :before ORDER BY id DESC LIMIT :limit
                        """)
                        .bind("bytesPerId", BYTES_PER_ID)
                        .bind("maxIds", MAX_IDS_PER_LIST)
                        .bind("searchId", searchId)
                        .bind("before", before)
                        .bind("limit", asked.limit())
                        .list(row -> row.number("bytes"))));
    List<Delivery> fetched =
        database.call(
            sql ->
                sql.statement(
                        """
                    SELECT w.id, r.id AS run_id, r.date, r.slot, w.reason, coalesce(w.outcome, 'pending') AS outcome,
                           (SELECT coalesce(json_agg(json_build_object('name', left(l.query, 100),
                                     'query', l.query, 'filters', l.filters, 'relaxed', l.relaxed,
                                     'total', cardinality(seen.ids), 'candidateIds', seen.ids[1 : :maxIds]) ORDER BY l.position), '[]')
                            FROM candidate_lists l, LATERAL (
                              SELECT coalesce(array_agg(c.id ORDER BY c.rank), '{}') AS ids FROM delivered_candidates c
                              WHERE c.work_id = l.work_id AND c.position = l.position) seen
                            WHERE l.work_id = w.id AND w.outcome IN ('sent', 'widened')) AS lists
                    FROM work w JOIN runs r ON r.id = w.round
                    WHERE w.subject = :searchId AND w.id < :before
                    ORDER BY w.id DESC LIMIT :limit
                    """)
                    .bind("maxIds", MAX_IDS_PER_LIST)
                    .bind("searchId", searchId)
                    .bind("before", before)
                    .bind("limit", page.fetchSize())
                    .list(Deliveries::delivery));
    return new Deliveries(page.items(fetched), page.nextCursor(fetched, Delivery::id));
  }

  private static Delivery delivery(Row row) {
    List<Variant> lists = List.of(Json.read(row.text("lists"), Variant[].class));
    return new Delivery(
        row.text("id"),
        row.uuid("run_id"),
        row.date("date"),
        row.text("slot"),
        row.text("outcome"),
        row.optionalText("reason").orElse(null),
        lists.stream().mapToLong(Variant::total).sum(),
        lists.stream().flatMap(list -> list.candidateIds().stream()).toList(),
        lists.stream().filter(list -> list.relaxed() != null).toList());
  }
}
