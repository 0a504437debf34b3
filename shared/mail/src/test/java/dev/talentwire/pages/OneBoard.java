package dev.talentwire.pages;

import dev.talentwire.runtime.Settings;
import dev.talentwire.wording.Wording;
import java.util.List;
import java.util.Map;

/** A deployment with one English board. */
final class OneBoard {
  private OneBoard() {}

  static Settings settings(String ownWording) {
    return new Settings(
        Map.of(
            "OPERATOR_NAME", "Board",
            "LANGUAGE", "en",
            "BOARDS", "{}",
            "TIME_ZONE", "UTC",
            "WORDING", Wording.packed(List.of(ownWording))));
  }
}
