package dev.talentwire.query;

import static dev.talentwire.runtime.Forms.QUOTES;

import dev.talentwire.runtime.Problem;
import dev.talentwire.words.Analyser;
import dev.talentwire.words.InclusiveSpelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Cuts a query into operators, brackets, fields, phrases and words. */
final class QueryLexer {
  private static final int MAX_OPERATOR_LENGTH = 30;

  private static final String SPACE = "\\s\\p{Z}\\p{Cc}";
  private static final String ENDS_WORD = SPACE + QUOTES + "()\\[\\]{}（）|&,;，、";

  private static final Pattern TOKEN =
      Pattern.compile(
          String.join(
              "|",
              "(?<space>[" + SPACE + "]++)",
              "(?<comma>[,;，、])",
              "(?<open>[(\\[{（])",
              "(?<close>[)\\]}）])",
              "(?<or>\\|++)",
              "(?<and>&++)",
              "(?<not>!|[-–−](?![-" + SPACE + "]|$))",
              "(?<plus>\\+(?![+" + SPACE + "]|$))",
              "(?<field>\\p{L}++):(?!:)",
              "[%1$s](?<phrase>[^%1$s]*+)(?<end>[%1$s](?:~(?<slop>\\d*+))?)?".formatted(QUOTES),
              "(?<word>(?:(?<![\\p{L}\\p{N}])"
                  + Analyser.AMPERSAND_WORD
                  + "|[^"
                  + ENDS_WORD
                  + "])++)"));

  private static final Pattern SPACES = Pattern.compile("[" + SPACE + "]+");
  private static final Pattern NEAR = Pattern.compile("NEAR(?:/(\\d+))?");
  private static final Pattern DISTANCE = Pattern.compile("\\d{1,2}");
  private static final Pattern ONE_LETTER = Pattern.compile("[a-z0-9]");
  private static final Set<String> OPERATORS = Set.of("AND", "OR", "NOT");

  private final Set<Remark> warnings;
  private final List<Token> tokens = new ArrayList<>();

  /** What a token is. */
  enum Kind {
    WORD,
    PHRASE,
    FIELD,
    AND,
    OR,
    NOT,
    NEAR,
    OPEN,
    CLOSE,
    END
  }

  /** {@code distance} belongs to NEAR and to a phrase with a tilde, and is otherwise 0. */
  record Token(Kind kind, String text, int position, int distance) {}

  private QueryLexer(Set<Remark> warnings) {
    this.warnings = warnings;
  }

  /** The tokens, ending in END. Likely slips are added to the warnings. */
  static List<Token> tokens(String query, Set<Remark> warnings) {
    var lexer = new QueryLexer(warnings);
    for (Matcher found = TOKEN.matcher(query); found.find(); ) {
      lexer.read(found);
    }
    lexer.tokens.add(new Token(Kind.END, "", query.length(), 0));
    FrenchAndGermanOperators.mark(query, lexer.tokens, warnings);
    return lexer.tokens;
  }

  /** The 400 for a fault at an offset in the query, counted from 0. */
  static Problem fault(int position, String cause) {
    return new Problem(400, "query: " + cause, Map.of("position", position));
  }

  private void read(Matcher found) {
    int at = found.start();
    if (found.group("word") != null) {
      word(InclusiveSpelling.withoutSecondForm(found.group()), at);
    } else if (found.group("phrase") != null) {
      phrase(found);
    } else if (found.group("field") != null) {
      tokens.add(new Token(Kind.FIELD, found.group("field"), at, 0));
    } else if (found.group("comma") != null) {
      warnings.add(Remark.of("commas"));
    } else if (found.group("space") == null) {
      Stream.of(Kind.OPEN, Kind.CLOSE, Kind.OR, Kind.AND, Kind.NOT)
          .filter(kind -> found.group(kind.name().toLowerCase(Locale.ROOT)) != null)
          .forEach(kind -> tokens.add(new Token(kind, found.group(), at, 0)));
    }
  }

  private void word(String word, int at) {
    // Only an operator needs it, and toUpperCase takes quadratic time on a run of ß.
    String upper = word.length() > MAX_OPERATOR_LENGTH ? word : word.toUpperCase(Locale.ROOT);
    Matcher near = NEAR.matcher(upper);
    if (OPERATORS.contains(upper)) {
      tokens.add(new Token(Kind.valueOf(upper), word, at, 0));
    } else if (near.matches() && (word.equals(upper) || near.group(1) != null)) {
      int distance = near.group(1) == null ? Query.Near.MAX_DISTANCE : distance(near.group(1), at);
      tokens.add(new Token(Kind.NEAR, word, at, distance));
    } else if (word.contains("~")) {
      throw fault(at + word.indexOf('~'), "~ must follow a phrase, as in \"regional director\"~2.")
          .coded("query-stray-tilde");
    } else if (searchable(word, at)) {
      if (upper.equals("NEAR")) {
        warnings.add(Remark.of("lower-case-near"));
      } else if (word.startsWith("'") || word.startsWith("‘")) {
        warnings.add(Remark.of("single-quotes"));
      }
      tokens.add(new Token(Kind.WORD, word, at, 0));
    } else {
      warnings.add(new Remark("no-letters", Map.of("text", word)));
    }
  }

  private void phrase(Matcher found) {
    int at = found.start();
    if (found.group("end") == null) {
      throw fault(at, "this quotation mark is never closed.").coded("query-open-quote");
    }
    if (!searchable(found.group("phrase"), at + 1)) {
      throw fault(at, "there is no word between these quotation marks.")
          .coded("query-empty-quotes");
    }
    String phrase = SPACES.matcher(found.group("phrase")).replaceAll(" ").strip();
    if (phrase.contains(" OR ") || phrase.contains(" AND ")) {
      warnings.add(new Remark("operator-in-phrase", Map.of("text", phrase)));
    }
    String slop = found.group("slop");
    tokens.add(
        new Token(
            Kind.PHRASE, phrase, at, slop == null ? 0 : distance(slop, found.start("slop") - 1)));
  }

  /** Whether the text holds a word. A wildcard that we cannot honour is refused, not ignored. */
  private static boolean searchable(String text, int at) {
    List<Analyser.Word> words = Analyser.words(text);
    if (text.contains("*") || text.contains("?")) {
      checkWildcards(text, words, at);
    }
    return !words.isEmpty();
  }

  private static void checkWildcards(String text, List<Analyser.Word> words, int at) {
    var byEnd = words.stream().collect(Collectors.toMap(Analyser.Word::end, word -> word));
    Set<Integer> starts = words.stream().map(Analyser.Word::start).collect(Collectors.toSet());
    for (int i = 0; i < text.length(); i++) {
      Analyser.Word before = byEnd.get(i);
      boolean wordFollows = starts.contains(i + 1);
      if (text.charAt(i) == '?' && before != null && wordFollows) {
        throw fault(at + i, "? is not a wildcard. Use OR, or a * at the end of the word.")
            .coded("query-question-mark");
      }
      if (text.charAt(i) == '*' && (before == null || wordFollows)) {
        throw fault(at + i, "* can only end a word, as in account*.").coded("query-misplaced-star");
      }
      if (text.charAt(i) == '*'
          && before != null
          && ONE_LETTER.matcher(before.folded()).matches()) {
        throw fault(at + i, "* needs at least two letters before it.").coded("query-short-prefix");
      }
    }
  }

  private static int distance(String digits, int at) {
    int distance = DISTANCE.matcher(digits).matches() ? Integer.parseInt(digits) : 0;
    if (distance < 1 || distance > Query.Near.MAX_DISTANCE) {
      throw fault(at, "a distance must be from 1 to " + Query.Near.MAX_DISTANCE + " words.")
          .coded("query-distance", Map.of("max", Query.Near.MAX_DISTANCE));
    }
    return distance;
  }
}
