package dev.talentwire.resumes.masking;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SecretEmployersTest {
  private final OneDetector employers = new OneDetector(SecretEmployers::new);

  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      quoteCharacter = '`',
      textBlock =
          """
      The Boeing Company → At ⟦Boeing⟧, on ⟦boeing⟧'s line, in a company
      Groupe Renault → Chez ⟦Renault⟧, dans un groupe
      University of Oxford → At ⟦Oxford University⟧, after another university
      International Business Machines (IBM) → At ⟦IBM⟧ on international business
      International Business Machines → At ⟦IBM⟧
      IBM → At ⟦International Business Machines⟧
      ООО Яндекс → В ⟦Яндексе⟧, ⟦Яндекс⟧ or ⟦Yandex⟧
      Klinikum Alsterwiesen gGmbH → Im ⟦Alsterwiesen⟧, einem Haus
      Robert Bosch GmbH → Bei ⟦Bosch⟧
      Müller & Söhne KG → Bei ⟦Mueller⟧
      Acme Robotics, London (contract) → Robotics at ⟦Acme⟧ in London on contract
      L'Oréal → Chez ⟦L'Oréal⟧
      Volkswagen AG → Seit 2020 bei ⟦VW⟧, mit VBA
      PricewaterhouseCoopers LLP → Manager at ⟦PwC⟧
      Procter & Gamble → At ⟦P&G⟧
      BP p.l.c. → At ⟦BP⟧
      Royal Free Hospital → At the ⟦Royal Free⟧, a free hospital
      """)
  void findsAnEmployerUnderItsShorterNames(String employer, String marked) {
    employers.knowing("secretEmployers", employer).check(marked);
  }

  @Test
  void leavesTheTownAndTheTrade() {
    employers
        .knowing("secretEmployers", "University of Oxford", "Quill Veterinary Surgery")
        .knowing("trades", "Veterinary Nurse");

    employers.check(TextKind.PLACE, "Oxford");
    employers.check(TextKind.TITLE, "Veterinary Nurse");
  }
}
