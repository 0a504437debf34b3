package dev.talentwire.occupations;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The occupations by their titles. It is read when it is first asked. */
public final class Thesaurus {
  /** A longer text is a sentence, in which a title may be anybody's. */
  public static final int MAX_TITLE_LENGTH = 200;

  /** A word names a role if it heads the titles of so many occupations, as "manager" does. */
  private static final int MIN_OCCUPATIONS_OF_ROLE = 3;

  private static final Set<String> FRENCH_LINKS = Set.of("de", "d'", "du");
  private static final Set<String> NOT_NOW =
      Set.copyOf(
          Token.stems(
              Token.of(
                  "ex former aspiring future ancien futur ehemalige ehemaliger angehende angehender")));
  private static final int MIN_ABBREVIATION_IN_LOWER_CASE = 3;

  private final PhraseTable<Title> titles = new PhraseTable<>();
  private final Set<String> roles = new HashSet<>();

  /** What a listed title stands for. */
  private record Title(Occupation occupation, int language, boolean abbreviation, long wordsInS) {}

  /**
   * The characters of a text from {@code start} up to {@code end} name this occupation.
   *
   * @param language that of the listed title, as an index into the occupation's names
   * @param startsWord false if it is only the end of a compound
   * @param plural whether it has a plural that the listed title lacks
   * @param stems those of its words and parts
   */
  public record Tie(
      Occupation occupation,
      int language,
      int start,
      int end,
      boolean startsWord,
      boolean plural,
      List<String> stems) {}

  private static final class Loaded {
    static final Thesaurus ONE = new Thesaurus();
  }

  private Thesaurus() {
    var occupationsByHead = new HashMap<String, Set<String>>();
    Function<String, List<Token>> reader = Token.reader();
    for (ThesaurusEntry entry : ThesaurusEntry.readAll()) {
      for (int language = 0; language < entry.titles().size(); language++) {

        for (String title : entry.titles().get(language)) {
          List<Token> tokens = reader.apply(title);
          boolean abbreviation = tokens.size() == 1 && tokens.get(0).capitals();
          titles.add(
              tokens, new Title(entry.occupation(), language, abbreviation, wordsInS(tokens)));
          head(tokens, language)
              .ifPresent(
                  head ->
                      occupationsByHead
                          .computeIfAbsent(head, first -> new HashSet<>())
                          .add(entry.occupation().id()));
        }
      }
    }
    occupationsByHead.forEach(
        (head, ids) -> {
          if (ids.size() >= MIN_OCCUPATIONS_OF_ROLE) {
            roles.add(head);
          }
        });
  }

  /** Reads it now, if it has not been read. That takes some tenths of a second. */
  public static void load() {
    Objects.requireNonNull(Loaded.ONE);
  }

  /** The same on another thread, while the rest of a function starts. */
  public static void startLoading() {
    inBackground(Thesaurus::load);
  }

  static void inBackground(Runnable loading) {
    var loader = new Thread(loading, "thesaurus");
    loader.setDaemon(true);
    loader.start();
  }

  /** The occupation of which the whole text is a title. */
  public static Optional<Occupation> named(String text) {
    List<Token> tokens = text.length() > MAX_TITLE_LENGTH ? List.of() : Token.of(text);
    return Loaded.ONE.titles.within(tokens).stream()
        .filter(
            found -> found.to() - found.from() == tokens.size() && isWrittenAsListed(found, tokens))
        .map(found -> found.value().occupation())
        .findFirst();
  }

  /**
   * The occupations that somebody with this title has: a "Senior ICU nurse" is a nurse, a "Nurse
   * recruiter" is not, and a "Cook / Driver" is both.
   */
  public static List<Tie> ties(String title) {
    List<Token> tokens = title.length() > MAX_TITLE_LENGTH ? List.of() : Token.of(title);
    return ties(tokens, found -> Loaded.ONE.isHead(found, tokens) && !isDisowned(found, tokens));
  }

  /** Whether a short text has a listed title or a role, unlike "Cobol" or "machine learning". */
  public static boolean namesAJob(String text) {
    return !ties(text).isEmpty()
        || Token.stems(Token.of(text)).stream().anyMatch(Thesaurus::isRole);
  }

  /** Those that a title names as other people's, as past or as hoped for. */
  static List<Tie> disowned(String title) {
    List<Token> tokens = Token.of(title);
    return ties(tokens, found -> isDisowned(found, tokens));
  }

  /** Every occupation that a sentence mentions, whoever has it. */
  public static List<Tie> mentions(String sentence) {
    List<Token> tokens = Token.of(sentence);
    return ties(tokens, found -> isWhole(found, tokens));
  }

  private static List<Tie> ties(List<Token> tokens, Predicate<PhraseTable.Found<Title>> counts) {
    var ties = new ArrayList<Tie>();
    for (PhraseTable.Found<Title> found :
        PhraseTable.apart(
            Loaded.ONE.titles.within(tokens).stream()
                .filter(one -> isWrittenAsListed(one, tokens) && counts.test(one))
                .toList())) {
      ties.add(
          new Tie(
              found.value().occupation(),
              found.value().language(),
              tokens.get(found.from()).start(),
              tokens.get(found.to() - 1).end(),
              found.from() == 0 || tokens.get(found.from() - 1).endsWord(),
              isPlural(found, tokens),
              Token.stems(tokens.subList(found.from(), found.to()))));
    }
    return ties;
  }

  /** Whether the word names a role, as "manager", "technicien" and "Leiter" do. */
  static boolean isRole(String stem) {
    return Loaded.ONE.roles.contains(stem);
  }

  /** Among other words, "as" and "ide" are abbreviations only in capitals. */
  private static boolean isWrittenAsListed(PhraseTable.Found<Title> found, List<Token> tokens) {
    Token first = tokens.get(found.from());
    // A "pharmacien assistant" is a pharmacist, and an "assistant du pharmacien" is not.
    if (found.reordered()
        && tokens.subList(found.from() + 1, found.to()).stream()
            .anyMatch(Thesaurus::isRoleAfterLink)) {
      return false;
    }
    return !found.value().abbreviation()
        || first.capitals()
        || (tokens.size() == 1 && first.stem().length() >= MIN_ABBREVIATION_IN_LOWER_CASE);
  }

  /** An "Arzthelfer" is no Arzt. An English chef is a cook, and a "chef de" is not. */
  private static boolean isWhole(PhraseTable.Found<Title> found, List<Token> tokens) {
    boolean startsFrenchTitle =
        found.value().language() != ThesaurusEntry.FRENCH
            && found.to() - found.from() == 1
            && found.to() < tokens.size()
            && FRENCH_LINKS.contains(tokens.get(found.to()).link());
    return tokens.get(found.to() - 1).endsWord() && !startsFrenchTitle;
  }

  /** "Ex-infirmière" is no nurse now, and a "Recruiter of Java developers" is no developer. */
  private static boolean isDisowned(PhraseTable.Found<Title> found, List<Token> tokens) {
    boolean besideAnotherRole =
        IntStream.range(0, tokens.size())
            .anyMatch(
                at ->
                    (at < found.from() || at >= found.to())
                        && isRole(tokens.get(at).stem())
                        && !tokens.get(at).endsInS());
    return (found.from() > 0 && NOT_NOW.contains(tokens.get(found.from() - 1).stem()))
        || (isPlural(found, tokens) && besideAnotherRole);
  }

  private static boolean isPlural(PhraseTable.Found<Title> found, List<Token> tokens) {
    List<Token> own = tokens.subList(found.from(), found.to());
    return wordsInS(own) > found.value().wordsInS()
        && own.stream()
            .anyMatch(token -> own.size() == 1 || (token.endsInS() && isRole(token.stem())));
  }

  private static long wordsInS(List<Token> tokens) {
    return tokens.stream().filter(token -> token.endsInS() && token.endsWord()).count();
  }

  private static boolean isRoleAfterLink(Token token) {
    return !token.link().isEmpty() && isRole(token.stem());
  }

  /** Whether no other role in its piece of the title is the one that the title is about. */
  private boolean isHead(PhraseTable.Found<Title> found, List<Token> tokens) {
    if (!isWhole(found, tokens)) {
      return false;
    }
    // French puts a title's head first, and the others last.
    boolean headFirst = found.value().language() == ThesaurusEntry.FRENCH;
    boolean linked = false;
    for (int at = found.from(); at > 0 && !tokens.get(at).startsPiece(); at--) {
      linked |= !tokens.get(at).link().isEmpty();
      if ((headFirst || linked) && roles.contains(tokens.get(at - 1).stem())) {
        return false;
      }
    }
    for (int at = found.to(); at < tokens.size() && !tokens.get(at).startsPiece(); at++) {
      Token later = tokens.get(at);
      if (!later.link().isEmpty()) {
        return true;
      }
      if (roles.contains(later.stem()) && !headFirst) {
        return false;
      }
    }
    return true;
  }

  private static Optional<String> head(List<Token> tokens, int language) {
    Token last = tokens.get(tokens.size() - 1);
    if (language == ThesaurusEntry.FRENCH) {
      return Optional.of(tokens.get(0).stem());
    }
    boolean endsInHead =
        language == ThesaurusEntry.ENGLISH
            ? tokens.stream().allMatch(token -> token.link().isEmpty())
            : tokens.get(0).start() == last.start();
    return endsInHead ? Optional.of(last.stem()) : Optional.empty();
  }
}
