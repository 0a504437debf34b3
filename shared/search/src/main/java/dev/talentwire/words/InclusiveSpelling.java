package dev.talentwire.words;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds what a title adds to speak to every gender: the endings of "Infirmier(ère)" and
 * "Elektriker*in", and notes such as "(m/w/d)" and "H/F".
 */
public final class InclusiveSpelling {
  private static final String MARKS = "·•⋅‧*:_/.";

  /** Each ending is known only after the words that take it, so "Python/R" and "log/in" stay. */
  private static final String ENDING =
      String.join(
          "|",
          after(
              "er|eur|ent|ant|ist|at|or|(?:ol|ag)oge?|eut|ekt|ot|om|af|irt|[aä]rzt|och|ef|alt|erte?|and|[aä]r|urg",
              "innen|in",
              false),
          after("er", "i?[eè]res?|r?es?", true),
          after("eur", "euses?|ses?|eures?|es?|[td]?rices?|ices?", true),
          after("en|on", "i?ennes?|n?nes?", true),
          after("if", "i?ves?", true),
          after("el|ef", "e?l?les?|f?fes?", true),
          after("[éei]|[nar]t|nd|al|in|is", "es?", true),
          after("te|de|he|ge", "(?-i:[rn])", false),
          after("mann", "(?:kauf|fach)?frau", false));

  private static final String PLURAL = "(?:[·•⋅‧.]s|\\(s\\)|(?<=\\))s(?!\\p{L}))?+";
  private static final String SLASH = " ?[/|] ?";
  private static final String OTHER_GENDER = "(?:divers|div\\.?|nb|[dxi*])";
  private static final String NOTE =
      "(?:%2$s%1$s)?(?:m%1$s(?:%2$s%1$s)?[wf]|[wf]%1$s(?:%2$s%1$s)?m|h%1$sf|f%1$sh)(?:%1$s%2$s)*+"
          .formatted(SLASH, OTHER_GENDER);

  private static final Pattern ADDITION =
      Pattern.compile(
          "(?=[(\\[%s-])(?:%s)%s".formatted(MARKS, ENDING, PLURAL)
              + "|(?<=\\p{L}{3})[·•⋅‧]s(?!\\p{L})|(?<=\\p{L}{3})\\(s\\)"
              + "|[(\\[] ?(?:%1$s|m, ?w, ?d|gn\\*?|all genders?) ?[)\\]]".formatted(NOTE)
              + "|(?<![\\p{L}\\p{N}/])%1$s(?![\\p{L}\\p{N}/])".formatted(NOTE),
          Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);

  /** An addition starts no further than this before one of its marks, as in "div / m". */
  private static final int REACH = 8;

  private InclusiveSpelling() {}

  /**
   * The text with spaces in place of those additions, so that every word keeps its offset. A text
   * that starts with one keeps that, since it belongs to no title.
   */
  public static String blanked(String text) {
    StringBuilder blanked = null;
    int done = 1;
    for (int at = 1; at < text.length() - 1; at++) {
      if (at >= done && mayBelongToAddition(text, at)) {
        Optional<MatchResult> addition = additionAround(text, at, done);
        done = addition.map(MatchResult::end).orElse(at + 1);
        if (addition.isPresent()) {
          blanked = blanked == null ? new StringBuilder(text) : blanked;
          for (int i = addition.get().start(); i < done; i++) {
            blanked.setCharAt(i, ' ');
          }
        }
      }
    }
    return blanked == null ? text : blanked.toString();
  }

  /** The first of two forms of one word, as in "Koch/Köchin". Any other term stays. */
  public static String withoutSecondForm(String term) {
    int slash = term.indexOf('/');
    if (slash < 1) {
      return term;
    }
    List<String> first = stems(term.substring(0, slash));
    return !first.isEmpty() && first.equals(stems(term.substring(slash + 1)))
        ? term.substring(0, slash)
        : term;
  }

  private static List<String> stems(String text) {
    return Analyser.words(text).stream().map(word -> WordForms.stem(word.folded())).toList();
  }

  private static Optional<MatchResult> additionAround(String text, int mark, int earliest) {
    Matcher addition = ADDITION.matcher(text).useTransparentBounds(true);
    int from = "/|".indexOf(text.charAt(mark)) < 0 ? mark : Math.max(earliest, mark - REACH);
    for (int start = from; start <= mark; start++) {
      if (addition.region(start, text.length()).lookingAt()) {
        return Optional.of(addition);
      }
    }
    return Optional.empty();
  }

  /** Far quicker than the pattern, which most texts then never meet. */
  private static boolean mayBelongToAddition(String text, int at) {
    char mark = text.charAt(at);
    return mark == '/'
        || mark == '|'
        || mark == '('
        || mark == '['
        || ((mark == '-' || MARKS.indexOf(mark) >= 0) && text.charAt(at + 1) != ' ');
  }

  private static String after(String wordEnds, String endings, boolean alsoAfterHyphen) {
    String bracketed = "(?<=\\p{L}{3} ?)(?<=(?:%1$s) ?)[(\\[]-?(?:%2$s)[)\\]]";
    String marked = "(?<=\\p{L}{3})(?<=%1$s)(?:[%3$s]-?%4$s)(?:%2$s)(?![\\p{L}\\p{N}]|-\\p{L}{2})";
    // A capital after a small letter starts a word of its own, as in "Vitamin-E".
    return ("(?!(?-i:(?<=\\p{Ll} ?).-?\\p{Lu}))(?:" + bracketed + "|" + marked + ")")
        .formatted(wordEnds, endings, MARKS, alsoAfterHyphen ? "|-" : "");
  }
}
