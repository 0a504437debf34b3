package dev.talentwire.managesearches;

import dev.talentwire.postgres.Database;
import dev.talentwire.postgres.Sql;
import dev.talentwire.query.Aliases;
import dev.talentwire.runtime.Fields;
import dev.talentwire.runtime.Json;
import dev.talentwire.runtime.Problem;
import dev.talentwire.runtime.Reply;
import dev.talentwire.runtime.Request;
import dev.talentwire.runtime.Secrets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/**
 * Takes in saved searches from another product, each once, and tells each recruiter once what
 * became of them.
 */
record Imports(Database database, Aliases aliases, String consoleUrl) {
  static final int MAX_BYTES = 1024 * 1024;

  /** A full batch, each row with every list of its filters and its notes full. */
  static final int MAX_VALUES = 110_000;

  private static final int MAX_ROWS = 100;
  private static final int MAX_TEXT_LENGTH = 200;
  private static final int MAX_LISTED = 300;

  /** A row without a draft could not be read, and is only recorded for the mail. */
  private record Imported(
      UUID recruiter,
      String externalId,
      String name,
      Optional<Draft> draft,
      Optional<String> original,
      boolean alertOff,
      List<String> notes) {
    static Imported read(Fields row, Aliases aliases) {
      row.only("recruiterId", "externalId", "name", "search", "original", "alertOff", "notes");
      return new Imported(
          row.need("recruiterId", row::optionalUuid),
          row.text("externalId", MAX_TEXT_LENGTH),
          row.text("name", MAX_TEXT_LENGTH),
          row.optionalObject("search").map(search -> Draft.of(search).runnable(aliases)),
          row.optionalText("original", Request.DEFAULT_MAX_BYTES),
          row.optionalBoolean("alertOff").orElse(false),
          row.optionalForms("notes", MAX_ROWS, Optional::of, "text").orElse(List.of()));
    }

    Optional<String> hash() {
      return draft.map(
          search ->
              Secrets.hash(
                  Json.write(
                      List.of(
                          search.name(),
                          search.query(),
                          search.filters(),
                          search.alert().map(Json::write).orElse(""),
                          original.orElse("")))));
    }
  }

  /**
   * Answers for each row whether it is {@code new}, {@code known}, or has {@code changed} since it
   * came in.
   */
  Reply take(Fields body) {
    List<Imported> rows =
        body
            .only("searches", "dryRun")
            .need("searches", name -> body.optionalObjects(name, MAX_ROWS))
            .stream()
            .map(row -> Imported.read(row, aliases))
            .toList();
    boolean dryRun = body.optionalBoolean("dryRun").orElse(false);
    return Reply.ok(
        Map.of(
            "outcomes",
            database.inTransaction(
                tx -> {
                  // No flood: an imported alert holds only what arrives from now on.
                  long start =
                      dryRun
                          ? 0
                          : tx.one("SELECT alert_start(true) AS batch", row -> row.number("batch"));
                  return rows.stream()
                      .map(
                          row -> {
                            Optional<String> first =
                                tx.first(
                                    "SELECT content_hash FROM imported_searches WHERE recruiter_id = ? AND external_id = ? AND content_hash IS NOT NULL",
                                    stored -> stored.text("content_hash"),
                                    row.recruiter(),
                                    row.externalId());
                            if (first.isEmpty() && !dryRun) {
                              store(tx, row, start);
                            }
                            return first.isEmpty()
                                ? "new"
                                : first.equals(row.hash()) ? "known" : "changed";
                          })
                      .toList();
                })));
  }

  /**
   * Queues the recruiter's mail, unless an earlier import has. What needs their attention comes
   * first.
   */
  Reply tell(Fields body) {
    UUID recruiter = body.only("recruiterId").need("recruiterId", body::optionalUuid);
    int queued =
        database.call(
            sql ->
                sql.update(
                    """
        WITH told AS (INSERT INTO import_notices SELECT id FROM active_recruiters WHERE id = ? ON CONFLICT DO NOTHING RETURNING *)
        INSERT INTO notices (recipient, template, model)
        SELECT r.email, 'imported', jsonb_build_object('console', ?::text, 'total', (SELECT count(*) FROM imported_searches WHERE recruiter_id = r.id),
          'searches', ARRAY(
            SELECT jsonb_build_object('name', name, 'lost', content_hash IS NULL, 'alertOff', alert_off, 'notes', notes)
            FROM imported_searches WHERE recruiter_id = r.id ORDER BY content_hash IS NOT NULL, NOT alert_off, notes = '{}', name LIMIT ?))
        FROM told JOIN active_recruiters r ON r.id = told.recruiter_id
        """,
                    recruiter,
                    consoleUrl + "/console#/searches",
                    MAX_LISTED));
    return Reply.ok(Map.of("queued", queued == 1));
  }

  private static void store(Sql tx, Imported row, long start) {
    if (0
        == tx.update(
            """
        INSERT INTO imported_searches (recruiter_id, external_id, name, content_hash, alert_off, notes)
        SELECT id, ?, ?, ?, ?, ? FROM recruiters WHERE id = ?
        ON CONFLICT (recruiter_id, external_id) DO UPDATE SET (name, content_hash, alert_off, notes) =
          (excluded.name, excluded.content_hash, excluded.alert_off, excluded.notes)
        """,
            row.externalId(),
            row.name(),
            row.hash(),
            row.alertOff(),
            row.notes(),
            row.recruiter())) {
      throw Problem.notFound("recruiter");
    }
    row.draft()
        .ifPresent(
            draft ->
                tx.update(
                    """
        INSERT INTO searches (recruiter_id, external_id, name, query, filters, slot, days, widen, alert_on, covered_batch, original)
        VALUES (?, ?, ?, ?, ?::json, ?, ?, ?, ?, ?, ?) ON CONFLICT (recruiter_id, external_id) DO NOTHING
        """,
                    row.recruiter(),
                    row.externalId(),
                    draft.name(),
                    draft.query(),
                    draft.filters(),
                    draft.alert().map(Draft.Alert::slot),
                    draft.days(),
                    draft.widen(),
                    draft.alertOn() && !row.alertOff(),
                    start,
                    row.original()));
  }
}
