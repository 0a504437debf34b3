package dev.talentwire.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.talentwire.runtime.Fields;
import dev.talentwire.runtime.Problem;
import java.math.BigDecimal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SalaryTest {
  @ParameterizedTest
  @CsvSource({
    "Hourly, 20800",
    "daily, 2600",
    "week, 520",
    "monthly, 120",
    "annually, 10",
    "yearly, 10"
  })
  void aPeriodIsScaledToAYearOfFullTimeWork(String period, String yearly) {
    assertThat(read("{'amount': 10, 'period': '" + period + "'}").yearly())
        .isEqualByComparingTo(yearly);
  }

  @Test
  void aFormsTextIsReadAndThePeriodIsAYearUnlessGiven() {
    assertThat(read("{'amount': '1200.25', 'currency': 'eur'}"))
        .isEqualTo(new Salary(new BigDecimal("1200.25"), "EUR", "year"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "{}|amount is missing",
        "{'amount': -1}|amount must be",
        "{'amount': 1, 'currency': 'euro'}|currency must be",
        "{'amount': 1, 'period': 'quarter'}|period must be"
      })
  void aWrongFieldIsNamed(String json, String cause) {
    assertThatThrownBy(() -> read(json)).isInstanceOf(Problem.class).hasMessageContaining(cause);
  }

  private static Salary read(String json) {
    return Salary.read(Fields.parse(json.replace('\'', '"')));
  }
}
