package dev.talentwire.ingestresume;

import dev.talentwire.runtime.Problem;
import dev.talentwire.runtime.Request;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Cuts a batch into its lines. Each stays bytes until it is parsed, since text takes up to twice
 * the heap.
 */
final class JsonLines {
  private static final int MAX_LINES = 500;
  private static final Pattern BLANK = Pattern.compile("[\\p{javaWhitespace}\\uFEFF]*+");
  private static final Pattern OTHER_JSON = Pattern.compile("[\\s\\uFEFF]*+(\\[|\\{\\s*+$)");

  private JsonLines() {}

  /** A line that holds something, and its number in the body, from 1. */
  record Line(int number, ByteBuffer bytes) {
    boolean isTooLarge() {
      return bytes.remaining() > ResumeIntake.MAX_RESUME_BYTES;
    }

    String text() {
      if (isTooLarge()) {
        throw new Problem(
            413,
            "The line is larger than the limit of " + ResumeIntake.MAX_RESUME_BYTES + " bytes.");
      }
      return Request.utf8(bytes.duplicate());
    }
  }

  /** Refuses the whole body if it is empty, not UTF-8, no JSON Lines or too long. */
  static List<Line> of(byte[] body) {
    var lines = new ArrayList<Line>();
    int number = 0;
    int start = 0;
    while (start < body.length) {
      int end = start;
      while (end < body.length && body[end] != '\n' && body[end] != '\r') {
        end++;
      }
      var line = new Line(++number, ByteBuffer.wrap(body, start, end - start));
      if (line.isTooLarge() || (end > start && !BLANK.matcher(line.text()).matches())) {
        Problem.require(
            !lines.isEmpty() || !startsOtherJson(line),
            "The body is a JSON list or an indented document; it must be JSON Lines, one whole object a line.");
        lines.add(line);
      }
      if (lines.size() > MAX_LINES) {
        throw new Problem(413, "The batch holds more than the limit of " + MAX_LINES + " lines.");
      }
      start = end + (end + 1 < body.length && body[end] == '\r' && body[end + 1] == '\n' ? 2 : 1);
    }
    Problem.require(!lines.isEmpty(), "The body is empty; it must hold one JSON object a line.");
    return lines;
  }

  private static boolean startsOtherJson(Line line) {
    return line.isTooLarge()
        ? line.bytes().get(line.bytes().position()) == '['
        : OTHER_JSON.matcher(line.text()).lookingAt();
  }
}
