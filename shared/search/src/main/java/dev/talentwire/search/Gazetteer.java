package dev.talentwire.search;

import dev.talentwire.query.Analyser;
import dev.talentwire.runtime.Resources;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The cities of 15,000 people or more, and the regions, from GeoNames. Loaded at first use. */
public final class Gazetteer {
  private static final int MAX_SUGGESTIONS = 10;
  private static final int MAX_CODE_LENGTH = 20;
  private static final int DOMINANT_POPULATION_RATIO = 10;
  private static final Pattern SAINT = Pattern.compile("^(st|ste|sankt|sainte)\\b");
  private static final Pattern NOT_A_LETTER = Pattern.compile("[^\\p{L}\\p{N}]+");

  /** By "FR.84". */
  private static final Map<String, String> REGION_NAMES =
      rows("regions.tsv").collect(Collectors.toMap(row -> row[0], row -> row[1]));

  private static final Map<String, List<String>> REGIONS_BY_KEY =
      REGION_NAMES.keySet().stream().collect(Collectors.groupingBy(code -> key(regionName(code))));
  private static final Map<String, List<City>> CITIES = cities();

  private Gazetteer() {}

  /** A city; {@code region} is its region's name, or empty. */
  public record City(
      String city, String region, String country, double lat, double lon, int population) {}

  /** A place's name without case, accents, spaces or punctuation. */
  public static String key(String name) {
    return NOT_A_LETTER
        .matcher(SAINT.matcher(Analyser.fold(name)).replaceFirst("saint"))
        .replaceAll("");
  }

  /**
   * The cities of this name, largest first. The region may be a country. One that we do not know
   * narrows nothing.
   */
  public static List<City> find(String name, Optional<String> country, String region) {
    List<City> named =
        CITIES.getOrDefault(key(name), List.of()).stream()
            .filter(city -> country.isEmpty() || country.get().equals(city.country()))
            .toList();
    List<City> found =
        named.stream()
            .filter(
                city ->
                    region(region, Optional.of(city.country())).equals(Optional.of(city.region())))
            .toList();
    Optional<String> asCountry = Countries.code(region).filter(code -> country.isEmpty());
    if (found.isEmpty() && asCountry.isPresent()) {
      found = named.stream().filter(city -> city.country().equals(asCountry.get())).toList();
    } else if (found.isEmpty() && regionCodes(region, country).isEmpty()) {
      found = named;
    }
    // Two cities of one name in one region are a city and its own district, so only the larger is
    // kept.
    var largestByRegion = new LinkedHashMap<String, City>();
    found.forEach(city -> largestByRegion.putIfAbsent(city.country() + city.region(), city));
    return List.copyOf(largestByRegion.values());
  }

  /** Of what {@link #find} gave, the only city, or one that is many times larger than the next. */
  public static Optional<City> meant(List<City> found) {
    return found.stream()
        .findFirst()
        .filter(
            first ->
                found.size() == 1
                    || first.population() / DOMINANT_POPULATION_RATIO >= found.get(1).population());
  }

  /**
   * Whether the words name a city, a region or a country. A bare code is too often something else.
   */
  static boolean isPlace(String words) {
    String key = key(words);
    return key.length() > 3
        && (CITIES.containsKey(key)
            || REGIONS_BY_KEY.containsKey(key)
            || Countries.code(words).isPresent());
  }

  /** The largest cities whose name starts like this one, or is one slip away from it. */
  static List<City> resembling(String name, Optional<String> country) {
    String key = key(name);
    Set<String> slips = key.length() > Speller.MAX_WORD_LENGTH ? Set.of() : Speller.slips(key);
    return CITIES.entrySet().stream()
        .filter(named -> named.getKey().startsWith(key) || slips.contains(named.getKey()))
        .flatMap(named -> named.getValue().stream())
        .distinct()
        .sorted(
            Comparator.<City, Boolean>comparing(
                    city -> country.filter(city.country()::equals).isEmpty())
                .thenComparing(city -> -city.population()))
        .limit(MAX_SUGGESTIONS)
        .toList();
  }

  /** A region's name, from that name, from "US-CA", or from "CA" in a known country. */
  public static Optional<String> region(String written, Optional<String> country) {
    return regionCodes(written, country).stream().findFirst().map(Gazetteer::regionName);
  }

  /** The countries that have a region of this name or code. */
  public static List<String> countriesOf(String region) {
    return regionCodes(region, Optional.empty()).stream()
        .map(code -> code.substring(0, 2))
        .toList();
  }

  /** Every key by which a filter finds this region: as written, by name, and by its letter code. */
  public static Set<String> regionKeys(String written, Optional<String> country) {
    var keys = new TreeSet<>(Set.of(key(written)));
    List<String> codes = regionCodes(written, country);
    for (String code : codes.isEmpty() ? regionCodes(written, Optional.empty()) : codes) {
      keys.add(key(regionName(code)));
      // Only letter codes are keys. GeoNames numbers regions in its own way, so its numbers would
      // be mistaken for official ones.
      if (code.matches("..\\.[A-Z]+")) {
        keys.addAll(List.of(key(code), key(code.substring(3))));
      }
    }
    keys.remove("");
    return keys;
  }

  private static List<String> regionCodes(String written, Optional<String> country) {
    // Only a code needs it, and toUpperCase takes quadratic time on a run of ß.
    String stripped = written.strip();
    String code =
        stripped.length() > MAX_CODE_LENGTH
            ? ""
            : stripped.toUpperCase(Locale.ROOT).replace('-', '.');
    return Stream.concat(
            Stream.concat(
                    Stream.of(code),
                    country
                        .map(Stream::of)
                        .orElseGet(() -> Stream.of("US", "CA", "AU"))
                        .map(land -> land + "." + code))
                .filter(full -> full.matches("..\\.[A-Z]+") && REGION_NAMES.containsKey(full)),
            REGIONS_BY_KEY.getOrDefault(key(written), List.of()).stream())
        .filter(full -> country.isEmpty() || full.startsWith(country.get()))
        .toList();
  }

  private static String regionName(String code) {
    return REGION_NAMES.getOrDefault(code, "");
  }

  private static Map<String, List<City>> cities() {
    Map<String, List<String>> otherNames =
        rows("other-names.tsv")
            .collect(
                Collectors.toMap(
                    row -> row[0] + row[1], row -> List.of(row).subList(2, row.length)));
    var cities = new HashMap<String, List<City>>();
    rows("cities.tsv")
        .map(
            row ->
                new City(
                    row[0],
                    regionName(row[1] + "." + row[2]),
                    row[1].intern(),
                    Double.parseDouble(row[3]),
                    Double.parseDouble(row[4]),
                    Integer.parseInt(row[5])))
        .sorted(Comparator.comparing(city -> -city.population()))
        .forEachOrdered(
            city ->
                Stream.concat(
                        Stream.of(city.city()),
                        otherNames.getOrDefault(city.city() + city.country(), List.of()).stream())
                    .forEach(
                        name ->
                            cities
                                .computeIfAbsent(key(name), unused -> new ArrayList<>(1))
                                .add(city)));
    cities.remove("");
    return cities;
  }

  private static Stream<String[]> rows(String file) {
    return Resources.text(Gazetteer.class, file).lines().map(line -> line.split("\t", -1));
  }
}
