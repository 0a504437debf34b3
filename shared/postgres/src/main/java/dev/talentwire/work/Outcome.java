package dev.talentwire.work;

import java.util.Locale;

/** How work ended. */
public enum Outcome {
  SENT,
  WIDENED,
  EMPTY,
  DONE,
  UNCHANGED,
  SKIPPED,
  FAILED;

  /** The name in answers and in the database. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
