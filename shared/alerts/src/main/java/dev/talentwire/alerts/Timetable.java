package dev.talentwire.alerts;

import dev.talentwire.runtime.Settings;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;

/** When each slot falls, by the wall clock of the deployment's zone. */
public record Timetable(ZoneId zone, LocalTime morning, LocalTime afternoon) {
  /** Reads TIME_ZONE, MORNING_TIME and AFTERNOON_TIME. */
  public static Timetable of(Settings settings) {
    return new Timetable(
        settings.parsed("TIME_ZONE", ZoneId::of),
        settings.parsed("MORNING_TIME", LocalTime::parse),
        settings.parsed("AFTERNOON_TIME", LocalTime::parse));
  }

  /** The moment of a slot on a date. */
  public Instant start(LocalDate date, Slot slot) {
    return date.atTime(slot == Slot.MORNING ? morning : afternoon).atZone(zone).toInstant();
  }

  /** The date that it is in the zone at a moment. */
  public LocalDate dateAt(Instant moment) {
    return LocalDate.ofInstant(moment, zone);
  }
}
