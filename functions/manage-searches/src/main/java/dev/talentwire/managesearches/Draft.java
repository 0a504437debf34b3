package dev.talentwire.managesearches;

import dev.talentwire.alerts.Timing;
import dev.talentwire.query.Aliases;
import dev.talentwire.query.QueryParser;
import dev.talentwire.runtime.Fields;
import dev.talentwire.runtime.Request;
import dev.talentwire.search.Filters;
import java.util.List;
import java.util.Optional;

/** A search as a recruiter asks to save it. */
record Draft(
    Optional<String> externalId,
    String name,
    String query,
    String filters,
    Optional<Alert> alert,
    boolean startsNow) {

  private static final int MAX_NAME_LENGTH = 200;

  /** When the search is mailed. An alert that is turned off keeps its slot and days. */
  record Alert(String slot, List<String> days, boolean widen, boolean enabled) {}

  static Draft of(Fields body) {
    // The fields after alert are ours, and ignored, so that a search or a variant that we gave can
    // be sent back.
    body.only(
        "externalId",
        "name",
        "query",
        "filters",
        "alert",
        "id",
        "understoodAs",
        "warnings",
        "offReason",
        "original",
        "createdAt",
        "relaxed",
        "total",
        "candidateIds");
    Optional<Fields> alert = body.optionalObject("alert");
    return new Draft(
        body.optionalText("externalId", MAX_NAME_LENGTH),
        body.need("name", name -> body.optionalLine(name, MAX_NAME_LENGTH)),
        body.text("query", Request.DEFAULT_MAX_BYTES),
        Filters.read(body).json().toString(),
        alert.map(Draft::alert),
        alert.map(Timing::read).filter(Timing::startsNow).isPresent());
  }

  private static Alert alert(Fields alert) {
    alert.only("slot", "days", "widen", "enabled", "startAfter");
    Timing timing = Timing.read(alert);
    return new Alert(
        timing.slot(),
        timing.days(),
        alert.optionalBoolean("widen").orElse(true),
        alert.optionalBoolean("enabled").orElse(true));
  }

  /** This draft, or a 400 if its query cannot be read or is too large to run. */
  Draft runnable(Aliases aliases) {
    aliases.check(QueryParser.parse(query).query());
    return this;
  }

  List<String> days() {
    return alert.map(Alert::days).orElse(Timing.WEEK);
  }

  boolean widen() {
    return alert.map(Alert::widen).orElse(true);
  }

  boolean alertOn() {
    return alert.map(Alert::enabled).orElse(false);
  }
}
