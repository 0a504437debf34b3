package dev.talentwire.pages;

import dev.talentwire.pages.TypedList.Joint;
import dev.talentwire.pages.TypedList.Piece;
import dev.talentwire.runtime.Problem;
import dev.talentwire.wording.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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
   * holds for all, unless several choices have exclusions of their own.
   *
   * @throws Problem if a choice after an exclusion may be meant as one more exclusion
   */
  public static String asQuery(String typed, Phrases reader) {
    List<Choice> choices = choices(TypedList.pieces(typed, reader), reader);
    boolean eachHasItsOwn =
        choices.stream().filter(one -> one.isWanted() && one.excludes()).count() > 1;
    var wanted = new ArrayList<String>();
    var forAll = new ArrayList<String>();
    for (Choice choice : choices) {
      if (choice.isWanted() && !forAll.isEmpty()) {
        throw new Problem(400, "query: a choice follows an exclusion.")
            .coded(
                "job-form-wanted-or-not",
                Map.of("words", choice.text(), "not", SmallWords.NOT.of(reader).get(0)));
      }
      boolean keepsItsOwn = eachHasItsOwn && choice.isWanted();
      if (!keepsItsOwn) {
        forAll.addAll(choice.exclusions());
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

  /** A query as the list that gives it, if there is one. */
  public static String asTyped(String query, Phrases reader) {
    String without = Matcher.quoteReplacement(SmallWords.WITHOUT.of(reader).get(0));
    String joined =
        WITHOUT_CLAUSE
            .matcher(query)
            .replaceAll(", " + without + " $1")
            .replace(" NOT ", ", " + SmallWords.NOT.of(reader).get(0) + " ")
            .replace(" OR ", ", ");
    String list = BRACKETS.matcher(joined).replaceAll("$1");
    try {
      return list.equals(query) || asQuery(list, reader).equals(query) ? list : query;
    } catch (Problem unclear) {
      return query;
    }
  }

  private static List<Choice> choices(List<Piece> pieces, Phrases reader) {
    Pattern leading = ListPatterns.of(reader).leadingWords();
    var choices = new ArrayList<Choice>();
    Joint mode = Joint.COMMA;
    for (Piece piece : pieces) {
      // In capitals, AND is the operator of those who know the query language.
      boolean goesOn =
          piece.joint() == Joint.OR
              || (piece.joint() == Joint.AND && !piece.jointWords().equals("AND"));
      boolean wasExcluding = mode == Joint.NOT || mode == Joint.WITHOUT;
      mode = goesOn && wasExcluding ? mode : piece.joint();
      if (mode == Joint.COMMA || mode == Joint.OR) {
        choices.add(new Choice(new ArrayList<>(), new ArrayList<>()));
      }
      Choice choice = choices.get(choices.size() - 1);
      if (mode == Joint.NOT || mode == Joint.WITHOUT) {
        choice
            .exclusions()
            .add(exclusion(mode, leading.matcher(piece.text()).replaceFirst(""), reader));
      } else if (mode == Joint.AND && choice.isWanted()) {
        choice.words().add(piece.jointWords() + " " + piece.text());
      } else if (!piece.text().isEmpty()) {
        choice.words().add(piece.text());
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
    return part.matches("\\S*|\"[^\"]*\"|\\([^()]*\\)") ? part : "(" + part + ")";
  }

  /** One item of the list: the words that it wants, if any, and its NOT clauses. */
  private record Choice(List<String> words, List<String> exclusions) {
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
