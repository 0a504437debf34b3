package dev.talentwire.runtime;

import com.google.gson.stream.JsonReader;
import java.io.IOException;
import java.io.Reader;

/**
 * Refuses with 413 a document of too many values. A limit on bytes cannot do that: the two bytes of
 * an empty object take over a hundred in a tree.
 */
final class CountingJsonReader extends JsonReader {
  private final int maxValues;
  private int values;

  CountingJsonReader(Reader text, int maxValues) {
    super(text);
    this.maxValues = maxValues;
  }

  /** Gson asks this once for each member of an object and each item of a list. */
  @Override
  public boolean hasNext() throws IOException {
    boolean more = super.hasNext();
    if (more && ++values > maxValues) {
      throw new Problem(
          413,
          "The JSON holds more than the limit of "
              + maxValues
              + " values, counting every field and every item of a list.");
    }
    return more;
  }
}
