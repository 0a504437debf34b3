package dev.talentwire.managesearches;

import com.google.gson.JsonElement;
import dev.talentwire.postgres.Database;
import dev.talentwire.postgres.Row;
import dev.talentwire.query.Aliases;
import dev.talentwire.query.QueryParser;
import dev.talentwire.runtime.Page;
import dev.talentwire.runtime.Problem;
import dev.talentwire.search.Criteria;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The saved searches of one recruiter. */
record Searches(Database database, Aliases aliases, UUID recruiterId) {
  /** A saved search as it is answered. */
  record Saved(
      UUID id,
      @Nullable String externalId,
      String name,
      String query,
      String understoodAs,
      List<String> warnings,
      JsonElement filters,
      Draft.@Nullable Alert alert,
      @Nullable String offReason,
      @Nullable String original,
      Instant createdAt) {}

  /** One page, oldest first. */
  record Listing(List<Saved> searches, @Nullable String nextCursor) {}

  /** Empty when the draft's external id is taken. */
  Optional<Saved> create(Draft sent) {
    Draft draft = sent.runnable(aliases);
    return first(
        """
        INSERT INTO searches (recruiter_id, external_id, name, query, filters, slot, days, widen,
                              alert_on, covered_batch)
        VALUES (?, ?, ?, ?, ?::json, ?, ?, ?, ?, alert_start(?))
        ON CONFLICT (recruiter_id, external_id) DO NOTHING
        RETURNING *
        """,
        recruiterId,
        draft.externalId(),
        draft.name(),
        draft.query(),
        draft.filters(),
        draft.alert().map(Draft.Alert::slot),
        draft.days(),
        draft.widen(),
        draft.alertOn(),
        draft.startsNow());
  }

  /**
   * An alert that stays on keeps its place, so an edit loses nobody; one that was off starts anew.
   * A query that is past a limit can stay as it is while its alert is off.
   */
  Optional<Saved> replace(UUID id, Draft sent) {
    boolean untouched =
        !sent.alertOn() && find(id).filter(old -> old.query().equals(sent.query())).isPresent();
    Draft draft = untouched ? sent : sent.runnable(aliases);
    return first(
        """
        UPDATE searches
        SET name = ?, query = ?, filters = ?::json, slot = ?, days = ?, widen = ?, alert_on = ?,
            covered_batch = CASE WHEN alert_on AND NOT ? THEN covered_batch ELSE alert_start(?) END
        WHERE id = ? AND recruiter_id = ?
        RETURNING *
        """,
        draft.name(),
        draft.query(),
        draft.filters(),
        draft.alert().map(Draft.Alert::slot),
        draft.days(),
        draft.widen(),
        draft.alertOn(),
        draft.startsNow(),
        draft.startsNow(),
        id,
        recruiterId);
  }

  Optional<Saved> find(UUID id) {
    return first("SELECT * FROM searches WHERE id = ? AND recruiter_id = ?", id, recruiterId);
  }

  Optional<Saved> findByExternalId(Optional<String> externalId) {
    return first(
        "SELECT * FROM searches WHERE external_id = ? AND recruiter_id = ?",
        externalId,
        recruiterId);
  }

  boolean delete(UUID id) {
    return database.call(
            sql ->
                sql.update(
                    "DELETE FROM searches WHERE id = ? AND recruiter_id = ?", id, recruiterId))
        == 1;
  }

  Listing list(Page asked) {
    long after = asked.after(Long::valueOf).orElse(0L);
    Page page =
        PageBudget.fit(
            asked,
            database.call(
                sql ->
                    sql.list(
                        """
                        SELECT 2 * octet_length(query) + octet_length(filters::text) + coalesce(octet_length(original), 0) AS bytes
                        FROM searches WHERE recruiter_id = ? AND number > ? ORDER BY number LIMIT ?
                        """,
                        row -> row.number("bytes"),
                        recruiterId,
                        after,
                        asked.limit())));
    List<Map.Entry<Long, Saved>> fetched =
        database.call(
            sql ->
                sql.list(
                    "SELECT * FROM searches WHERE recruiter_id = ? AND number > ? ORDER BY number LIMIT ?",
                    row -> Map.entry(row.number("number"), saved(row)),
                    recruiterId,
                    after,
                    page.fetchSize()));
    return new Listing(
        page.items(fetched).stream().map(Map.Entry::getValue).toList(),
        page.nextCursor(fetched, last -> last.getKey().toString()));
  }

  private Optional<Saved> first(String statement, Object... parameters) {
    return database.call(sql -> sql.first(statement, this::saved, parameters));
  }

  /**
   * One that is past a limit shows as off at once, before a worker has met it and turned it off.
   */
  private Saved saved(Row row) {
    String query = row.text("query");
    Optional<Criteria.Typed> typed = Optional.empty();
    Optional<String> offReason = Optional.empty();
    try {
      Criteria.Typed read = Criteria.Typed.stored(query, row.json("filters"));
      aliases.check(read.criteria().query());
      typed = Optional.of(read);
    } catch (Problem refusal) {
      offReason = Optional.of(QueryParser.offReason(refusal));
    }
    boolean on = row.flag("alert_on") && offReason.isEmpty();
    return new Saved(
        row.uuid("id"),
        row.optionalText("external_id").orElse(null),
        row.text("name"),
        query,
        typed.map(read -> read.criteria().query().text()).orElse(query),
        typed.map(Criteria.Typed::warnings).orElse(List.of()),
        row.json("filters"),
        row.optionalText("slot")
            .map(slot -> new Draft.Alert(slot, row.texts("days"), row.flag("widen"), on))
            .orElse(null),
        offReason.orElse(null),
        row.optionalText("original").orElse(null),
        row.instant("created_at"));
  }
}
