package dev.talentwire.pages;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.talentwire.runtime.Forms;
import dev.talentwire.wording.Phrases;
import java.time.DayOfWeek;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells a job seeker what a subscription asks for, in the same words in every mail and page. */
public final class JobSearchSummary {
  private static final Pattern BLANKS = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp} ]+");
  private static final int MAX_LINE_LENGTH = 300;

  private JobSearchSummary() {}

  /**
   * A short line for each part that is there: {@code query}, {@code companies}, {@code filters} and
   * {@code alert}, as the API answers them.
   */
  public static List<String> lines(Phrases reader, JsonObject subscription) {
    var lines = new ArrayList<String>();
    if (subscription.get("query") instanceof JsonPrimitive query) {
      lines.add(
          reader.say(
              "job-search.query",
              Map.of("query", TypedWords.asTyped(query.getAsString(), reader))));
    }
    lines.addAll(choice(reader, "job-search.companies", texts(subscription, "companies")));
    if (subscription.get("filters") instanceof JsonObject filters) {
      lines.addAll(filters(reader, filters));
    }
    if (subscription.get("alert") instanceof JsonObject alert) {
      lines.add(timing(reader, alert));
    }
    return lines.stream()
        .map(line -> BLANKS.matcher(line).replaceAll(" "))
        .map(line -> Forms.shortened(line, MAX_LINE_LENGTH))
        .toList();
  }

  /** A weekday's name, from a code such as MON. */
  public static String day(Phrases reader, String code) {
    return Stream.of(DayOfWeek.values())
        .filter(day -> day.name().startsWith(code))
        .findFirst()
        .orElseThrow()
        .getDisplayName(TextStyle.FULL, reader.locale());
  }

  private static List<String> filters(Phrases reader, JsonObject filters) {
    var lines = new ArrayList<String>();
    lines.addAll(
        choice(
            reader,
            "job-search.countries",
            texts(filters, "countries").stream().map(reader::country).toList()));
    lines.addAll(choice(reader, "job-search.regions", texts(filters, "regions")));
    if (filters.get("near") instanceof JsonObject near) {
      lines.add(near(reader, near));
    }
    if (filters.get("remote") instanceof JsonPrimitive remote) {
      lines.add(reader.say(remote.getAsBoolean() ? "job-search.remote" : "job-search.not-remote"));
    }
    if (filters.get("postedWithinDays") instanceof JsonPrimitive days) {
      lines.add(reader.say("job-search.posted", Map.of("days", days.getAsInt())));
    }
    return lines;
  }

  private static String near(Phrases reader, JsonObject near) {
    double km = near.get("radiusKm").getAsDouble();
    if (near.get("city") instanceof JsonPrimitive city) {
      String country =
          near.get("country") instanceof JsonPrimitive code
              ? " (" + reader.country(code.getAsString()) + ")"
              : "";
      return reader.say("job-search.near", Map.of("km", km, "place", city.getAsString() + country));
    }
    return reader.say(
        "job-search.near-point",
        Map.of(
            "km", km, "lat", near.get("lat").getAsDouble(), "lon", near.get("lon").getAsDouble()));
  }

  private static String timing(Phrases reader, JsonObject alert) {
    List<String> days = texts(alert, "days").stream().map(code -> day(reader, code)).toList();
    return reader.say(
        days.size() == DayOfWeek.values().length ? "job-search.daily" : "job-search.weekly",
        Map.of("slot", alert.get("slot").getAsString(), "days", days));
  }

  private static List<String> choice(Phrases reader, String key, List<String> names) {
    return names.isEmpty()
        ? List.of()
        : List.of(reader.say(key, Map.of("names", reader.anyOf(names))));
  }

  private static List<String> texts(JsonObject holder, String name) {
    return holder.get(name) instanceof JsonArray list
        ? list.asList().stream().map(JsonElement::getAsString).toList()
        : List.of();
  }
}
