package dev.talentwire.managejobs;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.talentwire.alerts.Slot;
import dev.talentwire.alerts.Timing;
import dev.talentwire.pages.JobSearchSummary;
import dev.talentwire.runtime.Fields;
import dev.talentwire.wording.Phrases;
import java.text.DecimalFormatSymbols;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the form of an alert shows. */
record AlertForm(Phrases reader) {
  private record Choice(String value, String label, boolean chosen) {}

  /** {@code cause} is why the form was refused, on the one field that is at fault. */
  private record TextField(
      String name,
      String label,
      String hint,
      String value,
      String inputMode,
      boolean isList,
      String cause) {}

  private record TextFields(
      Phrases reader, Map<String, String> values, UnaryOperator<String> causeOn) {
    /** One without an input mode is a list, with one item a line. */
    TextField of(String name, String labelKey, String hintKey, String inputMode) {
      return new TextField(
          name,
          reader.say(labelKey),
          reader.say(hintKey),
          values.getOrDefault(name, ""),
          inputMode,
          inputMode.isEmpty(),
          causeOn.apply(name));
    }
  }

  /** What the form of a new alert holds. */
  static Map<String, String> blank() {
    var values = new HashMap<>(Map.of("slot", Slot.MORNING.label()));
    Timing.WEEK.forEach(day -> values.put(day, "on"));
    return values;
  }

  /** What a form sent. */
  static Map<String, String> sent(Fields form) {
    var values = new HashMap<String, String>();
    form.json().asMap().forEach((name, value) -> values.put(name, value.getAsString().strip()));
    values.values().removeIf(String::isEmpty);
    return values;
  }

  /** What the form of a stored subscription holds. */
  Map<String, String> values(Subscription subscription) {
    var values = new HashMap<String, String>();
    JsonObject filters = subscription.criteria().filters().json();
    values.put("query", subscription.words(reader));
    values.put("companies", String.join("\n", subscription.criteria().companies()));
    values.put("countries", oneALine(filters.get("countries"), reader::country));
    values.put("regions", oneALine(filters.get("regions"), name -> name));
    Stream.of("remote", "postedWithinDays")
        .filter(filters::has)
        .forEach(name -> values.put(name, filters.get(name).getAsString()));
    if (filters.get("near") instanceof JsonObject near) {
      values.put("near", place(near));
      values.put(
          "radiusKm",
          near.get("radiusKm")
              .getAsBigDecimal()
              .stripTrailingZeros()
              .toPlainString()
              .replace(
                  '.', DecimalFormatSymbols.getInstance(reader.locale()).getDecimalSeparator()));
    }
    values.put("slot", subscription.timing().slot());
    subscription.timing().days().forEach(day -> values.put(day, "on"));
    values.values().removeIf(String::isEmpty);
    return values;
  }

  /** What the template needs to draw the form. */
  Map<String, Object> model(Map<String, String> values, Optional<TypedAlert.Refusal> refusal) {
    String remote = values.getOrDefault("remote", "");
    UnaryOperator<String> causeOn =
        name -> refusal.filter(why -> why.field.equals(name)).map(why -> why.cause).orElse("");
    var fields = new TextFields(reader, values, causeOn);
    List<TextField> more =
        List.of(
            fields.of("companies", "job-form.companies", "job-form.list.hint", ""),
            fields.of("countries", "job-form.countries", "job-form.list.hint", ""),
            fields.of("regions", "job-form.regions", "job-form.list.hint", ""),
            fields.of("postedWithinDays", "job-form.posted", "job-form.posted.hint", "numeric"));
    return Map.of(
        "refusal", refusal.map(why -> why.cause).orElse(""),
        "first",
            List.of(
                fields.of("query", "job-form.query", "job-form.query.hint", "text"),
                fields.of("near", "job-form.near", "job-form.near.hint", "text"),
                fields.of("radiusKm", "job-form.radius", "job-form.radius.hint", "decimal")),
        "more", more,
        "showsMore", more.stream().anyMatch(field -> !field.value().isEmpty()),
        "daysCause", causeOn.apply("days"),
        "remotes",
            List.of(
                new Choice("", reader.say("job-form.remote.any"), remote.isEmpty()),
                new Choice("true", reader.say("job-search.remote"), remote.equals("true")),
                new Choice("false", reader.say("job-search.not-remote"), remote.equals("false"))),
        "slots",
            Arrays.stream(Slot.values())
                .map(Slot::label)
                .map(
                    slot ->
                        new Choice(
                            slot,
                            reader.say("job-form.slot.choice", Map.of("slot", slot)),
                            slot.equals(values.get("slot"))))
                .toList(),
        "days",
            Timing.WEEK.stream()
                .map(
                    day ->
                        new Choice(day, JobSearchSummary.day(reader, day), values.containsKey(day)))
                .toList());
  }

  String place(JsonObject near) {
    if (near.get("city") instanceof JsonPrimitive city) {
      return city.getAsString()
          + (near.get("country") instanceof JsonPrimitive code
              ? ", " + reader.country(code.getAsString())
              : "");
    }
    return near.get("lat").getAsString() + ", " + near.get("lon").getAsString();
  }

  private static String oneALine(@Nullable JsonElement items, UnaryOperator<String> shown) {
    return items instanceof JsonArray list
        ? list.asList().stream()
            .map(JsonElement::getAsString)
            .map(shown)
            .collect(Collectors.joining("\n"))
        : "";
  }
}
