package dev.talentwire.managejobs;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.talentwire.alerts.Slot;
import dev.talentwire.alerts.Timing;
import dev.talentwire.jobs.JobCriteria;
import dev.talentwire.pages.TypedWords;
import dev.talentwire.places.Countries;
import dev.talentwire.places.Regions;
import dev.talentwire.query.Aliases;
import dev.talentwire.runtime.Fields;
import dev.talentwire.runtime.Forms;
import dev.talentwire.runtime.Json;
import dev.talentwire.runtime.Problem;
import dev.talentwire.wording.Phrases;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads what a job seeker typed into the form, and checks it as a board's subscription is. Each
 * field is checked as it is added, so that a refusal can mark it and speak of the form, not of the
 * API.
 */
record TypedAlert(Phrases reader, Map<String, String> values, Aliases aliases) {
  private static final int MAX_SUGGESTED_TOWNS = 4;

  /** The message is for the job seeker. The field is empty if none is at fault. */
  static final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final String field;
    final String cause;

    Refusal(String field, String cause) {
      super(cause, null, false, false);
      this.field = field;
      this.cause = cause;
    }
  }

  Subscription read(UUID id, Optional<Subscription> before) {
    String query = query(before);
    List<String> companies = lines("companies");
    check(Map.of("companies", companies), "companies", "refusal.job-form-companies");
    Map<String, Object> filters = filters(before);
    String slot = values.getOrDefault("slot", "");
    List<String> days = Timing.WEEK.stream().filter(values::containsKey).toList();
    if (days.isEmpty() || Stream.of(Slot.values()).map(Slot::label).noneMatch(slot::equals)) {
      throw refusal("days", "refusal.job-form-days");
    }
    Subscription alert;
    try {
      alert =
          Subscription.read(
              id,
              fields(
                  Map.of(
                      "query",
                      query,
                      "companies",
                      companies,
                      "filters",
                      filters,
                      "alert",
                      Map.of("slot", slot, "days", days))),
              Optional.empty(),
              aliases,
              reader.board());
    } catch (Problem asksForNothing) {
      throw refusal("query", "refusal.job-alert-empty");
    }
    if (alert.criteria().filters().radiusMissesTheRest()) {
      throw refusal("near", "refusal.job-form-radius-misses");
    }
    return alert;
  }

  /** Words that were left alone keep their meaning, though a board's comma is an AND. */
  private String query(Optional<Subscription> before) {
    String typed = values.getOrDefault("query", "");
    if (!Forms.isStorable(typed)) {
      throw refusal("query", "refusal.job-form-query");
    }
    try {
      String query =
          before
              .filter(stored -> stored.words(reader).equals(typed))
              .flatMap(stored -> stored.criteria().query())
              .orElseGet(() -> TypedWords.asQuery(typed, reader));
      criteria(Map.of("query", query));
      return query;
    } catch (Problem wrong) {
      throw new Refusal("query", QueryAdvice.of(reader, wrong));
    }
  }

  private Map<String, Object> filters(Optional<Subscription> before) {
    var filters = new HashMap<String, Object>();
    List<String> countries =
        lines("countries").stream()
            .flatMap(
                line ->
                    Countries.code(countryCode(line)).isPresent() ? Stream.of(line) : items(line))
            .map(
                name ->
                    Countries.code(countryCode(name))
                        .orElseThrow(
                            () ->
                                new Refusal(
                                    "countries",
                                    reader.say("refusal.job-form-country", Map.of("name", name)))))
            .toList();
    filters.put("countries", countries);
    check(Map.of("filters", filters), "countries", "refusal.job-form-countries");
    List<String> regions =
        lines("regions").stream()
            .flatMap(line -> Regions.countriesOf(line).isEmpty() ? items(line) : Stream.of(line))
            .toList();
    filters.put("regions", regions);
    check(Map.of("filters", filters), "regions", "refusal.job-form-regions");
    if (!countries.isEmpty()
        && !regions.isEmpty()
        && regions.stream()
            .map(Regions::countriesOf)
            .allMatch(of -> !of.isEmpty() && Collections.disjoint(of, countries))) {
      throw refusal("regions", "refusal.job-form-regions-elsewhere");
    }
    typed("remote").ifPresent(remote -> filters.put("remote", remote.equals("true")));
    typed("postedWithinDays").ifPresent(days -> filters.put("postedWithinDays", number(days)));
    check(Map.of("filters", filters), "postedWithinDays", "refusal.job-form-posted");
    Optional<String> place = typed("near");
    if (place.isPresent()) {
      JsonObject near = near(before, place.get());
      filters.put("near", near);
      checkTown(filters);
      typed("radiusKm")
          .ifPresent(
              km -> near.add("radiusKm", Json.tree(number(km.replaceFirst("(?i)\\h?km$", "")))));
      check(Map.of("filters", filters), "radiusKm", "refusal.job-form-radius");
    } else if (typed("radiusKm").isPresent()) {
      throw refusal("near", "refusal.job-form-radius-alone");
    }
    return filters;
  }

  /** A place that was left as it stood keeps its point, which may be more exact than its name. */
  private JsonObject near(Optional<Subscription> before, String place) {
    if (before.map(one -> one.criteria().filters().json().get("near")).orElse(null)
            instanceof JsonObject stored
        && place.equals(new AlertForm(reader).place(stored))) {
      stored.remove("radiusKm");
      return stored;
    }
    var near = new JsonObject();
    String[] parts = Arrays.stream(place.split(",", 3)).map(String::strip).toArray(String[]::new);
    near.addProperty("city", parts[0]);
    near.addProperty(
        "region", parts.length > 1 && !parts[1].isEmpty() ? countryCode(parts[1]) : null);
    near.addProperty("country", parts.length > 2 ? countryCode(parts[2]) : null);
    return near;
  }

  /** Offers the towns that may be meant, each as it can be typed. */
  private void checkTown(Map<String, Object> filters) {
    try {
      criteria(Map.of("filters", filters));
    } catch (Problem wrong) {
      List<String> offered =
          Json.tree(wrong.members()).getAsJsonObject().get("candidates") instanceof JsonArray towns
              ? towns.asList().stream()
                  .limit(MAX_SUGGESTED_TOWNS)
                  .map(JsonElement::getAsJsonObject)
                  .map(this::asTyped)
                  .toList()
              : List.of();
      String cause =
          reader.say(
              "city-ambiguous".equals(wrong.members().get("code"))
                  ? "refusal.job-form-near-ambiguous"
                  : "refusal.job-form-near");
      throw new Refusal(
          "near",
          offered.isEmpty()
              ? cause
              : cause
                  + " "
                  + reader.say("job-form.near.offer", Map.of("towns", reader.anyOf(offered))));
    }
  }

  private String asTyped(JsonObject town) {
    String whole =
        Stream.of(
                town.get("city").getAsString(),
                town.get("region").getAsString(),
                reader.country(town.get("country").getAsString()))
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining(", "));
    return reader.say("search.quoted", Map.of("word", whole));
  }

  /**
   * The form shows countries in the reader's language, which may be one that filters do not read.
   */
  private String countryCode(String name) {
    return Countries.code(name).isPresent()
        ? name
        : Stream.of(Locale.getISOCountries())
            .filter(code -> reader.country(code).equalsIgnoreCase(name))
            .findFirst()
            .orElse(name);
  }

  private void check(Map<String, ?> criteria, String field, String key) {
    try {
      criteria(criteria);
    } catch (Problem wrong) {
      throw refusal(field, key);
    }
  }

  private void criteria(Map<String, ?> body) {
    JobCriteria.read(fields(body), aliases, reader.board().country());
  }

  private Refusal refusal(String field, String key) {
    return new Refusal(field, reader.say(key));
  }

  private Optional<String> typed(String name) {
    return Optional.ofNullable(values.get(name));
  }

  private List<String> lines(String name) {
    return typed(name)
        .orElse("")
        .lines()
        .map(String::strip)
        .filter(line -> !line.isEmpty())
        .toList();
  }

  private static Stream<String> items(String line) {
    return Stream.of(line.split("[,;]")).map(String::strip).filter(item -> !item.isEmpty());
  }

  private static Fields fields(Map<String, ?> body) {
    return Fields.of(Json.tree(body), "");
  }

  /** With a decimal point or comma. Text that is no number stays text, and is refused. */
  private static Object number(String text) {
    return text.matches("\\d{1,9}([.,]\\d{1,20})?") ? new BigDecimal(text.replace(',', '.')) : text;
  }
}
