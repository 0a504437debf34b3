package dev.talentwire.words;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InclusiveSpellingTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      textBlock =
          """
          Infirmier(ère) de bloc > Infirmier de bloc
          Infirmier(e) H/F > Infirmier
          Infirmier (e) - F/H > Infirmier -
          INFIRMIER(E) (H/F/X) > INFIRMIER
          Infirmier(e)s > Infirmier
          infirmier·ère·s > infirmier
          Développeur/euse Java > Développeur Java
          Directeur.trice adjoint.e > Directeur adjoint
          Aide-soignant-e > Aide-soignant
          Technicien(ne) > Technicien
          Chargé(e) d'affaires > Chargé d'affaires
          Elektriker*in > Elektriker
          Elektriker:innen gesucht > Elektriker gesucht
          Elektriker/-in (m/w/d) > Elektriker
          Elektriker_in m / w / divers > Elektriker
          Kaufmann/-frau (w|m|d) im Handel > Kaufmann im Handel
          Technische/r Angestellte(r) > Technische Angestellte
          Engineer (all genders) > Engineer
          Engineer (f/m/x) > Engineer
          Koch (m, w, d) > Koch
          """)
  void additionsAreBlanked(String written, String rest) {
    String blanked = InclusiveSpelling.blanked(written);

    assertThat(blanked.strip().replaceAll(" +", " ")).isEqualTo(rest);
    assertThat(blanked).hasSameSizeAs(written);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Python/R", "C/C++", "check-in and log/in", "Vitamin-E", "h/w and s/w", "Java (SE)",
            "Consultant (ES)",
        "100 km/h", "manager.In 2020", "title:in", "manager* OR lead*", "H/F", "amazon.in",
            "Teacher/e-learning"
      })
  void otherTextStays(String text) {
    assertThat(InclusiveSpelling.blanked(text)).isEqualTo(text);
  }
}
