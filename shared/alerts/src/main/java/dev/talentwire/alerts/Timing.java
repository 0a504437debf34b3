package dev.talentwire.alerts;

import dev.talentwire.runtime.Fields;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** When an alert is mailed, and whether it starts now or at the last run. */
public record Timing(String slot, List<String> days, boolean startsNow) {
  public static final List<String> WEEK = List.of("MON", "TUE", "WED", "THU", "FRI", "SAT", "SUN");

  /** Reads {@code slot}, {@code days} and {@code startAfter}. */
  public static Timing read(Fields alert) {
    List<String> days =
        alert
            .optionalForms(
                "days",
                WEEK.size(),
                day -> Optional.of(day.toUpperCase(Locale.ROOT)).filter(WEEK::contains),
                "one of " + String.join(", ", WEEK))
            .orElse(WEEK);
    if (days.isEmpty()) {
      throw alert.wrong("days", "is empty; leave it out for every day");
    }
    return new Timing(
        Slot.of(alert).label(),
        WEEK.stream().filter(days::contains).toList(),
        alert
            .optionalForm("startAfter", text -> Optional.of(text).filter("now"::equals), "\"now\"")
            .isPresent());
  }
}
