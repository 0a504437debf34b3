package dev.talentwire.testing;

import java.time.Duration;
import java.util.List;

/** A parser for the {@link Fuzzer}, which makes one in a new JVM by its empty constructor. */
public interface FuzzTarget {
  /** Ordinary inputs to mutate. Those that are JSON are also mutated field by field. */
  List<String> samples();

  /** Words of the parser's grammar that the samples lack, or that are worth repeating. */
  default List<String> pieces() {
    return List.of();
  }

  /** The most that can reach the parser, in UTF-8. */
  int maxBytes();

  /** How many inputs a build tries. */
  int cases();

  /** Processor time, which other work on the machine does not use up. */
  default Duration slowAfter() {
    return Duration.ofSeconds(5);
  }

  /** May refuse the input with a 4xx {@code Problem}. Anything else that it throws is a failure. */
  void parse(String input) throws Exception;
}
