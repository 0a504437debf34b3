package dev.talentwire.resumes;

import dev.talentwire.postgres.Row;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;

/** Who may not see a candidate. */
record Privacy(Visibility visibility, SortedSet<String> blockedDomains) {
  static final Privacy OPEN = new Privacy(Visibility.SEARCHABLE, new TreeSet<>());

  /** From the least strict to the most. */
  enum Visibility {
    SEARCHABLE,
    CONFIDENTIAL,
    HIDDEN;

    static Optional<Visibility> named(String name) {
      return Arrays.stream(values()).filter(value -> value.label().equals(name)).findFirst();
    }

    String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  static Privacy of(Row row) {
    return new Privacy(
        Visibility.named(row.text("visibility")).orElseThrow(),
        new TreeSet<>(row.texts("blocked_domains")));
  }

  /**
   * The values of {@code :visibility} and {@code :blockedDomains}, for a statement that stores it.
   */
  Map<String, Object> parameters() {
    return Map.of("visibility", visibility.label(), "blockedDomains", blockedDomains);
  }

  /** The stricter of the two in each respect. */
  Privacy and(Privacy other) {
    var blocked = new TreeSet<>(blockedDomains);
    blocked.addAll(other.blockedDomains);
    return new Privacy(Collections.max(List.of(visibility, other.visibility)), blocked);
  }

  boolean masksEmployer() {
    return visibility != Visibility.SEARCHABLE;
  }
}
