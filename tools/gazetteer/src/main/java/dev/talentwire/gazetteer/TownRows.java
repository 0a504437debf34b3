package dev.talentwire.gazetteer;

import dev.talentwire.places.CityNames;
import dev.talentwire.places.PlaceNames;
import dev.talentwire.places.Town;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Chooses the names under which each town is found, as the rows that {@code Gazetteer} reads. */
final class TownRows {
  private static final Set<String> GERMAN_SPEAKING = Set.of("DE", "AT", "CH");
  private static final Pattern QUALIFIER =
      Pattern.compile(" \\(|, |[ -](?:am|an|bei|im|in|ob|vor|sur|en|on|upon|under)[ -]");

  /** Airport codes, and the machine transliterations that GeoNames writes in lower case. */
  private static final Pattern NO_NAME =
      Pattern.compile("[A-Z]{1,4}|[a-z].*|.*\\d.*|\\p{IsLatin}{0,3}");

  /** After a slash, as in Neustadt/Nord, these name no town. */
  private static final Set<String> PARTS_OF_A_TOWN =
      Set.of("nord", "sud", "ost", "west", "mitte", "dorf", "zentrum");

  private final Set<String> ownKeys = new HashSet<>();
  private final Map<String, List<String>> usualNames = new HashMap<>();

  private TownRows(List<TownEntry> towns) {
    towns.forEach(town -> ownKeys.add(town.country() + PlaceNames.key(town.name)));
    Sources.ours("usual-names.tsv")
        .forEach(row -> usualNames.put(row.get(1) + row.get(0), row.subList(2, row.size())));
  }

  /** The towns' own rows come first, since the others point to them by their index. */
  static List<List<String>> of(List<TownEntry> towns) {
    var names = new TownRows(towns);
    var own = new ArrayList<List<String>>();
    var others = new ArrayList<List<String>>();
    var counts = new HashMap<String, Integer>();
    for (TownEntry town : towns) {
      String key = PlaceNames.key(town.name);
      if (key.isEmpty()) {
        continue;
      }
      String index = String.valueOf(counts.merge(key, 1, Integer::sum) - 1);
      own.add(
          List.of(
              key,
              town.name,
              town.regionCode,
              degrees(town, town.lat),
              degrees(town, town.lon),
              String.valueOf(town.population)));
      var seen = new HashSet<>(List.of(key, ""));
      for (String usual : names.usualKeys(town)) {
        if (seen.add(usual)) {
          others.add(List.of(usual, key, index, ""));
        }
      }
      for (String other : names.otherKeys(town)) {
        if (seen.add(other)) {
          others.add(List.of(other, key, index));
        }
      }
    }
    own.addAll(others);
    return own;
  }

  /** Both halves of a name such as Biel/Bienne are usual. */
  private List<String> usualKeys(TownEntry town) {
    List<String> listed =
        town.population < Town.CITY_POPULATION
            ? List.of()
            : usualNames.getOrDefault(town.country() + town.name, List.of());
    return Stream.concat(listed.stream(), Stream.of(town.name.split("/", -1)))
        .map(String::strip)
        .map(PlaceNames::key)
        .filter(key -> !PARTS_OF_A_TOWN.contains(key))
        .toList();
  }

  private List<String> otherKeys(TownEntry town) {
    var keys = new ArrayList<>(List.of(PlaceNames.looseKey(town.name)));
    if (town.population >= Town.CITY_POPULATION) {
      CityNames.all(town.name, town.country())
          .forEach(name -> keys.addAll(List.of(PlaceNames.key(name), PlaceNames.looseKey(name))));
    }
    Matcher qualifier = QUALIFIER.matcher(town.name);
    if (qualifier.find() && qualifier.start() > 2) {
      keys.add(PlaceNames.key(town.name.substring(0, qualifier.start())));
    }
    if (GERMAN_SPEAKING.contains(town.country())) {
      keys.add(PlaceNames.key(town.name.replace("ä", "ae").replace("ö", "oe").replace("ü", "ue")));
    }
    // GeoNames also lists a city under its districts' names, and those have rows of their own.
    town.otherNames.stream()
        .filter(name -> !NO_NAME.matcher(name).matches())
        .map(PlaceNames::key)
        .filter(key -> key.length() > 1 && !ownKeys.contains(town.country() + key))
        .forEach(keys::add);
    keys.removeIf(key -> key.matches("[a-z]{0,2}"));
    return keys;
  }

  /** Saved searches hold a city's exact point. For a smaller town, 100 metres are enough. */
  private static String degrees(TownEntry town, double degrees) {
    return BigDecimal.valueOf(degrees)
        .setScale(town.population < Town.CITY_POPULATION ? 3 : 5, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }
}
