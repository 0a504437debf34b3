package dev.talentwire.resumes.masking;

import dev.talentwire.runtime.Problem;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Hides the names of the candidate and the referees, and spares a part that is plainly just a word.
 */
final class Names implements Detector {
  private static final int MAX_REFEREES = 100;
  private static final int MAX_LENGTH = 300;
  private static final Phrases HONORIFICS = Phrases.listed("honorifics");
  private static final Phrases FIRMS = Phrases.listed("words of a firm's name");
  private static final Phrases WELL_KNOWN = Phrases.listed("well known, and named after somebody");
  private static final Phrases SAINTS = Phrases.listed("saints");
  private static final Phrases BEFORE_TRADE = Phrases.listed("before a trade or a tool");
  private static final Pattern BETWEEN_PARTS = Pattern.compile("[ .,'\"()_*・·-]{0,4}");
  private static final Pattern AFTER_PERSON = Pattern.compile("'s\\b|先生|女士|小姐|さん|様|氏");
  private static final Pattern MONTH =
      Pattern.compile("jan|april|may|mai|june|juni|juli|august|avril");
  private static final Pattern YEAR = Pattern.compile("(19|20)\\d\\d");

  private final Vocabulary vocabulary;
  private final String givenName;
  private final NameMatcher candidate;
  private final List<NameMatcher> referees;

  Names(Clues clues, Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
    var spelling = new NameSpelling();
    String own =
        clues.names().stream()
            .map(name -> NameWords.ofCandidate(name, vocabulary))
            .distinct()
            .collect(Collectors.joining(" "));
    Problem.require(
        own.length() <= MAX_LENGTH, "The name is longer than " + MAX_LENGTH + " characters.");
    givenName =
        NameWords.comparable(clues.names().stream().findFirst().orElse("")).stream()
            .findFirst()
            .orElse("");
    candidate =
        new NameMatcher((own + nicknamesInMailboxes(clues, own)).strip(), vocabulary, spelling);
    List<String> others =
        clues.referees().stream()
            .map(written -> NameWords.ofReferee(written, vocabulary))
            .filter(name -> !name.isEmpty() && name.length() <= MAX_LENGTH)
            .distinct()
            .toList();
    if (others.size() > MAX_REFEREES) {
      throw new Problem(413, "references holds over " + MAX_REFEREES + " people.");
    }
    referees = others.stream().map(name -> new NameMatcher(name, vocabulary, spelling)).toList();
  }

  static boolean isFirmWord(String folded) {
    return FIRMS.contains(folded);
  }

  @Override
  public void hideIn(Text text) {
    hide(candidate, text);
    referees.forEach(referee -> hide(referee, text));
  }

  /**
   * Further names that the candidate's email addresses reveal: Bob for a Robert Zed at bob.zed@…,
   * and Yamada for 山田, which no transliteration could give.
   */
  private String nicknamesInMailboxes(Clues clues, String name) {
    List<String> known = Phrases.wordsOf(name);
    boolean isForeign = known.stream().noneMatch(NameSpelling::isLatin);
    return clues.contacts().stream()
        .filter(contact -> contact.indexOf('@') > 0 && contact.length() < MAX_LENGTH)
        .limit(3)
        .map(address -> Phrases.wordsOf(address.substring(0, address.indexOf('@'))))
        .filter(words -> words.size() == 2 && (isForeign || known.contains(words.get(1))))
        .flatMap(List::stream)
        .filter(
            word ->
                word.matches("\\p{L}{3,}") && !known.contains(word) && !vocabulary.explains(word))
        .map(word -> " " + word)
        .collect(Collectors.joining());
  }

  /** Gathers each run of adjacent parts, and hides it if it gives the person away. */
  private void hide(NameMatcher name, Text text) {
    var run = new LinkedHashMap<Integer, NameMatcher.Match>();
    int at = 0;
    while (at <= text.words.size()) {
      Optional<NameMatcher.Match> match =
          at < text.words.size() ? name.at(text, at) : Optional.empty();
      if (!run.isEmpty() && (match.isEmpty() || !continuesAName(text, at))) {
        hideIfTelling(text, run);
        run = new LinkedHashMap<>();
      }
      if (match.isPresent()) {
        run.put(at, match.get());
      }
      at += match.map(NameMatcher.Match::length).orElse(1);
    }
  }

  /** A Chinese name has no comma in it, and its characters are everyday words. */
  private static boolean continuesAName(Text text, int index) {
    String gap = text.gapBefore(index);
    return ForeignSpellings.isHan(text.word(index))
        ? gap.isBlank()
        : BETWEEN_PARTS.matcher(gap).matches();
  }

  private void hideIfTelling(Text text, Map<Integer, NameMatcher.Match> run) {
    List<Map.Entry<Integer, NameMatcher.Match>> named =
        run.entrySet().stream()
            .filter(entry -> entry.getValue().strength() != NameMatcher.Strength.AFFIX)
            .toList();
    if (named.stream().map(entry -> entry.getValue().part()).distinct().count() > 1
        || named.stream()
            .anyMatch(
                entry ->
                    tellsAlone(
                        text,
                        entry.getKey(),
                        entry.getValue(),
                        run.containsKey(entry.getKey() - 1)))) {
      // "a" after Ann is no initial.
      List<Map.Entry<Integer, NameMatcher.Match>> hidden =
          run.entrySet().stream()
              .filter(
                  entry ->
                      entry.getValue().strength() != NameMatcher.Strength.AFFIX
                          || text.isCapitalised(entry.getKey()))
              .toList();
      Map.Entry<Integer, NameMatcher.Match> last = hidden.get(hidden.size() - 1);
      text.hideWords(hidden.get(0).getKey(), last.getKey() + last.getValue().length());
    }
  }

  private boolean tellsAlone(Text text, int index, NameMatcher.Match match, boolean followsAffix) {
    if (match.length() == 1 && isSomethingElse(text, index, followsAffix)) {
      return false;
    }
    boolean addressed =
        (HONORIFICS.contains(text.word(index - 1))
                && text.isCapitalised(index - 1)
                && text.isCapitalised(index))
            || (followsAffix && text.gapBefore(index).startsWith("."))
            || text.matchFrom(text.words.get(index).end(), AFTER_PERSON).isPresent();
    return switch (match.strength()) {
      case TELLING -> true;
      case ORDINARY -> addressed || namesAFirm(text, index) || isUsedAsName(text, index);
      case FAINT, AFFIX -> addressed;
    };
  }

  /**
   * Whether the word belongs to something other than the person: St Mary's Hospital for a Mary, the
   * town of Nancy for a Nancy, Jan 2020 for a Jan.
   */
  private boolean isSomethingElse(Text text, int index, boolean followsAffix) {
    return isInWellKnownName(text, index)
        || isGivenNameOfAnOrganisation(text, index)
        || (!followsAffix && SAINTS.contains(text.word(index - 1)))
        || (MONTH.matcher(text.word(index)).matches()
            && YEAR.matcher(text.word(index + 1)).matches())
        || (text.kind == TextKind.PLACE && PostalAddresses.isKnownPlace(text.plain));
  }

  /**
   * Whether the word is inside a famous name, such as Lockheed Martin. Masking it there would let a
   * reader guess that the candidate is called Martin.
   */
  static boolean isInWellKnownName(Text text, int index) {
    return IntStream.rangeClosed(index - 3, index)
        .anyMatch(start -> start + WELL_KNOWN.lengthAt(text, start) > index);
  }

  /** Robert Bosch GmbH is not named after Robert Klein. */
  private boolean isGivenNameOfAnOrganisation(Text text, int index) {
    String next = text.word(index + 1);
    return text.looseWords.get(index).equals(givenName)
        && vocabulary.isInOrganisations(text.word(index))
        && vocabulary.isInOrganisations(next)
        && isJoining(text.gapBefore(index + 1))
        && !SecretEmployers.isCommon(next)
        && !vocabulary.isInTrades(next);
  }

  private static boolean namesAFirm(Text text, int index) {
    boolean spaced =
        index + 1 < text.words.size() && text.gapBefore(index + 1).replace("&", "").isBlank();
    return text.isCapitalised(index)
        && ((spaced
                && (FIRMS.contains(text.word(index + 1))
                    || (text.word(index + 1).equals("and")
                        && FIRMS.contains(text.word(index + 2)))))
            || (FIRMS.contains(text.word(index - 1)) && text.gapBefore(index).isBlank()));
  }

  private boolean isUsedAsName(Text text, int index) {
    String word = text.word(index);
    if (!text.isCapitalised(index)) {
      return false;
    }
    if (text.kind.namesATrade()) {
      // Green is a word in "Green Energy Engineer", and a name in "Green | Engineer".
      boolean inCompound =
          (index > 0 && isJoining(text.gapBefore(index)))
              || (index + 1 < text.words.size() && isJoining(text.gapBefore(index + 1)));
      return !Vocabulary.isTradeOrSkill(word) && !inCompound;
    }
    boolean followsCue = vocabulary.isInTrades(word) && BEFORE_TRADE.contains(text.word(index - 1));
    boolean amongSkills =
        Vocabulary.isSkill(word)
            && IntStream.of(-3, -2, -1, 1, 2)
                .anyMatch(
                    away ->
                        Vocabulary.isSkill(text.word(index + away))
                            && text.isCapitalised(index + away))
            && index > 0;
    return !((Vocabulary.isTradeOrSkill(word) && followsCue) || amongSkills);
  }

  private static boolean isJoining(String gap) {
    return gap.equals(" ") || gap.equals("-");
  }
}
