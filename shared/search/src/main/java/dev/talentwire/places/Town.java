package dev.talentwire.places;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A city, a village or a district, as it was found under one name.
 *
 * @param regionCode its smallest region, such as FR.84.69, or only its country
 * @param population 0 if it is not known
 * @param byUsualName false if it was found by a foreign, former or shortened name
 */
public record Town(
    String name, String regionCode, double lat, double lon, int population, boolean byUsualName) {
  /** From this size a town counts as a city. */
  public static final int CITY_POPULATION = 15_000;

  static final Comparator<Town> LARGEST_FIRST = Comparator.comparingInt(town -> -town.population());

  /** About 20 km. */
  private static final double NEIGHBOUR_DEGREES = 0.2;

  public String country() {
    return regionCode.substring(0, 2);
  }

  /** The regions that it lies in, the largest first. */
  public List<Region> regions() {
    return Regions.withCode(regionCode).map(Regions::around).orElse(List.of());
  }

  /** Its state, province or the like. */
  public Optional<Region> region() {
    return Regions.withCode(firstLevelCode());
  }

  /**
   * Whether it is a city under its usual name. Only such a name means a place wherever it stands,
   * since most words and surnames are also some village.
   */
  public boolean isWellKnown() {
    return byUsualName && population >= CITY_POPULATION;
  }

  boolean isIn(Region region) {
    return region.isCounty()
        ? regionCode.startsWith(region.firstLevelCode()) && regions().contains(region)
        : firstLevelCode().equals(region.code());
  }

  /** Whether the Swiss write this code after it: its canton's, or FL for Liechtenstein. */
  boolean hasSwissCode(String code) {
    return firstLevelCode().equalsIgnoreCase("CH." + code)
        || (country().equals("LI") && code.equalsIgnoreCase("FL"));
  }

  boolean isBeside(Town other) {
    return Math.hypot(lat - other.lat, lon - other.lon) < NEIGHBOUR_DEGREES;
  }

  String firstLevelCode() {
    return Region.firstLevelOf(regionCode);
  }
}
