package dev.talentwire.resumes.masking;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Hides a number on a public register or an identity paper. That there is one stays. */
final class RegisterNumbers implements Detector {
  private static final int MIN_DIGITS = 4;
  private static final int MAX_FILLERS = 4;
  private static final Phrases REGISTERS = Phrases.listed("registers and papers");
  private static final Phrases NUMBER_WORDS = Phrases.listed("words for a number");
  private static final Phrases FILLERS = Phrases.listed("between a label and its number");
  private static final Phrases STANDARDS = Phrases.listed("standards");

  /**
   * Groups of capitals and digits. A group of letters alone must be short, or it is the next word.
   */
  private static final Pattern NUMBER =
      Pattern.compile(
          "(?:[A-Z]{1,4}[ -]?)?[A-Za-z]{0,8}+\\d[A-Za-z\\d]{0,30}+(?:[./-][A-Za-z\\d]{1,20}+| [A-Z]{0,4}\\d[A-Z\\d]{0,20}+\\b| [A-Z]\\b){0,8}+");

  /**
   * A nurse's PIN and a National Insurance number in Britain, a US social security number, and an
   * IBAN.
   */
  private static final Pattern BY_SHAPE =
      Pattern.compile(
          "\\b(?:\\d\\d[A-L]\\d{4}[CENOSW]|[A-Z]{2}(?: ?\\d\\d){3} ?[A-D]|\\d{3}-\\d\\d-\\d{4}|[A-Z]{2}\\d\\d(?: ?[A-Z\\d]{4}){3,7}(?: ?\\d{1,3})?)\\b");

  private static final Pattern GERMAN_LABEL = Pattern.compile(".{3,}(nummer|nr|ausweis)");
  private static final Pattern LAW_OR_AMOUNT =
      Pattern.compile("\\d{1,4}/\\d{2,4}(/[A-Z]{2,3})?|[1-9]\\d{0,2}([ .]?000)+");

  @Override
  public void hideIn(Text text) {
    if (!text.hasDigit) {
      return;
    }
    BY_SHAPE.matcher(text.plain).results().forEach(found -> text.hide(found.start(), found.end()));
    for (int at = 0; at < text.words.size(); at++) {
      String word = text.word(at);
      int length =
          Math.max(
              REGISTERS.lengthAt(text, at),
              word.length() > 5 && GERMAN_LABEL.matcher(word).matches() ? 1 : 0);
      if (length > 0) {
        hideNumberFrom(text, at + length, MIN_DIGITS);
      } else if (NUMBER_WORDS.contains(word) && !STANDARDS.precedes(text, at, 2)) {
        hideNumberFrom(text, at + 1, MIN_DIGITS + 2);
      }
    }
  }

  private static void hideNumberFrom(Text text, int first, int minDigits) {
    int at = first;
    while (at < first + MAX_FILLERS
        && (FILLERS.contains(text.word(at))
            || NUMBER_WORDS.contains(text.word(at))
            || REGISTERS.contains(text.word(at)))) {
      at++;
    }
    if (at >= text.words.size()
        || STANDARDS.contains(text.word(at))
        || text.gapBefore(at).contains(",")) {
      return;
    }
    Matcher number =
        NUMBER.matcher(text.plain).region(text.words.get(at).start(), text.plain.length());
    if (number.lookingAt()
        && number.group().chars().filter(Character::isDigit).count() >= minDigits
        && !PhoneNumbers.isDates(number.group().replaceFirst("^[A-Z]{1,4} ", ""))
        && !LAW_OR_AMOUNT.matcher(number.group()).matches()) {
      text.hide(number.start(), number.end());
    }
  }
}
