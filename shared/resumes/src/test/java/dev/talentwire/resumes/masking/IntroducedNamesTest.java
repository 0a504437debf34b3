package dev.talentwire.resumes.masking;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IntroducedNamesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "My name is ⟦Bobby Quill⟧ and I cook",
        "Anna, geb. ⟦Federkiel⟧",
        "Mme ⟦Soizic Plume-Doie⟧ Cadre",
        "Under Mrs ⟦Quill⟧",
        "Dr. med. ⟦Henrike Federkiel⟧, Oberärztin",
        "References: ⟦Gordon Quill⟧ Transport Manager",
        "References Available On Request",
        "Marie épouse ⟦Charpentier⟧",
        "Referenzen: Federkiel AG",
        "Bei Dr. Oetker",
        "MS Dynamics and Ms Excel",
        "Reference Architecture for 20 ms Latency"
      })
  void masksANameThatTheTextIntroduces(String marked) {
    new OneDetector((clues, vocabulary) -> new IntroducedNames(vocabulary)).check(marked);
  }
}
