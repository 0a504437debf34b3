package dev.talentwire.cli.importer;

import dev.talentwire.query.FrenchAndGermanOperators;
import dev.talentwire.runtime.Forms;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Puts our operators in place of an old query's French and German ones. */
final class LegacyOperators {
  static final String PHRASE = "[%1$s][^%1$s]*+[%1$s]".formatted(Forms.QUOTES);

  /** A phrase, a field's name, a word or a single sign. */
  private static final Pattern TOKEN =
      Pattern.compile(PHRASE + "|\\p{L}++:|[^\\s\\p{Z}()|&" + Forms.QUOTES + "]++|[^\\s\\p{Z}]");

  private static final Map<String, String> IN_ANY_CASE =
      Map.of(
          "ET",
          "AND",
          "UND",
          "AND",
          "OU",
          "OR",
          "ODER",
          "OR",
          "ET/OU",
          "OR",
          "UND/ODER",
          "OR",
          "SAUF",
          "NOT",
          "NICHT",
          "NOT");

  /** In small letters these belong to what is sought, as in "non cadre" and "ohne Ausbildung". */
  private static final Map<String, String> IN_CAPITALS =
      Map.of(
          "NON", "NOT", "PAS", "NOT", "SANS", "NOT", "OHNE", "NOT", "ANDNOT", "NOT", "MAIS", "AND",
          "ABER", "AND");

  /** English words that a capital NON or SANS begins. */
  private static final Pattern ENGLISH =
      Pattern.compile(
          "(?i)NON (" + FrenchAndGermanOperators.JOINED_TO_NON + ")|SANS (serif|institute)");

  private static final Pattern NO_LEFT_SIDE = Pattern.compile("(?i)|[(|&!+-]|and|or|not|\\p{L}++:");
  private static final Pattern NO_RIGHT_SIDE = Pattern.compile("(?i)|[)|&]|and|or");

  private LegacyOperators() {}

  /** Where no operator can stand, such a word stays a word: "ET OR Elektrotechnik". */
  static String translated(String old) {
    List<MatchResult> tokens = TOKEN.matcher(old).results().toList();
    var ours = new StringBuilder();
    String before = "";
    int copied = 0;
    for (int i = 0; i < tokens.size(); i++) {
      MatchResult token = tokens.get(i);
      String after = i + 1 < tokens.size() ? tokens.get(i + 1).group() : "";
      before = inPlace(before, token.group(), after);
      ours.append(old, copied, token.start()).append(before);
      copied = token.end();
    }
    return ours.append(old, copied, old.length()).toString();
  }

  private static String inPlace(String before, String word, String after) {
    if (ENGLISH.matcher(word + " " + after).matches()) {
      return word;
    }
    String operator = operator(word);
    boolean fits =
        !NO_RIGHT_SIDE.matcher(operator(after)).matches()
            && (operator.equals("NOT")
                ? !before.endsWith(":")
                : !NO_LEFT_SIDE.matcher(before).matches());
    return fits ? operator : word;
  }

  private static String operator(String word) {
    return IN_ANY_CASE.getOrDefault(
        word.toUpperCase(Locale.ROOT), IN_CAPITALS.getOrDefault(word, word));
  }
}
