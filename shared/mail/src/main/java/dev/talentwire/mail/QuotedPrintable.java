package dev.talentwire.mail;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/**
 * Writes text as it goes over SMTP: UTF-8 in quoted-printable, with CRLF, and with a line's leading
 * dot doubled. Jakarta Mail's streams for this cost several times the rest of sending a mail.
 */
final class QuotedPrintable {
  /** RFC 2045's 76 characters, less the "=" of a soft break. */
  private static final int MAX_COLUMNS = 75;

  private static final int ESCAPE_BYTES = 3;
  private static final byte[] HEX = "0123456789ABCDEF".getBytes(US_ASCII);

  /** By byte, whether it stands for itself. */
  private static final boolean[] LITERAL = new boolean[256];

  static {
    Arrays.fill(LITERAL, ' ', '~' + 1, true);
    LITERAL['='] = false;
  }

  private QuotedPrintable() {}

  static void write(String text, ByteArrayOutputStream out) {
    byte[] bytes = text.getBytes(UTF_8);
    var line = new byte[MAX_COLUMNS + "=\r\n".length()];
    int at = 0;
    while (at < bytes.length) {
      if (bytes[at] == '.') {
        out.write('.');
      }
      at = writeLine(bytes, at, line, out);
    }
  }

  /** An upper bound of what {@link #write} writes. */
  static int maxBytes(String text) {
    int total = 0;
    int line = 0;
    char previous = '\n';
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < LITERAL.length && LITERAL[c]) {
        line += c == '.' && isBreak(previous) ? 2 : 1;
      } else if (!isBreak(c)) {
        line += ESCAPE_BYTES * utf8Bytes(c);
      } else if (c == '\r' || previous != '\r') {
        total += maxLineBytes(line, previous) + "\r\n".length();
        line = 0;
      }
      previous = c;
    }
    return total + maxLineBytes(line, previous);
  }

  /** Writes up to the next hard or soft break, and tells where the following line starts. */
  private static int writeLine(byte[] bytes, int start, byte[] line, ByteArrayOutputStream out) {
    int at = start;
    int column = 0;
    while (true) {
      int literals = countLiterals(bytes, at, Math.min(bytes.length, at + MAX_COLUMNS - column));
      System.arraycopy(bytes, at, line, column, literals);
      at += literals;
      column += literals;
      if (endsLine(bytes, at) || column + ESCAPE_BYTES > MAX_COLUMNS) {
        break;
      }
      line[column++] = '=';
      line[column++] = HEX[(bytes[at] >> 4) & 15];
      line[column++] = HEX[bytes[at] & 15];
      at++;
    }
    if (at < bytes.length) {
      if (isBreak(bytes[at])) {
        at += bytes[at] == '\r' && at + 1 < bytes.length && bytes[at + 1] == '\n' ? 2 : 1;
      } else {
        line[column++] = '=';
      }
      line[column++] = '\r';
      line[column++] = '\n';
    }
    out.write(line, 0, column);
    return at;
  }

  /** A space at the end of a line is not one, since a relay may drop it. */
  private static int countLiterals(byte[] bytes, int start, int limit) {
    int at = start;
    while (at < limit && LITERAL[bytes[at] & 0xFF]) {
      at++;
    }
    return at > start && bytes[at - 1] == ' ' && endsLine(bytes, at) ? at - start - 1 : at - start;
  }

  private static int maxLineBytes(int unbroken, char last) {
    int escaped = last == ' ' ? unbroken + ESCAPE_BYTES - 1 : unbroken;
    int softBreaks = escaped / (MAX_COLUMNS - ESCAPE_BYTES + 1);
    return escaped + softBreaks * "=\r\n.".length();
  }

  private static int utf8Bytes(char c) {
    if (c < 0x80) {
      return 1;
    }
    return c < 0x800 || Character.isSurrogate(c) ? 2 : 3;
  }

  private static boolean endsLine(byte[] bytes, int at) {
    return at == bytes.length || isBreak(bytes[at]);
  }

  private static boolean isBreak(int c) {
    return c == '\n' || c == '\r';
  }
}
