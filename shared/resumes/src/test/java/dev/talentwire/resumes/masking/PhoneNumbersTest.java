package dev.talentwire.resumes.masking;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PhoneNumbersTest {
  private final OneDetector numbers =
      new OneDetector((clues, vocabulary) -> new PhoneNumbers(clues));

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Tlf. ⟦20 12 34 56⟧",
        "Tel ⟦415/555-0134⟧",
        "⟦415·555·0134⟧",
        "⟦415/555/0134⟧",
        "Or ⟦+44 (0)113 496 0000⟧",
        "⟦06.39.98.12.34⟧",
        "⟦0171/3920045⟧",
        "☎ ⟦496 123⟧",
        "⟦612 345 678⟧",
        "⟦٠١٠٠١٢٣٤٥٦٧⟧",
        "⟦555–0134⟧",
        "call me on ⟦4960123⟧",
        "⟦zero seven seven double oh nine one two three⟧",
        "Fixed CVE-2021-44228 and CVE-2023-1234567",
        "ISO 9001 14001 45001",
        "Python 3.8 3.9 3.10 3.11",
        "Java 8 11 17 21 25",
        "2015-2019 and 01/2015 - 03/2019 and 2021-03-07 - 2022-01-01",
        "01.03.15 - 31.12.19 and 03/15 - 06/19",
        "08.00-16.30",
        "a budget of 150 000 000, then € 123 456 789",
        "mobile 250 000 users",
        "50000-60000 and 500-1000",
        "grew by +1 500 000"
      })
  void masksANumberAndNoOtherFigure(String marked) {
    numbers.check(marked);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      value = {
        "Java Developer | Mob ⟦9876543210⟧",
        "Java Developer ⟦98765 43210⟧",
        "Auditor 9001 14001 45001",
        "Boeing 737/747/757/767"
      })
  void needsEvidenceInATitle(String marked) {
    numbers.check(TextKind.TITLE, marked);
  }

  @Test
  void knowsTheNumbersOfTheCandidatesCountry() {
    numbers.knowing("country", "NO").check("Ring ⟦41234567⟧ om 1234567 ting");
  }
}
