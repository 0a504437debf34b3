package dev.talentwire.places;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the towns of 1,000 people or more by any of their names. Loaded at first use. */
public final class Gazetteer {
  private static final int MAX_NAME_LENGTH = 200;
  static final int CELLS_OF_A_TOWN = 6;

  /**
   * A town's row is its name's key, name, region, latitude, longitude and population. The row of
   * another name is its key, the town's key, the town's index among the rows with that key, and a
   * last cell if that name is as usual as its own.
   */
  private static final SortedTable TABLE = SortedTable.load("towns.table");

  private Gazetteer() {}

  /** Every town of this name, largest first. */
  public static List<Town> named(String name) {
    if (name.length() > MAX_NAME_LENGTH) {
      return List.of();
    }
    String key = PlaceNames.key(name);
    List<List<String>> rows = TABLE.get(key);
    // The loose key would drop the state of "London, ON" and "Dover, DE".
    return rows.isEmpty() && !PlaceNames.endsWithLink(name)
        ? towns(TABLE.get(PlaceNames.looseKey(name)), false)
        : towns(rows, true);
  }

  /** The cities whose usual name this is, largest first. It is for text that may be no place. */
  public static List<Town> wellKnown(String name) {
    return name.length() > MAX_NAME_LENGTH
        ? List.of()
        : towns(TABLE.get(PlaceNames.key(name)), true).stream().filter(Town::isWellKnown).toList();
  }

  /** Whether the words are a well-known city, a country, or a region that is no county. */
  public static boolean isWellKnownPlace(String words) {
    return Countries.code(words).isPresent()
        || !wellKnown(words).isEmpty()
        || !Regions.firstLevel(words, Optional.empty()).isEmpty();
  }

  /** The same in a query, where a bare code is too often something else. */
  public static boolean isPlace(String words) {
    return PlaceNames.key(words).length() > 3 && isWellKnownPlace(words);
  }

  /** The towns of this name in a country and a region, as {@link Namesakes#within} reads them. */
  public static Namesakes find(String name, Optional<String> country, String region) {
    return new Namesakes(named(name)).within(country, region);
  }

  /**
   * The largest towns whose name starts so, or has one of the other keys. Those in the country come
   * first.
   */
  public static List<Town> suggest(
      String start, Collection<String> otherKeys, Optional<String> country, int most) {
    Predicate<Town> isThere = town -> country.filter(town.country()::equals).isPresent();
    Comparator<Town> order =
        Comparator.comparing(isThere.negate()::test).thenComparing(Town.LARGEST_FIRST);
    var best = new ArrayList<Town>();
    otherKeys.forEach(key -> best.addAll(towns(TABLE.get(key), true)));
    String prefix = PlaceNames.key(start);
    if (!prefix.isEmpty()) {
      TABLE.forEachStartingWith(
          prefix,
          row -> {
            if (isUsual(row)) {
              best.add(town(row, true));
            }
            if (best.size() > 100 * most) {
              best.sort(order);
              best.subList(10 * most, best.size()).clear();
            }
          });
    }
    return best.stream().filter(Town::byUsualName).distinct().sorted(order).limit(most).toList();
  }

  /** Whether any town passes. It reads them all, so it is for a rare question. */
  public static boolean hasTown(Predicate<Town> test) {
    var found = new AtomicBoolean();
    TABLE.forEachStartingWith(
        "",
        row -> {
          if (!found.get() && row.size() == CELLS_OF_A_TOWN && test.test(town(row, true))) {
            found.set(true);
          }
        });
    return found.get();
  }

  private static List<Town> towns(List<List<String>> rows, boolean asWritten) {
    Stream<Town> towns = rows.stream().map(row -> town(row, asWritten && isUsual(row)));
    return towns.sorted(Town.LARGEST_FIRST).toList();
  }

  private static boolean isUsual(List<String> row) {
    return row.size() > 3;
  }

  private static Town town(List<String> row, boolean byUsualName) {
    List<String> own =
        row.size() == CELLS_OF_A_TOWN
            ? row
            : TABLE.get(row.get(1)).get(Integer.parseInt(row.get(2)));
    return new Town(
        own.get(1),
        own.get(2),
        Double.parseDouble(own.get(3)),
        Double.parseDouble(own.get(4)),
        Integer.parseInt(own.get(5)),
        byUsualName);
  }
}
