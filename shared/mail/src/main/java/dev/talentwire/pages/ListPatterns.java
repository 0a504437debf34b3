package dev.talentwire.pages;

import dev.talentwire.runtime.Forms;
import dev.talentwire.wording.Phrases;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.regex.Pattern;

/**
 * Finds one language's {@link SmallWords} in a typed list. Every job mail needs these, so each
 * reader's are compiled once.
 *
 * @param marks whatever joins, groups or quotes, as named groups
 * @param leadingWords the articles and prepositions that start a piece
 */
record ListPatterns(Pattern marks, Pattern leadingWords) {
  private static final String QUOTED = "[%1$s][^%1$s]*+[%1$s]".formatted(Forms.QUOTES);

  /** Unlike that of "TCP/IP", or of a feminine ending, as in "vendeur/euse". */
  private static final String SLASH_BETWEEN_JOBS =
      "(?<=\\p{L}{4}|[#+]) ?/ ?(?=\\p{L}{4}|\\p{L}[#+])"
          + "(?!(?:euse|eure|i[eè]re|[td]?rice|i?enne|elle|effe|ives|innen|(?:kauf|fach)?frau)s?(?!\\p{L}))";

  private static final int ANY_CASE = Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE;
  private static final Map<Phrases, ListPatterns> BY_READER =
      Collections.synchronizedMap(new WeakHashMap<>());

  static ListPatterns of(Phrases reader) {
    return BY_READER.computeIfAbsent(reader, ListPatterns::compile);
  }

  private static ListPatterns compile(Phrases reader) {
    String not = SmallWords.NOT.pattern(reader);
    String without = SmallWords.WITHOUT.pattern(reader);
    String leading = SmallWords.LEADING.pattern(reader);
    return new ListPatterns(
        compileMarks(reader, not, without),
        Pattern.compile("^(?:" + leading + " |[dl]['’](?=\\p{L})){1,3}", ANY_CASE));
  }

  private static Pattern compileMarks(Phrases reader, String not, String without) {
    String and = SmallWords.AND.pattern(reader);
    String leadIn = "(?:(?:" + and + "|" + SmallWords.BUT.pattern(reader) + "|[-–—]) )?";
    return Pattern.compile(
        String.join(
            "|",
            QUOTED,
            // "(m, w, d)" lists no jobs.
            "\\((?:\\p{L}, ?){1,3}\\p{L}\\)",
            "(?<fixed>" + SmallWords.FIXED.pattern(reader) + ")",
            // The brackets of "cook (no nights)" group nothing, and end the exclusion.
            "(?<aside>(?<= )\\((?=" + not + "|" + without + "))",
            "(?<open>\\()",
            "(?<close>\\))",
            "(?<comma>[,;，])",
            "(?<not>" + leadIn + not + ")",
            // At the very start, as in "sans diplôme", there is nothing to leave it out of.
            "(?!^)(?<without>" + leadIn + without + ")",
            // An "OR nurse" works in an operating room.
            "(?!^or )(?<or>" + SmallWords.OR.pattern(reader) + "|" + SLASH_BETWEEN_JOBS + ")",
            "(?<and>" + and + ")",
            "(?<![^ ,;])-(?<minus>" + QUOTED + "|\\p{L}[^ ,;()]*+)"),
        ANY_CASE);
  }
}
