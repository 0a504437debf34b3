package dev.talentwire.alerts;

import dev.talentwire.runtime.Fields;
import java.util.Arrays;
import java.util.Locale;

/** The two times of day at which alerts go out. */
public enum Slot {
  MORNING,
  AFTERNOON;

  /** Reads the required field {@code slot}. */
  public static Slot of(Fields fields) {
    return fields.need(
        "slot",
        name ->
            fields.optionalForm(
                name,
                text ->
                    Arrays.stream(values()).filter(slot -> slot.label().equals(text)).findFirst(),
                "morning or afternoon"));
  }

  /** The name in requests and in the database. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
