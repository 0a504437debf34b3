package dev.talentwire.query;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/** Stands in for PostgreSQL's {@code tsvectorsend}, but leaves the lexemes unsorted. */
final class SentVector {
  private SentVector() {}

  static byte[] of(List<Passage> passages) {
    String literal = TsVector.of(passages).literal();
    String[] entries = literal.isEmpty() ? new String[0] : literal.split(" ");
    var sent = ByteBuffer.allocate(Integer.BYTES + 4 * literal.length()).putInt(entries.length);
    for (String entry : entries) {
      int quote = entry.lastIndexOf('\'');
      String[] places = entry.endsWith("'") ? new String[0] : entry.substring(quote + 2).split(",");
      sent.put(entry.substring(1, quote).replace("''", "'").getBytes(UTF_8)).put((byte) 0);
      sent.putShort((short) places.length);
      for (String place : places) {
        int weight = 'D' - place.charAt(place.length() - 1);
        sent.putShort((short) (weight << 14 | Integer.parseInt(place, 0, place.length() - 1, 10)));
      }
    }
    return Arrays.copyOf(sent.array(), sent.position());
  }
}
