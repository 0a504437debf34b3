package dev.talentwire.managejobs;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.talentwire.alerts.Slot;
import dev.talentwire.alerts.Timing;
import dev.talentwire.query.Aliases;
import dev.talentwire.runtime.Fields;
import dev.talentwire.runtime.Json;
import dev.talentwire.runtime.Problem;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A subscription as the fields of the form in which a candidate changes it, and back. */
final class AlertForm {
  static final List<TextField> TEXT_FIELDS =
      List.of(
          new TextField("query", "Words", "such as: cook OR chef", false),
          new TextField("companies", "Companies", "one a line", true),
          new TextField("countries", "Countries", "one a line", true),
          new TextField("regions", "Regions", "one a line", true),
          new TextField("near", "Near", "such as: Lyon, France", false),
          new TextField("radiusKm", "Within km", "", false),
          new TextField("postedWithinDays", "Posted within days", "", false));

  /** A field that takes text, and for a list one item a line. */
  record TextField(String name, String label, String hint, boolean list) {}

  private record Input(TextField field, String value) {}

  private record Choice(String value, String label, boolean chosen) {}

  private AlertForm() {}

  /** What the form of a stored subscription holds. */
  static Map<String, String> values(Subscription subscription) {
    var values = new HashMap<String, String>();
    JsonObject flat = subscription.criteria().filters().json();
    flat.add("companies", Json.tree(subscription.criteria().companies()));
    subscription.criteria().query().ifPresent(query -> flat.addProperty("query", query));
    if (flat.remove("near") instanceof JsonObject near) {
      flat.addProperty(
          "radiusKm", near.get("radiusKm").getAsBigDecimal().stripTrailingZeros().toPlainString());
      flat.addProperty(
          "near",
          (near.get("city").isJsonNull() ? Stream.of("lat", "lon") : Stream.of("city", "country"))
              .map(near::get)
              .filter(JsonElement::isJsonPrimitive)
              .map(JsonElement::getAsString)
              .collect(Collectors.joining(", ")));
    }
    flat.asMap()
        .forEach(
            (name, value) ->
                values.put(
                    name,
                    value instanceof JsonArray list
                        ? list.asList().stream()
                            .map(JsonElement::getAsString)
                            .collect(Collectors.joining("\n"))
                        : value.getAsString()));
    // A browser would run the lines of a query together.
    values.computeIfPresent("query", (name, query) -> query.replaceAll("\\R", " "));
    values.put("slot", subscription.timing().slot());
    subscription.timing().days().forEach(day -> values.put(day, "on"));
    values.values().removeIf(String::isEmpty);
    return values;
  }

  /** What a form sent. */
  static Map<String, String> values(Fields form) {
    var values = new HashMap<String, String>();
    form.json().asMap().forEach((name, value) -> values.put(name, value.getAsString().strip()));
    values.values().removeIf(String::isEmpty);
    return values;
  }

  /** The subscription with these values, checked as a board's would be. */
  static Subscription changed(Subscription before, Map<String, String> values, Aliases aliases) {
    var filters =
        new HashMap<String, Object>(
            Map.of("countries", lines(values, "countries"), "regions", lines(values, "regions")));
    Optional.ofNullable(values.get("remote"))
        .ifPresent(remote -> filters.put("remote", remote.equals("true")));
    Optional.ofNullable(values.get("postedWithinDays"))
        .ifPresent(days -> filters.put("postedWithinDays", number(days)));
    Optional.ofNullable(values.get("near"))
        .ifPresent(
            place ->
                filters.put(
                    "near", near(before, place, Optional.ofNullable(values.get("radiusKm")))));
    List<String> days = Timing.WEEK.stream().filter(values::containsKey).toList();
    Problem.require(!days.isEmpty(), "Tick at least one day.");
    return Subscription.read(
        before.id(),
        Fields.of(
            Json.tree(
                Map.of(
                    "query",
                    values.getOrDefault("query", ""),
                    "companies",
                    lines(values, "companies"),
                    "filters",
                    filters,
                    "alert",
                    Map.of("slot", values.getOrDefault("slot", ""), "days", days))),
            ""),
        aliases);
  }

  /** A refusal with the form's labels in place of the API's names. */
  static String withFormLabels(String refusal) {
    String name = refusal.replaceFirst("(?s)^(filters\\.)?(near\\.(?=radiusKm))?(\\w+).*", "$3");
    return TEXT_FIELDS.stream()
        .filter(field -> field.name().equals(name) && !refusal.startsWith("query,"))
        .findFirst()
        .map(field -> refusal.replaceFirst("^[^ :]+", "“" + field.label() + "”"))
        .orElse(refusal)
        .replaceFirst(
            "(Pick one of the candidates|Add the country or the region).*",
            "Write it as: city, region, country.");
  }

  /** What the template needs to draw the form. */
  static Map<String, Object> model(Map<String, String> values) {
    String remote = values.getOrDefault("remote", "");
    return Map.of(
        "inputs",
            TEXT_FIELDS.stream()
                .map(field -> new Input(field, values.getOrDefault(field.name(), "")))
                .toList(),
        "remotes",
            List.of(
                new Choice("", "Any", remote.isEmpty()),
                new Choice("true", "Only remote", remote.equals("true")),
                new Choice("false", "Not remote", remote.equals("false"))),
        "slots",
            Arrays.stream(Slot.values())
                .map(Slot::label)
                .map(slot -> new Choice(slot, "In the " + slot, slot.equals(values.get("slot"))))
                .toList(),
        "days",
            Timing.WEEK.stream()
                .map(
                    day ->
                        new Choice(
                            day,
                            day.charAt(0) + day.substring(1).toLowerCase(Locale.ROOT),
                            values.containsKey(day)))
                .toList());
  }

  /** A place that was left as it stood keeps its point, which may be more exact than its name. */
  private static JsonObject near(Subscription before, String place, Optional<String> radiusKm) {
    var near = new JsonObject();
    if (place.equals(values(before).get("near"))) {
      near = before.criteria().filters().json().getAsJsonObject("near");
    } else {
      String[] parts = Arrays.stream(place.split(",", 3)).map(String::strip).toArray(String[]::new);
      near.addProperty("city", parts[0]);
      near.addProperty("region", parts.length > 1 ? parts[1] : null);
      near.addProperty("country", parts.length > 2 ? parts[2] : null);
    }
    near.add("radiusKm", radiusKm.map(km -> Json.tree(number(km))).orElse(null));
    return near;
  }

  /** Text that is no number stays text, and is refused with the field's name. */
  private static Object number(String text) {
    return text.matches("\\d{1,9}(\\.\\d{1,20})?") ? new BigDecimal(text) : text;
  }

  private static List<String> lines(Map<String, String> values, String name) {
    return values
        .getOrDefault(name, "")
        .lines()
        .map(String::strip)
        .filter(line -> !line.isEmpty())
        .toList();
  }
}
