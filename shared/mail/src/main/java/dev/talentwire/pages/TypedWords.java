package dev.talentwire.pages;

import dev.talentwire.pages.TypedList.Joint;
import dev.talentwire.pages.TypedList.Piece;
import dev.talentwire.runtime.Problem;
import dev.talentwire.wording.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The words of an alert as a job seeker types and reads them, and the query that they stand for.
 */
public final class TypedWords {
  private static final Pattern PLAIN_WORDS = Pattern.compile("\\p{L}[\\p{L}\\p{N} '’-]*");
  private static final Pattern WITHOUT_CLAUSE =
      Pattern.compile(
          " NOT \\(([^ ()]++|\\([^()]*+\\)) NOT \\(\\([^()]*+\\) NEAR/2 [^ ()]++\\)\\)");

  /** Those of "serveur(se)" and "(H/F)" hold no space, and stay. */
  private static final Pattern BRACKETS = Pattern.compile("(\\([^() ]*+\\))|[()]");

  private TypedWords() {}

  /**
   * Whoever lists "cook, chef", "cook or chef" or "cook/chef" would take either. What they exclude
   * holds for all, unless several choices have exclusions of their own, or brackets tie one to an
   * earlier choice.
   *
   * @throws Problem if a choice after an exclusion may be meant as one more exclusion
   */
  public static String asQuery(String typed, Phrases reader) {
    List<Choice> choices = choices(TypedList.pieces(typed, reader), reader);
    boolean eachHasItsOwn =
        choices.stream().filter(one -> one.isWanted() && one.excludes()).count() > 1;
    var wanted = new ArrayList<String>();
    var forAll = new ArrayList<String>();
    long wantedLeft = choices.stream().filter(Choice::isWanted).count();
    for (Choice choice : choices) {
      wantedLeft -= choice.isWanted() ? 1 : 0;
      if (choice.isWanted() && !forAll.isEmpty()) {
        throw new Problem(400, "query: a choice follows an exclusion.")
            .coded(
                "job-form-wanted-or-not",
                Map.of("words", choice.text(), "not", SmallWords.NOT.of(reader).get(0)));
      }
      boolean keepsItsOwn =
          choice.isWanted() && (eachHasItsOwn || (choice.hasEndedItsExclusion && wantedLeft > 0));
      if (!keepsItsOwn) {
        forAll.addAll(choice.exclusions);
      }
      if (choice.isWanted()) {
        wanted.add(keepsItsOwn ? choice.withExclusions() : choice.text());
      }
    }
    String any = wanted.stream().map(TypedWords::grouped).collect(Collectors.joining(" OR "));
    if (!forAll.isEmpty()) {
      return ((wanted.size() > 1 ? "(" + any + ")" : any) + " " + String.join(" ", forAll)).strip();
    }
    return wanted.isEmpty() ? typed : wanted.size() == 1 ? wanted.get(0) : any;
  }

  /** A query as the plainest list that gives it, if there is one. */
  public static String asTyped(String query, Phrases reader) {
    String tight = withOwnExclusionWords(query, " ", reader);
    String small =
        Pattern.quote(SmallWords.NOT.of(reader).get(0))
            + "|"
            + Pattern.quote(SmallWords.WITHOUT.of(reader).get(0));
    List<Supplier<String>> lists =
        List.of(
            () -> asCommaList(withOwnExclusionWords(query, ", ", reader)),
            () -> asCommaList(tight),
            () ->
                tight
                    .replaceAll("\\(([^()]+?) ((?:" + small + ") [^()]*+)\\)", "$1 ($2)")
                    .replace(" OR ", " " + SmallWords.OR.of(reader).get(0) + " "));
    return lists.stream()
        .map(Supplier::get)
        .filter(list -> list.equals(query) || gives(list, query, reader))
        .findFirst()
        .orElse(query);
  }

  private static String withOwnExclusionWords(String query, String gap, Phrases reader) {
    String without = Matcher.quoteReplacement(SmallWords.WITHOUT.of(reader).get(0));
    return WITHOUT_CLAUSE
        .matcher(query)
        .replaceAll(gap + without + " $1")
        .replace(" NOT ", gap + SmallWords.NOT.of(reader).get(0) + " ");
  }

  private static String asCommaList(String query) {
    return BRACKETS.matcher(query.replace(" OR ", ", ")).replaceAll("$1");
  }

  private static boolean gives(String list, String query, Phrases reader) {
    try {
      return asQuery(list, reader).equals(query);
    } catch (Problem unclear) {
      return false;
    }
  }

  private static List<Choice> choices(List<Piece> pieces, Phrases reader) {
    Pattern leading = ListPatterns.of(reader).leadingWords();
    var choices = new ArrayList<Choice>();
    Joint mode = Joint.COMMA;
    for (int i = 0; i < pieces.size(); i++) {
      Piece piece = pieces.get(i);
      boolean hasOwnExclusion =
          !piece.text().isEmpty() && i + 1 < pieces.size() && pieces.get(i + 1).excludesDirectly();
      // In capitals, AND is the operator of those who know the query language.
      boolean goesOn =
          (piece.joint() == Joint.OR && !hasOwnExclusion)
              || (piece.joint() == Joint.AND && !piece.jointWords().equals("AND"));
      mode = goesOn && mode.excludes() ? mode : piece.joint();
      if (mode == Joint.COMMA || mode == Joint.OR) {
        choices.add(new Choice());
      }
      Choice choice = choices.get(choices.size() - 1);
      choice.hasEndedItsExclusion = mode == Joint.MORE;
      if (piece.text().isEmpty()) {
        continue;
      }
      if (mode.excludes()) {
        choice.exclusions.add(
            exclusion(mode, leading.matcher(piece.text()).replaceFirst(""), reader));
      } else if (mode == Joint.AND && choice.isWanted()) {
        choice.words.add(piece.jointWords() + " " + piece.text());
      } else {
        choice.words.add(piece.text());
      }
    }
    return choices;
  }

  /** Whoever wants a job "without nights" also wants the posting that says "no nights". */
  private static String exclusion(Joint kind, String words, Phrases reader) {
    return kind == Joint.WITHOUT && PLAIN_WORDS.matcher(words).matches()
        ? "NOT (%s NOT ((%s) NEAR/2 %s))"
            .formatted(
                grouped(words),
                String.join(" OR ", SmallWords.WITHOUT.of(reader)),
                words.split(" ", 2)[0])
        : "NOT " + grouped(words);
  }

  private static String grouped(String part) {
    return part.matches("\\S*|\"[^\"]*\"|\\((?:[^()]++|\\([^()]*+\\))*+\\)")
        ? part
        : "(" + part + ")";
  }

  /** One item of the list: the words that it wants, if any, and its NOT clauses. */
  private static final class Choice {
    final List<String> words = new ArrayList<>();
    final List<String> exclusions = new ArrayList<>();

    /** After a bracket or a word with a minus, what follows is no further exclusion. */
    boolean hasEndedItsExclusion;

    boolean isWanted() {
      return !words.isEmpty();
    }

    boolean excludes() {
      return !exclusions.isEmpty();
    }

    String text() {
      return String.join(" ", words);
    }

    String withExclusions() {
      return excludes() ? text() + " " + String.join(" ", exclusions) : text();
    }
  }
}
