package dev.talentwire.runtime;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import com.google.gson.stream.JsonReader;
import java.io.IOException;
import java.io.Reader;
import java.util.Optional;

/**
 * Builds trees of at most so many values. A limit on bytes cannot do that: the two bytes of an
 * empty object take over a hundred in a tree.
 */
public final class BoundedJsonReader extends JsonReader {
  private static final long UNBOUNDED = Long.MAX_VALUE;

  private long valuesLeft = UNBOUNDED;

  public BoundedJsonReader(Reader text) {
    super(text);
  }

  /**
   * The next value, or empty if it holds more fields and list items than this. Either way, reading
   * goes on after it.
   */
  public Optional<JsonElement> nextTree(int maxValues) {
    valuesLeft = maxValues;
    JsonElement tree = JsonParser.parseReader(this);
    boolean whole = valuesLeft >= 0;
    valuesLeft = UNBOUNDED;
    return whole ? Optional.of(tree) : Optional.empty();
  }

  /** Gson asks this once for each member of an object and each item of a list. */
  @Override
  public boolean hasNext() throws IOException {
    while (super.hasNext()) {
      if (--valuesLeft >= 0) {
        return true;
      }
      skipValue();
    }
    return false;
  }
}
