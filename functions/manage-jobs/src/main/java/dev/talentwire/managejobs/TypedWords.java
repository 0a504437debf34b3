package dev.talentwire.managejobs;

import dev.talentwire.managejobs.TypedList.Joint;
import dev.talentwire.managejobs.TypedList.Piece;
import dev.talentwire.query.QueryParser;
import dev.talentwire.runtime.Problem;
import dev.talentwire.wording.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The words of an alert as a job seeker types them, who has never heard of the query language. */
final class TypedWords {
  private static final String WANTED_OR_NOT = "job-form-wanted-or-not";

  /** Their phrases name a sign that was typed, and say nothing of queries or résumés. */
  private static final Set<String> PLAIN_REFUSALS =
      Set.of(
          "query-open-bracket",
          "query-stray-bracket",
          "query-open-quote",
          "query-empty-quotes",
          "query-word-must-follow",
          "query-word-must-precede",
          "query-question-mark",
          "query-misplaced-star",
          "query-short-prefix",
          WANTED_OR_NOT);

  private static final String ONLY_EXCLUDES = "query-only-excludes";

  private static final Pattern PLAIN_WORDS = Pattern.compile("[\\p{L}\\p{N} '’-]+");
  private static final Pattern WITHOUT =
      Pattern.compile(" NOT \\((?:[^ ()]++|\\([^()]*+\\)) NOT \"([^\"]++)\"\\)");

  private TypedWords() {}

  /**
   * Whoever lists "cook, chef", "cook or chef" or "cook/chef" would take either. What they exclude
   * holds for all, unless several choices have exclusions of their own.
   *
   * @throws Problem if a choice after an exclusion may be meant as one more exclusion
   */
  static String asQuery(String typed, Phrases reader) {
    if (typed.length() > QueryParser.MAX_LENGTH) {
      return typed;
    }
    List<Choice> choices = choices(TypedList.pieces(typed.strip(), reader));
    boolean eachHasItsOwn =
        choices.stream().filter(one -> one.isWanted() && one.excludes()).count() > 1;
    var wanted = new ArrayList<String>();
    var forAll = new ArrayList<String>();
    for (Choice choice : choices) {
      if (choice.isWanted() && !forAll.isEmpty()) {
        throw new Problem(400, "query: a choice follows an exclusion.")
            .coded(WANTED_OR_NOT, Map.of("words", choice.text(), "not", not(reader)));
      }
      boolean keepsItsOwn = eachHasItsOwn && choice.isWanted();
      (keepsItsOwn ? choice.words() : forAll).addAll(choice.exclusions());
      if (choice.isWanted()) {
        wanted.add(choice.text());
      }
    }
    String any = wanted.stream().map(TypedWords::grouped).collect(Collectors.joining(" OR "));
    if (!forAll.isEmpty()) {
      return ((wanted.size() > 1 ? "(" + any + ")" : any) + " " + String.join(" ", forAll)).strip();
    }
    return wanted.isEmpty() ? typed : wanted.size() == 1 ? wanted.get(0) : any;
  }

  /** A query as the list that gives it, if there is one. */
  static String asTyped(String query, Phrases reader) {
    String list =
        WITHOUT
            .matcher(query)
            .replaceAll(", $1")
            .replace(" NOT ", ", " + not(reader) + " ")
            .replace(" OR ", ", ")
            .replaceAll("[()]", "");
    try {
      return asQuery(list, reader).equals(query) ? list : query;
    } catch (Problem unclear) {
      return query;
    }
  }

  private static List<Choice> choices(List<Piece> pieces) {
    var choices = new ArrayList<Choice>();
    Piece excluding = null;
    for (Piece piece : pieces) {
      if (piece.joint() != Joint.OR) {
        excluding = piece.joint() == Joint.NOT || piece.joint() == Joint.WITHOUT ? piece : null;
      }
      if (excluding == null && piece.joint() != Joint.MORE) {
        choices.add(new Choice(new ArrayList<>(), new ArrayList<>()));
      }
      Choice choice = choices.get(choices.size() - 1);
      if (excluding != null) {
        choice.exclusions().add(exclusion(excluding, piece.text()));
      } else if (!piece.text().isEmpty()) {
        choice.words().add(piece.text());
      }
    }
    return choices;
  }

  /** Whoever wants a job "without nights" also wants the posting that says just that. */
  private static String exclusion(Piece start, String words) {
    return start.joint() == Joint.WITHOUT && PLAIN_WORDS.matcher(words).matches()
        ? "NOT (%s NOT \"%s %s\")".formatted(grouped(words), start.jointWords(), words)
        : "NOT " + grouped(words);
  }

  private static String grouped(String part) {
    return part.matches("\\S*|\"[^\"]*\"|\\([^()]*\\)") ? part : "(" + part + ")";
  }

  private static String not(Phrases reader) {
    return TypedList.words(reader, "job-form.query.not").get(0);
  }

  /** What to tell them of a query's refusal. */
  static String advice(Phrases reader, Problem refusal) {
    String code = String.valueOf(refusal.members().get("code"));
    if (PLAIN_REFUSALS.contains(code)
        && refusal.members().get("values") instanceof Map<?, ?> values) {
      return reader.sayWith("refusal." + code, values::get);
    }
    return reader.say(
        code.equals(ONLY_EXCLUDES) ? "refusal.job-form-only-excludes" : "refusal.job-form-query");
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
  }
}
