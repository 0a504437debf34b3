package dev.talentwire.managejobs;

import com.google.gson.JsonObject;
import dev.talentwire.alerts.Slot;
import dev.talentwire.alerts.Timing;
import dev.talentwire.jobs.JobCriteria;
import dev.talentwire.pages.JobSearchSummary;
import dev.talentwire.pages.TypedWords;
import dev.talentwire.postgres.Row;
import dev.talentwire.postgres.Sql;
import dev.talentwire.query.Aliases;
import dev.talentwire.runtime.Fields;
import dev.talentwire.runtime.Forms;
import dev.talentwire.runtime.JobBoard;
import dev.talentwire.runtime.Json;
import dev.talentwire.runtime.Problem;
import dev.talentwire.wording.Phrases;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** One of an address's searches, and when it is mailed. */
record Subscription(
    UUID id,
    JobCriteria criteria,
    Timing timing,
    Optional<String> language,
    boolean confirmed,
    boolean paused) {
  static final int MAX_PER_BOARD = 20;

  private static final int MAX_NAME_LENGTH = 80;

  /** From a row of {@code job_subscriptions}. */
  static Subscription of(Row row) {
    return new Subscription(
        row.uuid("id"),
        JobCriteria.stored(row.json("criteria")),
        new Timing(row.text("slot"), row.texts("days"), false),
        row.optionalText("language"),
        row.optionalInstant("confirmed_at").isPresent(),
        row.optionalInstant("paused_at").isPresent());
  }

  /** Reads the criteria and {@code alert}, which is every morning if left out. */
  static Subscription read(
      UUID id, Fields body, Optional<String> language, Aliases aliases, JobBoard board) {
    JobCriteria criteria = JobCriteria.read(body, aliases, board.country());
    if (criteria.query().isEmpty()
        && criteria.companies().isEmpty()
        && criteria.filters().json().isEmpty()) {
      throw new Problem(400, "query, companies and filters are all empty. Give at least one.")
          .coded("job-alert-empty");
    }
    return new Subscription(
        id,
        criteria,
        body.optionalObject("alert")
            .map(alert -> Timing.read(alert.only("slot", "days", "startAfter")))
            .orElse(new Timing(Slot.MORNING.label(), Timing.WEEK, false)),
        language,
        false,
        false);
  }

  Subscription inLanguage(Optional<String> other) {
    return new Subscription(id, criteria, timing, other, confirmed, paused);
  }

  boolean asksTheSameAs(Subscription other) {
    return request().equals(other.request());
  }

  boolean isOn() {
    return confirmed && !paused;
  }

  /** Stores it, unconfirmed. Refuses if the subscriber has all that they may have. */
  void insert(Sql tx, UUID subscriber, long searchId, long startBatch) {
    int added =
        tx.statement(
                """
            INSERT INTO job_subscriptions (id, subscriber_id, language, search_id, criteria, slot, days, covered_batch)
            SELECT :id, :subscriberId, :language, :searchId, :criteria::json, :slot, :days, :startBatch
            WHERE (SELECT count(*) FROM job_subscriptions WHERE subscriber_id = :subscriberId AND ended_at IS NULL) < :maxPerBoard
            """)
            .bind("id", id)
            .bind("subscriberId", subscriber)
            .bind("language", language)
            .bind("searchId", searchId)
            .bind("criteria", criteria.json().toString())
            .bind("slot", timing.slot())
            .bind("days", timing.days())
            .bind("startBatch", startBatch)
            .bind("maxPerBoard", MAX_PER_BOARD)
            .update();
    if (added == 0) {
      throw tooMany();
    }
  }

  /** Whether one subscriber may have so many. */
  static boolean fit(int count) {
    return count <= MAX_PER_BOARD;
  }

  static Problem tooMany() {
    return new Problem(
            409,
            "email has " + MAX_PER_BOARD + " subscriptions, which is the limit. End one first.")
        .coded("job-alerts-full", Map.of("limit", MAX_PER_BOARD));
  }

  /**
   * Gives the id of the search that all subscriptions with these criteria share. It adds that
   * search or winds it back, so that it is matched against every job after this batch.
   */
  long saveSharedSearch(Sql tx, Aliases aliases, long coveredBatch) {
    return tx.statement(
            """
        INSERT INTO job_searches AS s (key, criteria, matched_batch) VALUES (:key, :criteria::json, :coveredBatch)
        ON CONFLICT (key) DO UPDATE SET matched_batch = least(s.matched_batch, excluded.matched_batch), saved_at = now()
        RETURNING id
        """)
        .bind("key", criteria.key(aliases))
        .bind("criteria", criteria.json().toString())
        .bind("coveredBatch", coveredBatch)
        .one(row -> row.number("id"));
  }

  /** As the board gets it. */
  JsonObject json(String email, Aliases aliases) {
    var json = new JsonObject();
    json.addProperty("id", id.toString());
    json.addProperty("email", email);
    request().asMap().forEach(json::add);
    json.addProperty("language", language.orElse(null));
    json.addProperty("confirmed", confirmed);
    json.addProperty("paused", paused);
    json.addProperty("offReason", criteria.offReason(aliases).orElse(null));
    return json;
  }

  /** What it asks for and when, which is all that {@link JobSearchSummary} reads. */
  JsonObject request() {
    JsonObject json = criteria.json();
    json.add("alert", Json.tree(Map.of("slot", timing.slot(), "days", timing.days())));
    return json;
  }

  List<String> summary(Phrases reader) {
    return JobSearchSummary.lines(reader, request());
  }

  /** Its query as its form shows it, on one line, since a browser would run the lines together. */
  String words(Phrases reader) {
    return TypedWords.asTyped(criteria.query().orElse("").replaceAll("\\R", " "), reader);
  }

  /** What a job seeker knows it by: its words, or else the first thing that it asks for. */
  String name(Phrases reader) {
    String whole =
        criteria
            .query()
            .map(query -> TypedWords.asTyped(Forms.oneLine(query), reader))
            .orElseGet(() -> summary(reader).get(0));
    return Forms.shortened(whole, MAX_NAME_LENGTH);
  }

  /** The lines of its summary that its name does not already tell. */
  List<String> details(Phrases reader) {
    List<String> lines = summary(reader);
    return name(reader).endsWith("…") ? lines : lines.subList(1, lines.size());
  }
}
