package dev.talentwire.alerts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.runtime.Settings;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimetableTest {
  private final Timetable paris =
      Timetable.of(
          new Settings(
              Map.of(
                  "TIME_ZONE",
                  "Europe/Paris",
                  "MORNING_TIME",
                  "02:30",
                  "AFTERNOON_TIME",
                  "15:00")));

  @ParameterizedTest
  @CsvSource({
    "2024-03-30, 2024-03-30T14:00:00Z",
    "2024-03-31, 2024-03-31T13:00:00Z",
    "2024-10-27, 2024-10-27T14:00:00Z"
  })
  void aSlotKeepsItsWallClockTimeAcrossAClockChange(LocalDate date, Instant start) {
    assertThat(paris.start(date, Slot.AFTERNOON)).isEqualTo(start);
  }

  @Test
  void aSlotInTheSkippedHourFallsAnHourLater() {
    assertThat(paris.start(LocalDate.parse("2024-03-31"), Slot.MORNING))
        .isEqualTo(OffsetDateTime.parse("2024-03-31T03:30+02:00").toInstant());
  }

  @Test
  void aSlotInTheRepeatedHourFallsInTheFirstOfTheTwo() {
    assertThat(paris.start(LocalDate.parse("2024-10-27"), Slot.MORNING))
        .isEqualTo(OffsetDateTime.parse("2024-10-27T02:30+02:00").toInstant());
  }

  @Test
  void theDateChangesAtTheZonesMidnight() {
    assertThat(paris.dateAt(Instant.parse("2024-06-02T21:59:59Z"))).isEqualTo("2024-06-02");
    assertThat(paris.dateAt(Instant.parse("2024-06-02T22:00:00Z"))).isEqualTo("2024-06-03");
  }
}
