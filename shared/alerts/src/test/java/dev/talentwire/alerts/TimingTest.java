package dev.talentwire.alerts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.talentwire.runtime.Fields;
import dev.talentwire.runtime.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimingTest {
  @Test
  void aSlotAloneMeansEveryDayFromTheLastRun() {
    assertThat(read("")).isEqualTo(new Timing("morning", Timing.WEEK, false));
  }

  @Test
  void daysComeOnceEachAndInTheOrderOfTheWeek() {
    assertThat(read(", 'days': ['sun', 'Mon', 'SUN']").days()).containsExactly("MON", "SUN");
  }

  @Test
  void itCanStartNow() {
    assertThat(read(", 'startAfter': 'now'").startsNow()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "'days': []|days is empty",
        "'days': ['MONDAY']|days[0] must be",
        "'startAfter': '2030-01-31'|startAfter must be"
      })
  void aWrongFieldIsNamed(String field, String cause) {
    assertThatThrownBy(() -> read(", " + field))
        .isInstanceOf(Problem.class)
        .hasMessageContaining(cause);
  }

  private static Timing read(String moreFields) {
    return Timing.read(Fields.parse(("{'slot': 'morning'" + moreFields + "}").replace('\'', '"')));
  }
}
