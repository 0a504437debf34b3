package dev.talentwire.cli.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import dev.talentwire.cli.Api;
import dev.talentwire.cli.Failure;
import dev.talentwire.runtime.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Generates résumés of fictional people in several trades. The same seed gives the same ones. */
public final class SampleResumes {
  static final int COUNT = 300;

  /** A query that a screenful of these résumés match. */
  public static final String MATCHING_QUERY = "title:engineer AND python AND kafka AND airflow";

  /** A query that none of them matches, but that some come close to. */
  public static final String NEAR_MISS_QUERY = "title:nurse AND neonatal AND dialysis";

  private static final long SEED = 20_260_101;
  private static final int YEAR = 2026;
  private static final int SKILLS_EACH = 4;
  private static final Vocabulary WORDS = vocabulary();

  private final Random random = new Random(SEED);

  record Vocabulary(
      List<String> givenNames, List<String> familyNames, List<City> cities, List<Trade> trades) {}

  record City(String city, String region, String countryCode, String language) {}

  record Trade(
      List<String> titles,
      List<String> fields,
      List<String> employers,
      List<String> skills,
      List<String> highlights,
      String studied) {}

  /** One line of a batch. */
  record Line(String externalId, Map<String, Object> resume) {}

  private SampleResumes() {}

  static List<Line> generate() {
    var generator = new SampleResumes();
    return IntStream.range(0, COUNT)
        .mapToObj(number -> new Line("sample-" + (number + 1), generator.resume(number)))
        .toList();
  }

  /** Sends them all as the board, and gives how many it stored. */
  public static int load(Api board) {
    JsonArray results =
        board
            .postLines("/resumes/batch", generate().stream().map(Json::write).toList())
            .ok()
            .getAsJsonArray("results");
    for (JsonElement result : results) {
      if (result.getAsJsonObject().get("status").getAsInt() / 100 != 2) {
        throw new Failure("A sample résumé was refused: " + result);
      }
    }
    return results.size();
  }

  private Map<String, Object> resume(int number) {
    int givenNames = WORDS.givenNames().size();
    String given = WORDS.givenNames().get(number % givenNames);
    String family = WORDS.familyNames().get(number / givenNames);
    String email = (given + "." + family + "@example.com").toLowerCase(Locale.ROOT);
    Trade trade = pick(WORDS.trades());
    City home = pick(WORDS.cities());
    int years = 2 + random.nextInt(17);
    String title = (years > 9 ? "Senior " : "") + pick(trade.titles());
    String field = pick(trade.fields());
    List<String> skills = some(trade.skills(), SKILLS_EACH);
    String summary =
        "%s has %d years of experience, most of it in %s. Strongest in %s and %s. Write to %s."
            .formatted(given, years, field, skills.get(0), skills.get(1), email);
    return Map.of(
        "basics",
        Map.of(
            "name",
            given + " " + family,
            "label",
            title + ", " + field,
            "email",
            email,
            "phone",
            "+1 202 555 01%02d".formatted(number % 100),
            "summary",
            summary,
            "location",
            Map.of(
                "city", home.city(), "region", home.region(), "countryCode", home.countryCode())),
        "work",
        work(trade, title, years),
        "education",
        List.of(
            Map.of(
                "institution", "Example College of " + home.city(),
                "area", trade.studied(),
                "endDate", Integer.toString(YEAR - years))),
        "skills",
        skills.stream().map(skill -> Map.of("name", skill)).toList(),
        "languages",
        Stream.of(home.language(), "English")
            .distinct()
            .map(language -> Map.of("language", language))
            .toList());
  }

  private List<Map<String, Object>> work(Trade trade, String title, int years) {
    List<String> employers = some(trade.employers(), 2);
    List<String> highlights = some(trade.highlights(), 3);
    YearMonth began = YearMonth.of(YEAR - years, 1 + random.nextInt(12));
    YearMonth moved = began.plusMonths(6 + random.nextInt(12 * years - 17));
    return List.of(
        Map.of(
            "name", employers.get(0),
            "position", title,
            "startDate", moved.toString(),
            "highlights", highlights.subList(0, 2)),
        Map.of(
            "name", employers.get(1),
            "position", pick(trade.titles()),
            "startDate", began.toString(),
            "endDate", moved.minusMonths(1).toString(),
            "highlights", highlights.subList(2, 3)));
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private List<String> some(List<String> choices, int count) {
    var shuffled = new ArrayList<>(choices);
    Collections.shuffle(shuffled, random);
    return shuffled.subList(0, count);
  }

  private static Vocabulary vocabulary() {
    try (InputStream file = SampleResumes.class.getResourceAsStream("/sample-vocabulary.json")) {
      return Json.read(new String(file.readAllBytes(), UTF_8), Vocabulary.class);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
