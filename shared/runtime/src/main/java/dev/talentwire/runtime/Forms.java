package dev.talentwire.runtime;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text forms that several routes take. Each reader is empty for text of another form. */
public final class Forms {
  /** Every mark that opens or closes a phrase in a search. */
  public static final String QUOTES = "\"“”„‟«»＂″";

  static final int MAX_LENGTH = 320;

  private static final Pattern UUID_FORM =
      Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");
  private static final Pattern YEAR_FIRST = Pattern.compile("\\d{4}-.*");
  private static final Pattern HOST =
      Pattern.compile("([a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?\\.)++[a-z][a-z0-9-]{0,61}[a-z0-9]");
  private static final Pattern MAILBOX =
      Pattern.compile("[\\w!#$%&'*+/=?^`{|}~-]++(\\.[\\w!#$%&'*+/=?^`{|}~-]++)*+");
  // What is cut off holds no separator, or a second domain in the same text would vanish with it.
  private static final Pattern PASTED_DOMAIN =
      Pattern.compile(
          "(?i)(https?://|[^@/?#,;\\s]*+@|\\*\\.)?+(www\\.(?=.*\\.))?+(?<host>[^/?#]*+)([/?#][^,;\\s]*+)?");
  private static final Pattern LINE_BREAKS = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]++");

  private Forms() {}

  /** A UUID in its usual 36 characters. */
  public static Optional<UUID> uuid(String text) {
    return Optional.of(text).filter(UUID_FORM.asMatchPredicate()).map(UUID::fromString);
  }

  /** An RFC 3339 time, with its offset. */
  public static Optional<Instant> instant(String text) {
    return dated(text, time -> OffsetDateTime.parse(time.replace(' ', 'T')).toInstant());
  }

  /** A date such as 2030-01-31. */
  public static Optional<LocalDate> date(String text) {
    return dated(text, LocalDate::parse);
  }

  /** One email address, trimmed and in lower case. The caller's module needs {@link Idna}'s jar. */
  public static Optional<String> email(String text) {
    String address = text.strip();
    int at = address.lastIndexOf('@');
    if (at < 0 || address.length() > MAX_LENGTH) {
      return Optional.empty();
    }
    return Optional.of(address.substring(0, at).toLowerCase(Locale.ROOT))
        .filter(MAILBOX.asMatchPredicate())
        .flatMap(mailbox -> host(address.substring(at + 1)).map(host -> mailbox + "@" + host));
  }

  /**
   * A domain, also out of a web or email address: "https://www.Acme.com/" is acme.com. The caller's
   * module needs {@link Idna}'s jar.
   */
  public static Optional<String> domain(String text) {
    return Optional.of(PASTED_DOMAIN.matcher(text.strip()))
        .filter(Matcher::matches)
        .flatMap(pasted -> host(pasted.group("host").replaceFirst("\\.$", "")));
  }

  /** The text with a space for each run of line breaks and other control characters. */
  public static String oneLine(String text) {
    return LINE_BREAKS.matcher(text).replaceAll(" ");
  }

  /** Whether PostgreSQL and UTF-8 can hold the text as it is. */
  public static boolean isStorable(String text) {
    int at = 0;
    while (at < text.length()) {
      int c = text.codePointAt(at);
      if (c == 0 || (c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE)) {
        return false;
      }
      at += Character.charCount(c);
    }
    return true;
  }

  private static Optional<String> host(String text) {
    if (text.length() > MAX_LENGTH) {
      return Optional.empty();
    }
    Optional<String> ascii =
        text.chars().allMatch(c -> c < 0x80)
            ? Optional.of(text.toLowerCase(Locale.ROOT))
            : Idna.toAscii(text);
    return ascii.filter(HOST.asMatchPredicate());
  }

  private static <T> Optional<T> dated(String text, Function<String, T> parser) {
    try {
      return Optional.of(text).filter(YEAR_FIRST.asMatchPredicate()).map(parser);
    } catch (DateTimeException e) {
      return Optional.empty();
    }
  }

  /** The text, or as much as fits before an ellipsis. No character is cut in two. */
  public static String shortened(String text, int maxCharacters) {
    return text.codePointCount(0, text.length()) <= maxCharacters
        ? text
        : text.substring(0, text.offsetByCodePoints(0, maxCharacters - 1)) + "…";
  }
}
