package dev.talentwire.places;

import static dev.talentwire.places.PlaceVocabulary.CONJUNCTION;
import static dev.talentwire.places.PlaceVocabulary.FILLER;
import static dev.talentwire.places.PlaceVocabulary.LARGE_MARKET;

import java.util.List;
import java.util.Optional;

/**
 * Reads a place that is nothing but codes, such as "DE AT CH" or "NS, NB, NL". Alone DE may be
 * Delaware and AT a word, but a list holds things of one kind.
 */
final class CodeList {
  private CodeList() {}

  /** Empty unless they can only be all countries, all states of one country, or all cantons. */
  static Optional<List<Place>> read(List<PlaceWord> words, Optional<String> home) {
    // "DE-BE" is the standard code of Berlin.
    if (words.size() == 2 && words.get(1).gap().equals("-")) {
      return Optional.empty();
    }
    if (!words.stream().allMatch(word -> isCode(word) || mayStandBetweenCodes(word))) {
      return Optional.empty();
    }
    List<PlaceWord> codes = words.stream().filter(CodeList::isCode).toList();
    Optional<List<Place>> cantons =
        asCantons(codes.stream().map(PlaceWord::text).distinct().toList());
    if (home.equals(Optional.of("CH")) && codes.size() > 1 && cantons.isPresent()) {
      return cantons;
    }
    // OR is Oregon in "WA OR ID", and a word in "DE OR FR".
    return read(codes, words)
        .or(() -> read(codes.stream().filter(code -> !isConjunction(code)).toList(), words));
  }

  private static Optional<List<Place>> read(List<PlaceWord> codeWords, List<PlaceWord> words) {
    List<String> codes = codeWords.stream().map(PlaceWord::text).distinct().toList();
    if (codes.size() < 2) {
      return Optional.empty();
    }
    List<Meanings> meanings = codes.stream().map(Meanings::of).toList();
    List<String> countries =
        meanings.stream()
            .flatMap(code -> code.country().stream())
            .filter(LARGE_MARKET::has)
            .toList();
    List<Region> states = meanings.stream().flatMap(code -> code.state().stream()).toList();
    boolean allStates =
        states.size() == codes.size()
            && states.stream().map(Region::country).distinct().count() == 1;
    if (countries.size() == codes.size()) {
      long ownStates = states.stream().map(Region::country).filter(countries::contains).count();
      return allStates || (ownStates > 0 && !listsEquals(codeWords, words, ownStates))
          ? Optional.empty()
          : Optional.of(countries.stream().map(Place::of).toList());
    }
    if (allStates) {
      return Optional.of(states.stream().map(Place::of).toList());
    }
    return meanings.stream().anyMatch(Meanings::isEmpty) ? asCantons(codes) : Optional.empty();
  }

  private static Optional<List<Place>> asCantons(List<String> codes) {
    List<Region> cantons = codes.stream().flatMap(code -> Regions.canton(code).stream()).toList();
    return cantons.size() == codes.size()
        ? Optional.of(cantons.stream().map(Place::of).toList())
        : Optional.empty();
  }

  /** "US or CA" and "US, CA, MX" list countries. "US CA" and "US-CA, MX" name a state. */
  private static boolean listsEquals(List<PlaceWord> codes, List<PlaceWord> words, long ownStates) {
    if (codes.size() == 2) {
      return codes.get(1).startsAlternative()
          || isConjunction(words.get(words.indexOf(codes.get(1)) - 1));
    }
    return ownStates < codes.size() - 1
        && codes.stream().skip(1).map(PlaceWord::gap).distinct().count() == 1;
  }

  private static boolean isCode(PlaceWord word) {
    return word.mayBeCode() && word.isUpperCase();
  }

  private static boolean isConjunction(PlaceWord word) {
    return CONJUNCTION.has(word.key()) && !word.startsPart();
  }

  /** Where every word is in capitals, as in "REMOTE IN UK", they tell no code from a word. */
  private static boolean mayStandBetweenCodes(PlaceWord word) {
    return CONJUNCTION.has(word.key()) || (!word.isUpperCase() && FILLER.has(word.key()));
  }
}
