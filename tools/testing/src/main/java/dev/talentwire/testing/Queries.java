package dev.talentwire.testing;

import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Queries at and past the limits. */
public final class Queries {
  /** Short, and each of its prefixes stands for many words at twenty distances. */
  public static final String TOO_COSTLY =
      anyOf(10, i -> "\"ma* pr* d" + (char) ('a' + i) + "*\"")
          + " NEAR "
          + anyOf(10, i -> "\"ma* te* s" + (char) ('a' + i) + "*\"");

  /** Within the limits on characters, words and pairs, and megabytes once it is compiled. */
  public static final String TOO_LARGE =
      anyOf(10, i -> longPhrase("a" + i)) + " NEAR " + anyOf(10, i -> longPhrase("b" + i));

  /** Never ends on {@link #ENDLESS_TEXT}, once {@link #makeEndless} has been called. */
  public static final String ENDLESS = "\"of of\"";

  public static final String ENDLESS_TEXT = "of ".repeat(300);

  private Queries() {}

  /** So many choices in brackets, joined by OR. */
  public static String anyOf(int count, IntFunction<String> choice) {
    return IntStream.range(0, count).mapToObj(choice).collect(Collectors.joining(" OR ", "(", ")"));
  }

  /** From now on, a phrase keeps PostgreSQL busy on a long text until its deadline. */
  public static void makeEndless(TestDatabase database) {
    database.update(
        """
        CREATE OR REPLACE FUNCTION long_text_matches(vector tsvector, pieces text[]) RETURNS boolean
        LANGUAGE plpgsql IMMUTABLE STRICT COST 10000 AS 'BEGIN LOOP END LOOP; END'
        """);
  }

  private static String longPhrase(String start) {
    return "\"" + start + "-w" + " электрооборудование".repeat(47) + "\"";
  }
}
