package dev.talentwire.places;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the town out of a postal address. Streets are often named after towns, so only the last
 * name before the region and the country is tried, and never one beside a house number.
 */
public final class Address {
  private static final int MAX_LENGTH = 300;
  private static final int MAX_PARTS = 12;

  /** Where a number before a name is a house's, since the postcode comes after the town. */
  private static final Set<String> POSTCODE_LAST = Set.of("US", "CA", "GB", "IE", "AU", "NZ");

  /** Most of these are also a country's code. */
  private static final Set<String> GERMAN_STATES =
      Set.of("BB BE BW BY HB HE HH MV NI NW RP SH SL SN ST TH".split(" "));

  private static final Pattern BETWEEN_PARTS =
      Pattern.compile("[,;()|•\\n]| [-–—/] | (?=[A-Z]{2,3}(?:[ ,]|$))(?<=\\p{Ll} )");
  private static final Pattern POSTCODE =
      Pattern.compile(
          "(?<![\\p{L}\\d])(?:\\d{4} [A-Z]{2}(?= \\p{L})|\\d{2,3}[- ]\\d{2,3}|(?:[A-Z]{1,2}-)?\\d{4,6}(?:-\\d{3,4})?"
              + "|[A-Z]{1,2}\\d[A-Z\\d]?(?: ?\\d[A-Z]{2}| ?\\d[A-Z]\\d)?)(?![\\p{L}\\d])");
  private static final Pattern DISTRICT_NUMBER =
      Pattern.compile(
          "(?iu) (?:\\d{1,2} ?(?:e|er|[eè]me|ᵉ)(?: arr(?:ondissement|\\.)?)?(?= |$)|c[eé]dex(?: \\d{1,2})?$)");

  private final Optional<String> country;
  private final String region;

  /** A stretch between commas and postcodes. */
  private record Part(String text, boolean followsPostcode, boolean followsNumber) {
    boolean isNumber() {
      return text.chars().noneMatch(Character::isLetter);
    }

    boolean mayBeRegionsCode() {
      return text.matches("(?!UK|GB|US)[A-Z]{2}");
    }

    boolean hasDigit() {
      return text.chars().anyMatch(Character::isDigit);
    }
  }

  private Address(Optional<String> country, String region) {
    this.country = country;
    this.region = region;
  }

  /** The towns that it may be in, in the country and the region if those are given beside it. */
  public static Namesakes townIn(String address, Optional<String> country, String region) {
    return new Address(country, region).townIn(parts(address));
  }

  /**
   * The country that it ends in, unless that may be a region, as Georgia may, or BY after a
   * Bavarian village.
   */
  public static Optional<String> countryIn(String address, Optional<String> boardCountry) {
    List<Part> parts = parts(address);
    if (parts.size() < 2) {
      return Optional.empty();
    }
    Part last = parts.get(parts.size() - 1);
    return Countries.code(last.text())
        .filter(code -> Regions.countriesOf(last.text()).stream().allMatch(code::equals))
        .filter(code -> !last.mayBeRegionsCode() || isLikelyCountry(code, boardCountry));
  }

  /** Whether a line is nothing but this name, perhaps with a postcode. */
  public static boolean isOnly(String line, String name) {
    List<String> names = namesIn(line);
    return names.size() == 1 && PlaceNames.key(names.get(0)).equals(PlaceNames.key(name));
  }

  /** Empty if the line has none. */
  public static String postcodeIn(String line) {
    Matcher postcode = POSTCODE.matcher(line);
    return postcode.find() ? postcode.group() : "";
  }

  /** Its parts without the postcodes. */
  public static List<String> namesIn(String text) {
    return parts(text).stream().filter(part -> !part.isNumber()).map(Part::text).toList();
  }

  private static boolean isLikelyCountry(String code, Optional<String> boardCountry) {
    String board = boardCountry.orElse("");
    boolean isRegionThere =
        board.equals("CH")
            ? Regions.canton(code).isPresent()
            : board.equals("DE") && GERMAN_STATES.contains(code);
    return code.equals(board) || (PlaceVocabulary.LARGE_MARKET.has(code) && !isRegionThere);
  }

  private Namesakes townIn(List<Part> parts) {
    if (parts.isEmpty()) {
      return Namesakes.NONE;
    }
    Part last = parts.get(parts.size() - 1);
    List<Part> before = parts.subList(0, parts.size() - 1);
    List<Region> regions = Regions.named(last.text(), country);
    Optional<String> land = last.hasDigit() ? Optional.empty() : Countries.code(last.text());
    Namesakes itself = townAt(parts, region);
    Namesakes previous = before.isEmpty() ? Namesakes.NONE : townAt(before, "");
    Namesakes inCanton = previous.inCanton(last.text());
    Namesakes inGermanState =
        previous.where(town -> town.country().equals("DE") && GERMAN_STATES.contains(last.text()));
    if (regions.isEmpty() && land.isEmpty()) {
      return itself.orElse(inCanton).orElse(inGermanState);
    }
    // Berlin, Paris and Singapore are also a region or a country.
    Namesakes city =
        itself.where(
            town ->
                land.filter(code -> town.isWellKnown() && code.equals(town.country())).isPresent()
                    || regions.stream().anyMatch(town::isIn));
    Namesakes inRegion =
        regions.isEmpty() || before.isEmpty()
            ? Namesakes.NONE
            : townAt(before, last.text())
                .where(town -> city.towns().stream().noneMatch(town::isBeside));
    Namesakes inCountry =
        land.filter(code -> code.equals(country.orElse(code))).isPresent()
            ? new Address(land, region).townIn(before)
            : Namesakes.NONE;
    boolean isTown =
        before.isEmpty()
            || last.followsPostcode()
            || before.get(before.size() - 1).hasDigit()
            || previous.towns().stream()
                .anyMatch(district -> city.towns().stream().anyMatch(district::isBeside));
    return inRegion
        .orElse(inCountry.and(inCanton))
        .orElse(inGermanState)
        .orElse(isTown ? city : Namesakes.NONE);
  }

  private Namesakes townAt(List<Part> parts, String inRegion) {
    Part part = parts.get(parts.size() - 1);
    if (part.followsNumber() || part.hasDigit()) {
      return Namesakes.NONE;
    }
    if (part.followsPostcode()) {
      return TownField.withDistrict(part.text(), country, inRegion)
          .where(town -> !POSTCODE_LAST.contains(town.country()));
    }
    return TownField.exactly(part.text(), country, inRegion);
  }

  private static List<Part> parts(String text) {
    var parts = new ArrayList<Part>();
    for (String piece : BETWEEN_PARTS.split(text.length() > MAX_LENGTH ? "" : text, -1)) {
      int start = 0;
      for (Matcher postcode = POSTCODE.matcher(piece); postcode.find(); start = postcode.end()) {
        add(parts, piece.substring(start, postcode.start()), start > 0);
      }
      add(parts, piece.substring(start), start > 0);
    }
    return parts.size() > MAX_PARTS ? List.of() : parts;
  }

  private static void add(List<Part> parts, String written, boolean followsPostcode) {
    String text = DISTRICT_NUMBER.matcher(written.strip()).replaceAll("");
    if (!PlaceNames.key(text).isEmpty()) {
      boolean followsNumber = !followsPostcode && parts.size() == 1 && parts.get(0).isNumber();
      parts.add(new Part(text, followsPostcode, followsNumber));
    }
  }
}
