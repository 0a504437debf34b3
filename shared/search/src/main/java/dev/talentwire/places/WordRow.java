package dev.talentwire.places;

import static dev.talentwire.places.PlaceVocabulary.CANTON;
import static dev.talentwire.places.PlaceVocabulary.COMMON_WORD;
import static dev.talentwire.places.PlaceVocabulary.FILLER;
import static dev.talentwire.places.PlaceVocabulary.PLACEHOLDER;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The words of one written place, and the name that starts at each. */
record WordRow(String text, List<PlaceWord> words) {
  private static final int MAX_NAME_WORDS = 7;
  private static final int MAX_NAME_LENGTH = 80;
  private static final Map<String, String> ABBREVIATIONS = Map.of("Ft", "Fort", "Mt", "Mount");

  /** The words from one index up to another. */
  record Span(int from, int to, Meanings meanings) {}

  /** The longest, or else the one word with no meanings. */
  Span nameAt(int at) {
    return canton(at).orElseGet(() -> longestName(at));
  }

  private Span longestName(int from) {
    int limit = from + 1;
    while (limit < Math.min(words.size(), from + MAX_NAME_WORDS)
        && !words.get(limit).isNumber()
        && !words.get(limit).followsComma()) {
      limit++;
    }
    for (int to = limit; to > from + 1 && !words.get(from).isNumber(); to--) {
      Meanings meanings = meaningsOf(words.subList(from, to));
      if (!meanings.isEmpty()) {
        return new Span(from, to, inDepartment(from, to, meanings));
      }
    }
    PlaceWord word = words.get(from);
    boolean isNoName =
        isFiller(from) || COMMON_WORD.has(word.key()) || word.text().length() > MAX_NAME_LENGTH;
    return new Span(
        from,
        from + 1,
        isNoName ? Meanings.NONE : inDepartment(from, from + 1, Meanings.of(word.text())));
  }

  /** Keys have no spaces, so a name and a code may happen to spell a village. */
  private Meanings meaningsOf(List<PlaceWord> run) {
    PlaceWord first = run.get(0);
    PlaceWord last = run.get(run.size() - 1);
    // "CAN-ON" is not the town of Canon.
    boolean endsInLink = FILLER.has(last.key()) && PlaceNames.startsWithLink(last.key());
    if (endsInLink || last.end() - first.start() > MAX_NAME_LENGTH) {
      return Meanings.NONE;
    }
    String firstWord = ABBREVIATIONS.getOrDefault(first.text(), first.text());
    Meanings meanings = Meanings.of(firstWord + text.substring(first.end(), last.end()));
    if (run.stream().allMatch(word -> FILLER.has(word.key()) || word.key().length() <= 2)) {
      boolean isCountry = meanings.country().isPresent() && !last.mayBeCode();
      return isCountry || last.key().equals("city") ? meanings : Meanings.NONE;
    }
    boolean hasCode =
        first.isUpperCase() != last.isUpperCase() && (first.mayBeCode() || last.mayBeCode());
    return hasCode && (meanings.isObscure() || last.startsPart()) ? Meanings.NONE : meanings;
  }

  /**
   * In "07 - Annonay" and "69570 Dardilly" the number names the town's French department, and in
   * "Jura (39)" that itself.
   */
  private Meanings inDepartment(int from, int to, Meanings meanings) {
    for (int beside : List.of(from - 1, to)) {
      String number = keyAt(beside);
      if (number.matches("\\d\\d|\\d{5}|2[ab]")) {
        String code = "(?i)FR\\.\\d+\\." + number.substring(0, 2) + "(\\..*)?";
        Namesakes there = meanings.towns().where(town -> town.regionCode().matches(code));
        Optional<Region> department =
            meanings.regions().stream().filter(region -> region.code().matches(code)).findFirst();
        if (meanings.country().isEmpty() && there.isEmpty() == department.isPresent()) {
          return department.map(Meanings::ofRegion).orElseGet(() -> Meanings.ofTowns(there));
        }
      }
    }
    boolean isFrenchStyle =
        from == 1 && keyAt(0).matches("\\d\\d") && words.get(1).gap().equals(" - ");
    return isFrenchStyle
            && meanings.regions().isEmpty()
            && meanings.country().isEmpty()
            && meanings.famous().isEmpty()
        ? Meanings.NONE
        : meanings;
  }

  /** Canton is also a town in Ohio and a name of Guangzhou, but not in "Canton de Vaud". */
  private Optional<Span> canton(int at) {
    int from = continuesPart(at + 1) && CANTON.has(keyAt(at)) && isFiller(at + 1) ? at + 2 : at + 1;
    if (!CANTON.has(keyAt(at)) || !continuesPart(from)) {
      return Optional.empty();
    }
    Span name = longestName(from);
    // "Canton NE" would be in Nebraska.
    Optional<Region> coded =
        Regions.canton(keyAt(from)).filter(unused -> name.meanings().state().isEmpty());
    return name.meanings().regions().stream()
        .filter(region -> region.country().equals("CH"))
        .findFirst()
        .or(() -> coded)
        .map(canton -> new Span(at, name.to(), Meanings.ofRegion(canton)));
  }

  /** IN, ON and DE are codes in capitals, and in any case when alone after a comma. */
  boolean isFiller(int at) {
    PlaceWord word = words.get(at);
    if (word.isNumber() || word.key().length() == 1) {
      return word.isNumber() || word.key().charAt(0) < 0x80;
    }
    boolean isCode =
        word.key().length() == 2
            && (word.isUpperCase() || (word.followsComma() && !continuesPart(at + 1)))
            && !(word.key().equals("on") && keyAt(at + 1).equals("site"))
            && !Meanings.of(word.text()).isEmpty();
    return !isCode && (FILLER.has(word.key()) || PLACEHOLDER.has(word.key()));
  }

  boolean continuesPart(int at) {
    return at < words.size() && !words.get(at).startsPart();
  }

  String keyAt(int at) {
    return at < 0 || at >= words.size() ? "" : words.get(at).key();
  }
}
