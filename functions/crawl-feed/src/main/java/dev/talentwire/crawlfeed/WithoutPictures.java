package dev.talentwire.crawlfeed;

import java.io.IOException;
import java.io.Reader;
import java.nio.CharBuffer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A feed's JSON or XML without its base64 {@code data:} addresses. They go before any parser sees
 * them, since parsers hold a text whole, and a pasted picture can be most of a feed.
 */
final class WithoutPictures extends Reader {
  private static final Pattern START =
      Pattern.compile(
          "data:\\w{1,20}+\\\\?/[\\w.+\\\\-]{1,100}+(?:;(?!base64,)[^;,\"]{1,100}+){0,5};base64,");

  /** How a character reference begins, in HTML that was escaped again as XML or JSON. */
  private static final String REFERENCE = "(?:&|\\\\u0026)(?:amp;){0,2}+#";

  private static final String ESCAPED_DIGIT =
      "\\\\/|(?i:(?:%|\\\\u00)(?:2[bf]|3d)|" + REFERENCE + "(?:43|47|61|x2[bf]|x3d);)";

  /** No word is as long as a line of base64, so text that follows a picture stays. */
  private static final String LINE_BREAK =
      "(?:\\s|\\\\[nrt]|%s(?:1[03]|x[aAdD]);){1,40}+(?=(?:[A-Za-z0-9+/]|%s){40})"
          .formatted(REFERENCE, ESCAPED_DIGIT);

  private static final Pattern DATA =
      Pattern.compile("(?:[A-Za-z0-9+/=]++|" + ESCAPED_DIGIT + "|" + LINE_BREAK + ")*+");

  /** More than the patterns need to see to decide. */
  private static final int LOOKAHEAD_CHARS = 2048;

  private final Reader source;
  private final CharBuffer window = CharBuffer.allocate(16 * LOOKAHEAD_CHARS);
  private CharBuffer kept = CharBuffer.allocate(0);
  private boolean inPicture;
  private boolean ended;

  WithoutPictures(Reader source) {
    this.source = source;
  }

  @Override
  public int read(char[] buffer, int from, int most) throws IOException {
    while (!kept.hasRemaining() && !ended) {
      while (window.hasRemaining() && !ended) {
        ended = source.read(window) < 0;
      }
      kept = CharBuffer.wrap(filterWindow());
    }
    int count = Math.min(most, kept.remaining());
    kept.get(buffer, from, count);
    return count == 0 && most > 0 ? -1 : count;
  }

  @Override
  public void close() throws IOException {
    source.close();
  }

  private StringBuilder filterWindow() {
    String text = window.flip().toString();
    int decidable = ended ? text.length() : text.length() - LOOKAHEAD_CHARS;
    Matcher start = START.matcher(text);
    Matcher data = DATA.matcher(text);
    var outside = new StringBuilder();
    int at = 0;
    while (at < decidable) {
      if (inPicture) {
        at = data.region(at, text.length()).lookingAt() ? data.end() : at;
        inPicture = at >= decidable;
      } else {
        inPicture = start.find(at);
        outside.append(text, at, inPicture ? start.start() : decidable);
        at = inPicture ? start.end() : decidable;
      }
    }
    window.position(at).compact();
    return outside;
  }
}
