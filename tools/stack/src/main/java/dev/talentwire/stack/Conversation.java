package dev.talentwire.stack;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

/** What a {@link Relay} remembers of one connection, to tell who calls and what they are told. */
final class Conversation {
  /** Enough for PostgreSQL's startup packet, which names the user. */
  private static final int OPENING_BYTES = 1024;

  private volatile String opening = "";
  private String endOfLastAnswer = "";

  void noteRequest(byte[] bytes, int count) {
    int room = OPENING_BYTES - opening.length();
    if (room > 0) {
      opening = opening.concat(new String(bytes, 0, Math.min(count, room), ISO_8859_1));
    }
  }

  boolean openedWith(String text) {
    return opening.contains(text);
  }

  /** Whether these bytes hold the marker, or the rest of one that the bytes before them began. */
  boolean answerHolds(String marker, byte[] bytes, int count) {
    String answer = endOfLastAnswer + new String(bytes, 0, count, ISO_8859_1);
    endOfLastAnswer = answer.substring(Math.max(0, answer.length() - marker.length() + 1));
    return answer.contains(marker);
  }
}
