package dev.talentwire.places;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The towns that a name may mean, largest first, and the rules that choose among them. */
public record Namesakes(List<Town> towns) {
  static final Namesakes NONE = new Namesakes(List.of());

  private static final int FAR_LARGER = 10;
  private static final int OVERWHELMING = 100;

  /** Also what a town counts as if its size is unknown. */
  private static final int SMALL_POPULATION = 1000;

  public boolean isEmpty() {
    return towns.isEmpty();
  }

  /**
   * Those in the country and the region. The region may be a county or a country, and one that we
   * do not know narrows nothing.
   */
  public Namesakes within(Optional<String> country, String region) {
    Namesakes there = where(town -> town.regionCode().startsWith(country.orElse("")));
    return (region.isBlank() || there.isEmpty() ? there : there.inRegion(region, country))
        .withoutDoubles();
  }

  /** Those in a search's countries, if any is. Only a hamlet there yields to a city elsewhere. */
  public Namesakes preferring(Collection<String> countries) {
    return preferring(countries, SMALL_POPULATION);
  }

  /**
   * The one that is meant: in the board's country if any is, and there the only one or the far
   * larger one. A well-known city outranks all that are not.
   */
  public Optional<Town> settled(Optional<String> boardCountry) {
    Namesakes near = nearBoard(boardCountry);
    List<Town> wellKnown = near.where(Town::isWellKnown).towns;
    // Halle (Saale) is a Halle too, although that is not its usual name.
    Predicate<Town> hasLongerName =
        town ->
            town.population() >= Town.CITY_POPULATION
                && wellKnown.stream()
                    .anyMatch(
                        other ->
                            other.country().equals(town.country())
                                && town.name().startsWith(other.name() + " ("));
    List<Town> rivals = near.where(hasLongerName.or(Town::isWellKnown)).orElse(near).towns;
    return rivals.stream()
        .findFirst()
        .filter(first -> rivals.size() == 1 || isLarger(first, FAR_LARGER, rivals.get(1)));
  }

  public Namesakes where(Predicate<Town> test) {
    return new Namesakes(towns.stream().filter(test).toList());
  }

  /** Those in the board's country, unless they are villages beside a great city elsewhere. */
  Namesakes nearBoard(Optional<String> boardCountry) {
    return preferring(boardCountry.stream().toList(), Town.CITY_POPULATION);
  }

  Namesakes orElse(Namesakes others) {
    return isEmpty() ? others : this;
  }

  Namesakes inCanton(String code) {
    return where(town -> town.hasSwissCode(code));
  }

  Namesakes and(Namesakes others) {
    return new Namesakes(
        Stream.concat(towns.stream(), others.towns.stream())
            .distinct()
            .sorted(Town.LARGEST_FIRST)
            .toList());
  }

  /** On a French board, Montréal is still not the village in the Aude. */
  private Namesakes preferring(Collection<String> countries, int safePopulation) {
    Namesakes there = where(town -> countries.contains(town.country()));
    boolean counts =
        there.towns.stream()
            .anyMatch(
                town ->
                    size(town) >= safePopulation || !isLarger(towns.get(0), OVERWHELMING, town));
    return counts ? there : this;
  }

  private Namesakes inRegion(String written, Optional<String> country) {
    List<Region> regions = Regions.named(written, country);
    Namesakes inside = where(town -> regions.stream().anyMatch(town::isIn));
    Optional<String> asCountry = Countries.code(written);
    if (inside.isEmpty() && asCountry.isPresent() && country.isEmpty()) {
      return where(town -> town.country().equals(asCountry.get())).and(inCanton(written));
    }
    if (regions.isEmpty()) {
      return inCanton(written).orElse(this);
    }
    // People name the county beside theirs, or a former one.
    return inside
        .orElse(
            where(
                town ->
                    town.isWellKnown()
                        && regions.stream()
                            .anyMatch(
                                region -> region.firstLevelCode().equals(town.firstLevelCode()))))
        .orElse(inCanton(written));
  }

  /** A namesake beside a town is its district, and so is a second city in its region. */
  private Namesakes withoutDoubles() {
    var kept = new ArrayList<Town>();
    for (Town town : towns) {
      if (kept.stream()
          .noneMatch(
              larger ->
                  larger.firstLevelCode().equals(town.firstLevelCode())
                      && (larger.byUsualName() || !town.byUsualName())
                      && (town.isWellKnown() || larger.isBeside(town)))) {
        kept.add(town);
      }
    }
    return new Namesakes(kept);
  }

  private static boolean isLarger(Town town, int times, Town other) {
    return town.population() / times >= Math.max(other.population(), SMALL_POPULATION);
  }

  private static int size(Town town) {
    return town.population() == 0 ? SMALL_POPULATION : town.population();
  }
}
