package dev.talentwire.places;

import static dev.talentwire.places.PlaceVocabulary.CONJUNCTION;
import static dev.talentwire.places.PlaceVocabulary.FILLER;
import static dev.talentwire.places.PlaceVocabulary.LARGE_MARKET;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;

/**
 * Reads a place that is nothing but codes, such as "DE AT CH" or "NS, NB, NL". Alone DE may be
 * Delaware and AT a word, but a list holds things of one kind.
 */
final class CodeList {
  private CodeList() {}

  /** Empty unless they can only be all countries, or all states of one country. */
  static Optional<List<Place>> read(List<PlaceWord> words) {
    // "DE-BE" is the standard code of Berlin.
    if (words.size() == 2 && words.get(1).gap().equals("-")) {
      return Optional.empty();
    }
    var written = new HashSet<String>();
    for (PlaceWord word : words) {
      if (word.mayBeCode() && word.isUpperCase()) {
        written.add(word.text());
      } else if (!mayStandBetweenCodes(word)) {
        return Optional.empty();
      }
    }
    List<Meanings> codes = written.stream().map(Meanings::of).toList();
    List<String> countries =
        codes.stream().flatMap(code -> code.country().stream()).filter(LARGE_MARKET::has).toList();
    List<Region> states = codes.stream().flatMap(code -> code.state().stream()).toList();
    boolean allCountries = countries.size() == codes.size();
    boolean allStates =
        states.size() == codes.size()
            && states.stream().map(Region::country).distinct().count() == 1;
    // "US CA" is a state with its country.
    boolean holdsItsOwnState = states.stream().map(Region::country).anyMatch(countries::contains);
    if (codes.size() < 2 || allCountries == allStates || holdsItsOwnState) {
      return Optional.empty();
    }
    return Optional.of(
        allCountries
            ? countries.stream().map(Place::of).toList()
            : states.stream().map(Place::of).toList());
  }

  /** Where every word is in capitals, as in "REMOTE IN UK", they tell no code from a word. */
  private static boolean mayStandBetweenCodes(PlaceWord word) {
    return !word.isUpperCase() && (FILLER.has(word.key()) || CONJUNCTION.has(word.key()));
  }
}
