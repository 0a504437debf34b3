package dev.talentwire.resumes;

import dev.talentwire.documents.Node;
import dev.talentwire.places.Address;
import dev.talentwire.places.Countries;
import dev.talentwire.places.Namesakes;
import dev.talentwire.places.Town;
import dev.talentwire.places.TownField;
import dev.talentwire.resumes.masking.Masking;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The town in which a candidate lives, from their {@code city} or else from their {@code address}.
 * Of an address it gives only the gazetteer's name for the town, and never the text.
 */
record Residence(
    Optional<Town> town, Optional<String> townFromAddress, Optional<String> countryFromAddress) {

  static Residence of(Node location, Optional<String> boardCountry, Set<String> warnings) {
    Optional<String> country = Countries.code(location.get("countryCode", "country").text());
    String region = location.get("region").text();
    Node city = location.get("city");
    if (!city.text().isEmpty()) {
      Namesakes found = TownField.read(city.text(), country, region);
      Optional<Town> town = found.settled(boardCountry);
      if (town.isEmpty()) {
        warnings.add(
            city.path()
                + (found.isEmpty()
                    ? " is not a city that we know there"
                    : " is the name of several cities; without its countryCode and region")
                + ", so a search by distance does not find this résumé.");
      }
      return new Residence(town, Optional.empty(), Optional.empty());
    }
    String address = location.get("address").lines().collect(Collectors.joining(", "));
    // Alone, a name such as Broadway is more often a street than the village.
    boolean isOneName =
        Address.namesIn(address).size() == 1 && address.chars().noneMatch(Character::isDigit);
    Optional<Town> town =
        Address.townIn(address, country, region)
            .where(found -> !isOneName || found.isWellKnown())
            .settled(boardCountry);
    return new Residence(
        town,
        town.map(Town::name),
        town.map(Town::country)
            .or(() -> Address.countryIn(address, boardCountry))
            .filter(code -> country.isEmpty()));
  }

  /**
   * The town, unless masking has hidden its name, as it does a village that is also the candidate's
   * surname. A facet or a small radius would then give it away.
   */
  Optional<Town> townShownBy(Node maskedLocation) {
    String shown = maskedLocation.get("city").text();
    return town.filter(
        own ->
            !shown.contains(Masking.MASK)
                || Address.namesIn(shown).stream()
                    .flatMap(
                        name ->
                            TownField.read(name, Optional.of(own.country()), "").towns().stream())
                    .anyMatch(own::equals));
  }

  /** A line of the address that is only the town and a postcode leaves only the postcode. */
  String withoutTown(String line) {
    return town.filter(own -> Address.isOnly(line, own.name()))
        .map(own -> Address.postcodeIn(line))
        .orElse(line);
  }
}
