package dev.talentwire.resumes.masking;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PersonalDetailsTest {
  private final OneDetector details =
      new OneDetector((clues, vocabulary) -> new PersonalDetails(clues));

  @ParameterizedTest
  @ValueSource(
      strings = {
        "⟦Geb. 14.03.1984⟧; ⟦katholisch⟧, ⟦verheiratet⟧, ⟦2 Kinder⟧",
        "⟦Geboren am 9. Juni 1992 in Bad Honnef⟧, Pflegerin",
        "⟦Geburtsdatum: 14.3.84⟧ ⟦Familienstand: ledig⟧ ⟦Konfession: römisch-katholisch⟧",
        "⟦Geburtsdatum/-ort: 14.03.1984, Dresden⟧",
        "⟦Date et lieu de naissance : 14/03/1984 à Lyon⟧",
        "⟦Date and place of birth: 14 March 1984, Leeds⟧",
        "Développeuse web, ⟦28 ans⟧",
        "I am a ⟦34-year-old⟧ nurse",
        "De ⟦nationalité marocaine⟧",
        "Java : 20 ans",
        "* ⟦14.03.1984⟧",
        "⟦Née le 1er mai 1990 à Lyon⟧, ⟦34 ans⟧, ⟦célibataire⟧",
        "⟦Né(e) le 01/05/1990⟧",
        "⟦Born in Leeds on 3rd May 1984⟧.",
        "⟦DOB: 1984-03-14⟧ | ⟦Nationality: British⟧ | ⟦Single⟧",
        "⟦Date of birth March 14, 1984⟧",
        "I am ⟦34 years old⟧ and keen",
        "Eine katholisch geprägte Klinik mit 25 Kindern",
        "Single sign-on for a married couples' charity",
        "10 ans d'expérience, 15 ans, 12 Jahre",
        "* 01.03.2005 - 31.12.2009 and 14.03.2012",
        "Born leader since 2015, ran a 30 year old system"
      })
  void masksPersonalDetailsAndNoCareer(String marked) {
    details.check(marked);
  }

  @Test
  void knowsABirthDateFromItsField() {
    details.knowing("contacts", "1984-03-14").check("Seit ⟦14.3.1984⟧ dabei, seit 14.3.2004 Koch");
  }
}
