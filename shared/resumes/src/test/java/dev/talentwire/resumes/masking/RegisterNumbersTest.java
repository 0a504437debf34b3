package dev.talentwire.resumes.masking;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RegisterNumbersTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "Registered nurse, NMC PIN ⟦19A1234E⟧",
        "Nurse (⟦19A1234E⟧)",
        "GMC no. ⟦7012345⟧, full licence",
        "HCPC registration number: ⟦PH123456⟧",
        "RN License #⟦RN-123456⟧ active",
        "N° RPPS : ⟦10101234567⟧",
        "n° ADELI ⟦69 93 1234 5⟧",
        "Personalausweisnummer ⟦T22000129⟧",
        "Ausweis-Nr. ⟦L01X00T47⟧",
        "Passport ⟦K1234567⟧",
        "⟦QQ 12 34 56 C⟧ and ⟦078-05-1120⟧",
        "Credential ID ⟦AB12-CD34-EF56⟧",
        "NMC registered 2015-2019",
        "Registered in 2015",
        "Licence C+E since 2009",
        "Regulation (EC) No 1907/2006",
        "Registered 50000 users",
        "Registered ISO 27001 auditor"
      })
  void masksTheNumberAndLeavesThatThereIsOne(String marked) {
    new OneDetector((clues, vocabulary) -> new RegisterNumbers()).check(marked);
  }
}
