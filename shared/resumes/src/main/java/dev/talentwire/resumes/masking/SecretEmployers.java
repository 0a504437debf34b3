package dev.talentwire.resumes.masking;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Hides a confidential candidate's present employers, under the shorter names that people use for
 * them.
 */
final class SecretEmployers implements Detector {
  private static final int MAX_WORDS = 8;
  private static final int MAX_ABBREVIATED = 20;
  private static final Set<String> AT = Set.of("at", "bei", "chez", "for", "joined");
  private static final Phrases FORMS = Phrases.listed("legal forms and articles");
  private static final Phrases COMMON = Phrases.listed("in the names of many employers");
  private static final Phrases PARTICLES = Phrases.listed("particles");
  private static final Pattern DOT_IN_INITIALS = Pattern.compile("(?<=\\b\\p{L})\\.(?=\\p{L}\\b)");
  private static final Pattern BETWEEN_NAMES = Pattern.compile("[(),/|]| [-–—] ");

  private final Vocabulary vocabulary;
  private final NameSpelling spelling = new NameSpelling();
  private final Phrases wholeNames = new Phrases();
  private final Set<String> anyWords = new HashSet<>();
  private final Set<String> distinctiveWords = new HashSet<>();
  private final Set<String> wordPairs = new HashSet<>();
  private final Set<String> acronyms = new HashSet<>();
  private final Set<String> sounds = new HashSet<>();
  private final List<String> spellings = new ArrayList<>();
  private boolean hasForeignWord;

  SecretEmployers(Clues clues, Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
    for (String employer : clues.secretEmployers()) {
      List<String> names =
          BETWEEN_NAMES
              .splitAsStream(DOT_IN_INITIALS.matcher(employer).replaceAll(""))
              .map(String::strip)
              .filter(name -> !name.isEmpty())
              .limit(MAX_WORDS)
              .toList();
      for (int i = 0; i < names.size(); i++) {
        if (i == 0 || isAnotherName(names.get(i))) {
          learn(new Text(names.get(i), TextKind.ORGANISATION));
        }
      }
    }
  }

  @Override
  public void hideIn(Text text) {
    if (anyWords.isEmpty()
        || (text.kind == TextKind.PLACE && PostalAddresses.isKnownPlace(text.plain))) {
      return;
    }
    int at = 0;
    while (at < text.words.size()) {
      int length = lengthAt(text, at);
      if (length == 0) {
        at++;
        continue;
      }
      // Adjacent words of the name are hidden too, since they would still say what kind of employer
      // it is.
      int from = at;
      int to = at + length;
      while (from > Math.max(0, at - MAX_WORDS)
          && belongs(text, from - 1)
          && text.gapBefore(from).isBlank()) {
        from--;
      }
      while (to < text.words.size() && belongs(text, to) && text.gapBefore(to).equals(" ")) {
        to++;
      }
      text.hideWords(from, to);
      at = to;
    }
  }

  /**
   * Whether an addition to an employer's name is another name for it, and not a town or a word such
   * as "contract". Three capitals, such as IBM, count as a name and not as a country's code.
   */
  private static boolean isAnotherName(String addition) {
    boolean isPlace = PostalAddresses.isKnownPlace(addition) && !addition.matches("\\p{Lu}{3}");
    return !isPlace
        && !Phrases.wordsOf(addition).stream().allMatch(word -> isCommon(word) || isFiller(word));
  }

  private void learn(Text name) {
    List<Integer> all = IntStream.range(0, Math.min(name.words.size(), MAX_WORDS)).boxed().toList();
    List<Integer> kept = all.stream().filter(i -> !isFiller(name.word(i))).toList();
    List<Integer> core = kept.isEmpty() ? all : kept;
    if (core.isEmpty()) {
      return;
    }
    List<String> words = core.stream().map(name::word).toList();
    all.forEach(i -> anyWords.add(name.word(i)));
    wholeNames.add(
        name.plain.substring(
            name.words.get(core.get(0)).start(), name.words.get(core.get(core.size() - 1)).end()));
    wholeNames.add(String.join("", words));
    String letters = all.stream().map(name::word).collect(Collectors.joining()).replace("'", "");
    wholeNames.add(letters);
    if (spellings.size() < MAX_ABBREVIATED) {
      spellings.addAll(List.of(letters, String.join("", words)));
    }
    List<Integer> distinctive =
        core.stream().filter(i -> name.word(i).length() > 2 && !isCommon(name.word(i))).toList();
    for (int i : distinctive) {
      if (i == distinctive.get(0) || !vocabulary.isInTrades(name.word(i))) {
        distinctiveWords.add(NameSpelling.loose(name.word(i)));
        sounds.add(spelling.sound(name.spelling(i)));
        hasForeignWord |= !NameSpelling.isLatin(name.word(i));
      }
    }
    words.forEach(
        one ->
            words.stream()
                .filter(other -> other.length() > 1 && !other.equals(one))
                .forEach(other -> wordPairs.add(one + " " + other)));
    String initials =
        words.stream().map(word -> word.substring(0, 1)).collect(Collectors.joining());
    if (initials.length() > 1
        && !vocabulary.isInTrades(initials)
        && !Vocabulary.isOrdinary(initials)) {
      acronyms.add(initials);
    }
  }

  private int lengthAt(Text text, int index) {
    int whole = wholeNames.lengthAt(text, index);
    if (whole > 0) {
      return whole;
    }
    String word = text.word(index);
    if (distinctiveWords.contains(NameSpelling.loose(word))
        && (text.isCapitalised(index) || distinctiveWords.size() == 1)) {
      return 1;
    }
    if (!text.isCapitalised(index)) {
      return 0;
    }
    if ((acronyms.contains(word) && text.spelling(index).equals(word.toUpperCase(Locale.ROOT)))
        || isOtherForm(text, index)
        || isAbbreviation(text, index)) {
      return 1;
    }
    if (text.kind.namesATrade()) {
      return 0;
    }
    int next = index + (isFiller(text.word(index + 1)) ? 2 : 1);
    return wordPairs.contains(word + " " + text.word(next)) && text.isCapitalised(next)
        ? next - index + 1
        : spelledOutLength(text, index);
  }

  /** With an ending, as in Boeings and Яндексе, or in another script. */
  private boolean isOtherForm(Text text, int index) {
    String word = text.looseWords.get(index);
    boolean latin = NameSpelling.isLatin(word);
    return word.length() > 4
        && (IntStream.rangeClosed(1, latin ? 1 : 2)
                .anyMatch(
                    cut ->
                        (!latin || word.endsWith("s"))
                            && distinctiveWords.contains(word.substring(0, word.length() - cut)))
            || ((hasForeignWord || !latin)
                && sounds.contains(spelling.sound(text.spelling(index)))));
  }

  /**
   * "at PwC", "bei VW", "chez SocGen": some letters of the name in their order, with a second
   * capital.
   */
  private boolean isAbbreviation(Text text, int index) {
    String letters = text.word(index).replace("&", "");
    return AT.contains(text.word(index - 1))
        && text.spelling(index).chars().filter(Character::isUpperCase).count() > 1
        && !vocabulary.isInOrganisations(text.word(index))
        && spellings.stream()
            .anyMatch(name -> name.charAt(0) == letters.charAt(0) && holdsInOrder(name, letters));
  }

  private static boolean holdsInOrder(String name, String letters) {
    int at = -1;
    for (int i = 0; i < letters.length(); i++) {
      at = name.indexOf(letters.charAt(i), at + 1);
      if (at < 0) {
        return false;
      }
    }
    return true;
  }

  /**
   * How many words from this index on spell out an abbreviated employer, as "International Business
   * Machines" does IBM.
   */
  private int spelledOutLength(Text text, int index) {
    var initials = new StringBuilder();
    for (int at = index;
        at < Math.min(text.words.size(), index + 5)
            && text.isCapitalised(at)
            && (at == index || text.gapBefore(at).equals(" "));
        at++) {
      initials.append(text.word(at).charAt(0));
      if (initials.length() > 2 && wholeNames.contains(initials.toString())) {
        return at - index + 1;
      }
    }
    return 0;
  }

  private boolean belongs(Text text, int index) {
    return anyWords.contains(text.word(index))
        && text.isCapitalised(index)
        && !vocabulary.isInTrades(text.word(index));
  }

  private static boolean isFiller(String word) {
    return FORMS.contains(word) || PARTICLES.contains(word) || word.endsWith("'");
  }

  static boolean isCommon(String word) {
    return COMMON.contains(word)
        || Names.isFirmWord(word)
        || (Vocabulary.isOrdinary(word) && !PostalAddresses.isKnownPlace(word));
  }
}
