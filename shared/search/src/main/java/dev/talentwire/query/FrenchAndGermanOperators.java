package dev.talentwire.query;

import dev.talentwire.query.QueryLexer.Kind;
import dev.talentwire.query.QueryLexer.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Finds the French and German operators among a query's words. Each is also a word or an
 * abbreviation, as in "recherche et développement", "Frankfurt Oder" and {@code skill:ET}. So it is
 * an operator only in capitals, and only where an operator can stand.
 */
public final class FrenchAndGermanOperators {
  /** A regular expression for the words with which NON makes a term, and excludes nothing. */
  public static final String JOINED_TO_NON =
      "profit|exec\\w*|fiction|destructi\\w*|medical|clinical";

  private static final int MAX_LENGTH = "UND/ODER".length();

  /** These more often belong to what is sought: "non cadre", "KOCH OHNE AUSBILDUNG". */
  private static final Set<String> COMMON_IN_TITLES = Set.of("NON", "OHNE");

  private static final Pattern TERM_WITH_NON = Pattern.compile("(?i)NON (" + JOINED_TO_NON + ")");
  private static final Pattern ENGLISH = Pattern.compile("AND|OR|NOT", Pattern.CASE_INSENSITIVE);
  private static final Set<Kind> OPERAND_ENDS = Set.of(Kind.WORD, Kind.PHRASE, Kind.CLOSE);
  private static final Set<Kind> BEFORE_A_TERM = Set.of(Kind.FIELD, Kind.NEAR, Kind.NOT);

  private final String query;
  private final List<Token> tokens;
  private final Set<Remark> warnings;
  private final boolean allInCapitals;
  private final boolean hasEnglishOperators;

  private FrenchAndGermanOperators(String query, List<Token> tokens, Set<Remark> warnings) {
    this.query = query;
    this.tokens = tokens;
    this.warnings = warnings;
    allInCapitals = query.codePoints().noneMatch(Character::isLowerCase);
    hasEnglishOperators =
        tokens.stream()
            .anyMatch(
                token -> token.kind() != Kind.PHRASE && ENGLISH.matcher(token.text()).matches());
  }

  /** Turns those words into operators, in tokens that end in END, and warns of likely slips. */
  static void mark(String query, List<Token> tokens, Set<Remark> warnings) {
    var doubtful = new ArrayList<Integer>();
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      if (token.kind() == Kind.WORD
          && token.text().length() <= MAX_LENGTH
          && named(token.text().toUpperCase(Locale.ROOT)).isPresent()) {
        doubtful.add(i);
      }
    }
    if (!doubtful.isEmpty()) {
      doubtful.forEach(new FrenchAndGermanOperators(query, tokens, warnings)::read);
    }
  }

  private void read(int index) {
    if (isMarkedAsATerm(index)) {
      return;
    }
    Token word = tokens.get(index);
    String capitals = word.text().toUpperCase(Locale.ROOT);
    Kind kind = named(capitals).orElseThrow();
    boolean follows = OPERAND_ENDS.contains(kindBefore(index));
    boolean precedes = QueryParser.CLAUSE_STARTS.contains(tokens.get(index + 1).kind());
    boolean fits = precedes && (follows || kind == Kind.NOT);
    if (!word.text().equals(capitals)) {
      if (fits && looksLikeAnOperator(index, kind, capitals)) {
        warnings.add(
            new Remark("lower-case-operator", Map.of("text", word.text(), "word", capitals)));
      }
    } else if (fits && !isPartOfATitle(index)) {
      tokens.set(index, new Token(kind, word.text(), word.position(), 0));
      if (hasEnglishOperators) {
        warnings.add(new Remark("word-as-operator", Map.of("text", word.text())));
      }
    } else if (follows || (precedes && !isAndOrOr(tokens.get(index + 1)))) {
      warnings.add(
          new Remark("operator-as-word", Map.of("text", word.text(), "word", kind.name())));
    }
  }

  /** After a field, NEAR, an exclusion or a plus, or before a comma as an item of a list. */
  private boolean isMarkedAsATerm(int index) {
    Token word = tokens.get(index);
    int end = word.position() + word.text().length();
    return BEFORE_A_TERM.contains(kindBefore(index))
        || query.startsWith("+", word.position() - 1)
        || query.startsWith(",", end)
        || query.startsWith(";", end);
  }

  /** In a query that is all in capitals, only a preceding ET or UND shows an operator. */
  private boolean isPartOfATitle(int index) {
    String word = tokens.get(index).text();
    return TERM_WITH_NON.matcher(word + " " + tokens.get(index + 1).text()).matches()
        || (COMMON_IN_TITLES.contains(word) && allInCapitals && kindBefore(index) != Kind.AND);
  }

  /** Between two plain words, "et", "und", "non" and "ohne" are most often just language. */
  private boolean looksLikeAnOperator(int index, Kind kind, String capitals) {
    boolean amongWords = kindBefore(index) == Kind.WORD || kindBefore(index) == Kind.END;
    return (kind != Kind.AND && !COMMON_IN_TITLES.contains(capitals))
        || !(amongWords && tokens.get(index + 1).kind() == Kind.WORD);
  }

  private static boolean isAndOrOr(Token word) {
    return named(word.text()).filter(kind -> kind != Kind.NOT).isPresent();
  }

  private Kind kindBefore(int index) {
    return index == 0 ? Kind.END : tokens.get(index - 1).kind();
  }

  private static Optional<Kind> named(String capitals) {
    return switch (capitals) {
      case "ET", "UND" -> Optional.of(Kind.AND);
      case "OU", "ODER", "ET/OU", "UND/ODER" -> Optional.of(Kind.OR);
      case "SAUF", "NON", "NICHT", "OHNE" -> Optional.of(Kind.NOT);
      default -> Optional.empty();
    };
  }
}
