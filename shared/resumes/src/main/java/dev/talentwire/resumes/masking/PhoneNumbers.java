package dev.talentwire.resumes.masking;

import com.google.i18n.phonenumbers.NumberParseException;
import com.google.i18n.phonenumbers.PhoneNumberUtil;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Hides anyone's phone number, and any other long number that is no date, amount, version or
 * standard.
 */
final class PhoneNumbers implements Detector {
  private static final int MIN_LABELLED_DIGITS = 6;
  private static final int MIN_DIGITS = 7;
  private static final int MIN_DIGITS_TO_SUSPECT = 9;
  private static final int MAX_DIALLED_DIGITS = 15;
  private static final int MAX_EXPLAINED_LENGTH = 200;

  private static final Phrases CUES = Phrases.listed("before a phone number");
  private static final Phrases FILLERS = Phrases.listed("between a label and its number");
  private static final Phrases STANDARDS = Phrases.listed("standards");
  private static final Phrases DIGIT_WORDS = Phrases.listed("digits");

  private static final Pattern NUMBER =
      Pattern.compile("\\+? ?\\(?\\d(?:(?!(?<=\\d{3})\\. )[ ()\\[\\]./·•∙‧_*~-]{0,3}+\\d)++");
  private static final Pattern DATES =
      Pattern.compile(
          "\\(?(?:(?>(?:19|20)\\d\\d(?:[./-][0-3]?\\d(?![\\d.]|/\\d{4})){1,2}|(?:[0-3]?\\d(?:[/-]|\\. ?)){0,2}(?:19|20)\\d\\d"
              + "|[0-3]?\\d[./][0-3]?\\d(?:[./]\\d\\d)?(?=$| ?-))(?!\\d)[ ()./·•-]*+){1,24}+");
  private static final Pattern VERSIONS =
      Pattern.compile(
          "(?:(?:0|[1-9]\\d?)(?:\\.\\d{1,3}){1,2}+[ /·•-]{1,3}+)++\\d\\d?(?:\\.\\d{1,3}){0,2}");
  private static final Pattern ROUND_AMOUNT = Pattern.compile("[1-9].*000");
  private static final Pattern GROUPED = Pattern.compile("[1-9]\\d{0,2}(?:[ .]\\d{3})++");
  private static final Pattern CURRENCY_BEFORE =
      Pattern.compile("(?:[€$£¥₹]|\\b(?:eur|usd|gbp|chf|inr)) ?$");
  private static final Pattern CURRENCY_AFTER =
      Pattern.compile("(?:,\\d\\d)? ?(?:[€$£]|(?:eur|euros?|usd|gbp|chf)\\b)");
  private static final Pattern PHONE_SHAPE =
      Pattern.compile(
          "\\d\\d([ .])\\d\\d\\1\\d\\d\\1\\d\\d|\\(?[2-9]\\d\\d\\)?\\D{1,3}\\d{3}\\D{1,3}\\d{4}|[2-9]\\d\\d-\\d\\d(?!00|50)\\d\\d");
  private static final Pattern NOT_DIGITS = Pattern.compile("\\D+");

  private final Set<String> ownEndings;

  /** Where numbers need no leading 0, only the numbering plan tells one from any other figure. */
  private final List<String> countries;

  PhoneNumbers(Clues clues) {
    ownEndings =
        clues.contacts().stream()
            .filter(contact -> contact.chars().anyMatch(Character::isDigit))
            .flatMap(contact -> NUMBER.matcher(new Text(contact, TextKind.PROSE).lower).results())
            .flatMap(
                number ->
                    Stream.concat(Stream.of(number.group()), Stream.of(number.group().split("/"))))
            .map(PhoneNumbers::digits)
            .filter(digits -> digits.length() >= MIN_DIGITS)
            .map(digits -> digits.substring(digits.length() - MIN_DIGITS))
            .collect(Collectors.toSet());
    countries = Stream.concat(clues.country().stream(), Stream.of("US", "IN")).distinct().toList();
  }

  /** Whether it is one date or several, such as 01/2015 - 03/2019. */
  static boolean isDates(String number) {
    return number.length() <= MAX_EXPLAINED_LENGTH && DATES.matcher(number).matches();
  }

  @Override
  public void hideIn(Text text) {
    hideSpeltOut(text);
    if (!text.hasDigit) {
      return;
    }
    for (Matcher found = NUMBER.matcher(text.lower); found.find(); ) {
      int start = found.start() + (found.group().startsWith(" ") ? 1 : 0);
      String number = text.lower.substring(start, found.end());
      if (digits(number).length() >= MIN_LABELLED_DIGITS
          && !isDates(number)
          && isPhone(text, start, number)) {
        text.hide(start, found.end());
      }
    }
  }

  private boolean isPhone(Text text, int start, String number) {
    String digits = digits(number);
    if (IntStream.rangeClosed(MIN_DIGITS, digits.length())
        .anyMatch(end -> ownEndings.contains(digits.substring(end - MIN_DIGITS, end)))) {
      return true;
    }
    int index = text.wordAt(start);
    boolean round = ROUND_AMOUNT.matcher(number.replace("+", "").strip()).matches();
    if (number.length() <= MAX_EXPLAINED_LENGTH && VERSIONS.matcher(number).matches()) {
      return false;
    }
    if (isLabelled(text, index) && !(round && digits.length() < MIN_DIGITS_TO_SUSPECT)) {
      return true;
    }
    if (digits.length() < MIN_DIGITS
        || STANDARDS.precedes(text, index, 1)
        || isMoney(text, start, number)) {
      return false;
    }
    if (number.startsWith("+")
        ? !round || digits.length() > MIN_DIGITS_TO_SUSPECT
        : digits.startsWith("0")) {
      return true;
    }
    if (isRisingList(number)) {
      return false;
    }
    if (PHONE_SHAPE.matcher(number).matches()) {
      return true;
    }
    boolean suspect =
        digits.length() >= MIN_DIGITS_TO_SUSPECT
            && !text.kind.namesATrade()
            && !number.contains("/");
    return !round && (suspect || isInNumberingPlan(number, digits));
  }

  private static boolean isLabelled(Text text, int index) {
    int label = index - 1;
    while (label > index - 4 && FILLERS.contains(text.word(label))) {
      label--;
    }
    return CUES.contains(text.word(label))
        || text.gapBefore(index).codePoints().anyMatch(c -> "☎✆📞📱".indexOf(c) >= 0);
  }

  private static boolean isMoney(Text text, int start, String number) {
    return (GROUPED.matcher(number).matches() || number.equals(digits(number)))
        && (text.matchUpTo(start, CURRENCY_BEFORE).isPresent()
            || text.matchFrom(start + number.length(), CURRENCY_AFTER).isPresent());
  }

  /** Whether the digits are a list of versions, as in "Java 8 11 17 21 25". */
  private static boolean isRisingList(String number) {
    String[] parts = NOT_DIGITS.split(number);
    return parts.length > 2
        && Stream.of(parts).allMatch(part -> part.length() == 1 || part.length() == 2)
        && IntStream.range(1, parts.length)
            .allMatch(i -> Integer.parseInt(parts[i - 1]) < Integer.parseInt(parts[i]));
  }

  private boolean isInNumberingPlan(String number, String digits) {
    return digits.length() <= MAX_DIALLED_DIGITS
        && !(digits.length() < MIN_DIGITS_TO_SUSPECT && GROUPED.matcher(number).matches())
        && countries.stream().anyMatch(country -> isValid(digits, country));
  }

  private static boolean isValid(String digits, String country) {
    PhoneNumberUtil plans = PhoneNumberUtil.getInstance();
    try {
      var parsed = plans.parse(digits, country);
      // In Germany and some other countries, nearly any digits are a valid number once a leading 0
      // is assumed. So a number that needs that 0 must also be long.
      return plans.isValidNumber(parsed)
          && (digits.length() > MIN_DIGITS_TO_SUSPECT
              || !plans.format(parsed, PhoneNumberUtil.PhoneNumberFormat.NATIONAL).startsWith("0"));
    } catch (NumberParseException noNumber) {
      return false;
    }
  }

  /** Hides a number that is written in words, as in "zero seven seven double oh nine". */
  private static void hideSpeltOut(Text text) {
    int from = 0;
    for (int at = 0; at <= text.words.size(); at++) {
      if (!DIGIT_WORDS.contains(text.word(at))) {
        if (at - from >= MIN_DIGITS) {
          text.hideWords(from, at);
        }
        from = at + 1;
      }
    }
  }

  private static String digits(String number) {
    return NOT_DIGITS.matcher(number).replaceAll("");
  }
}
