package dev.talentwire.query;

import java.util.List;

/** Plain text from a résumé, and the ranges in it that a query matched. It is never markup. */
public record Snippet(String text, List<Range> highlights) {
  /** From {@code start} up to {@code end}, in UTF-16 units. */
  public record Range(int start, int end) {}
}
