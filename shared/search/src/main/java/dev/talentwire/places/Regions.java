package dev.talentwire.places;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Finds regions and counties by their local, English, French and German names, or by a code. */
public final class Regions {
  private static final int MAX_CODE_LENGTH = 20;

  /** Where people write a region's code without its country. */
  static final List<String> CODED_COUNTRIES = List.of("US", "CA", "AU");

  /**
   * A region's row is its code, letters, parents and names. Any other row leads to a code, from a
   * name's key or from letters such as CA-ON.
   */
  private static final SortedTable TABLE = SortedTable.load("regions.table");

  private Regions() {}

  /** The regions of this name, or with a code such as "US-CA", or "CA" in a known country. */
  public static List<Region> named(String written, Optional<String> country) {
    return Stream.concat(postalCodes(written.strip(), country), Stream.of(PlaceNames.key(written)))
        .filter(key -> !key.isEmpty())
        .flatMap(key -> TABLE.get(key).stream())
        .map(row -> row.get(1))
        .filter(code -> code.startsWith(country.orElse("")))
        .distinct()
        .flatMap(code -> withCode(code).stream())
        .toList();
  }

  /** The same without counties, which often share a name with a town or a person. */
  public static List<Region> firstLevel(String written, Optional<String> country) {
    return named(written, country).stream().filter(region -> !region.isCounty()).toList();
  }

  /** The Swiss write a canton's code after a town, although most are also a country's. */
  static Optional<Region> canton(String code) {
    return code.length() == 2 ? withCode("CH." + code.toUpperCase(Locale.ROOT)) : Optional.empty();
  }

  /** The countries that have a region of this name or code. */
  public static List<String> countriesOf(String written) {
    return meant(written, Optional.empty()).stream().map(Region::country).distinct().toList();
  }

  /** The keys of the region that somebody wrote, which need not be one that we know. */
  public static Set<String> keys(String written, Optional<String> country) {
    List<Region> there = meant(written, country);
    var keys = new TreeSet<>(Set.of(PlaceNames.key(written)));
    (there.isEmpty() ? meant(written, Optional.empty()) : there)
        .forEach(region -> keys.addAll(keys(around(region))));
    keys.remove("");
    return keys;
  }

  /**
   * The key of every name and code of these regions. A résumé or a job stores them all, so that a
   * filter is run by the key of what it says, with no gazetteer.
   */
  public static Set<String> keys(List<Region> regions) {
    var keys = new TreeSet<String>();
    for (Region region : regions) {
      region.names().forEach(name -> keys.add(PlaceNames.key(name)));
      keys.addAll(letterKeys(region));
    }
    return keys;
  }

  static Optional<Region> withCode(String code) {
    return TABLE.get(code).stream()
        .findFirst()
        .map(
            row ->
                new Region(
                    code,
                    row.get(1),
                    row.get(2).isEmpty() ? List.of() : List.of(row.get(2).split(" ", -1)),
                    row.subList(3, row.size())));
  }

  /** The regions that hold this one, and then itself. */
  static List<Region> around(Region region) {
    return Stream.concat(
            region.within().stream().flatMap(code -> withCode(code).stream()), Stream.of(region))
        .toList();
  }

  /** A state outranks a county of its name, or a region that is called so only in translation. */
  private static List<Region> meant(String written, Optional<String> country) {
    String key = PlaceNames.key(written);
    List<Region> all = named(written, country);
    List<Region> states =
        all.stream()
            .filter(region -> !region.isCounty())
            .filter(
                region ->
                    PlaceNames.key(region.name()).equals(key) || letterKeys(region).contains(key))
            .toList();
    return states.isEmpty() ? all : states;
  }

  private static List<String> letterKeys(Region region) {
    return region.letters().isEmpty()
        ? List.of()
        : List.of(
            PlaceNames.key(region.letters()),
            PlaceNames.key(region.country() + "-" + region.letters()));
  }

  private static Stream<String> postalCodes(String written, Optional<String> country) {
    // toUpperCase takes quadratic time on a run of ß.
    String code =
        written.length() > MAX_CODE_LENGTH
            ? ""
            : written.toUpperCase(Locale.ROOT).replace('.', '-');
    if (code.isEmpty() || code.contains("-")) {
      return Stream.of(code).filter(full -> full.matches("[A-Z]{2}-[A-Z]+"));
    }
    return country.map(List::of).orElse(CODED_COUNTRIES).stream()
        .map(land -> land + "-" + code)
        .filter(full -> full.matches("[A-Z]{2}-[A-Z]{1,4}"));
  }
}
