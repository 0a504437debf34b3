package dev.talentwire.managejobs;

import com.google.gson.JsonObject;
import dev.talentwire.alerts.Slot;
import dev.talentwire.alerts.Timing;
import dev.talentwire.jobs.JobCriteria;
import dev.talentwire.postgres.Row;
import dev.talentwire.postgres.Sql;
import dev.talentwire.query.Aliases;
import dev.talentwire.runtime.Fields;
import dev.talentwire.runtime.Json;
import dev.talentwire.runtime.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;

/** One of an address's searches, and when it is mailed. */
record Subscription(UUID id, JobCriteria criteria, Timing timing, boolean confirmed) {
  private static final int MAX_LINE_SHOWN = 300;

  /** From a row of {@code job_subscriptions}. */
  static Subscription of(Row row) {
    return new Subscription(
        row.uuid("id"),
        JobCriteria.stored(row.json("criteria")),
        new Timing(row.text("slot"), row.texts("days"), false),
        row.optionalInstant("confirmed_at").isPresent());
  }

  /** Reads the criteria and {@code alert}, which is every morning if left out. */
  static Subscription read(UUID id, Fields body, Aliases aliases) {
    JobCriteria criteria = JobCriteria.read(body, aliases);
    Problem.require(
        criteria.query().isPresent()
            || !criteria.companies().isEmpty()
            || !criteria.filters().json().isEmpty(),
        "query, companies and filters are all empty. Give at least one.");
    return new Subscription(
        id,
        criteria,
        body.optionalObject("alert")
            .map(alert -> Timing.read(alert.only("slot", "days", "startAfter")))
            .orElse(new Timing(Slot.MORNING.label(), Timing.WEEK, false)),
        false);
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
    criteria.json().asMap().forEach(json::add);
    json.add("alert", Json.tree(Map.of("slot", timing.slot(), "days", timing.days())));
    json.addProperty("confirmed", confirmed);
    json.addProperty("offReason", criteria.offReason(aliases).orElse(null));
    return json;
  }

  /** A few short lines for the candidate. */
  List<String> summary() {
    Map<String, String> typed = AlertForm.values(this);
    var lines = new ArrayList<String>();
    AlertForm.TEXT_FIELDS.stream()
        .filter(field -> typed.containsKey(field.name()))
        .forEach(
            field ->
                lines.add(
                    field.label()
                        + ": "
                        + Objects.toString(typed.get(field.name())).replace("\n", ", ")));
    Optional.ofNullable(typed.get("remote"))
        .ifPresent(
            remote -> lines.add(remote.equals("true") ? "Only remote jobs" : "No remote jobs"));
    lines.add(
        timing.days().equals(Timing.WEEK)
            ? "Every " + timing.slot()
            : "In the " + timing.slot() + ", on " + String.join(", ", timing.days()));
    return lines.stream()
        .map(
            line ->
                line.replaceAll("[\\p{Cc}\\p{Z}]+", " ")
                    .replaceFirst("^(.{" + MAX_LINE_SHOWN + "}).+", "$1…"))
        .toList();
  }
}
