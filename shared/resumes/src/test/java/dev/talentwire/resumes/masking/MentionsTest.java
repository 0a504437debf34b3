package dev.talentwire.resumes.masking;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MentionsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "Reach ⟦@somehandle⟧ today",
        "Follow me ⟦@SunnyCodes⟧",
        "Designer | ⟦@SunnyCodes⟧",
        "Twitter ⟦@Sunny⟧",
        "Tweets ⟦@sunny_88⟧.",
        "Engineer @Acme",
        "engineer @acme",
        "Used @angular/core",
        "@Transactional, @RestController and @media queries"
      })
  void masksAHandleAndNoEmployerOrCode(String marked) {
    new OneDetector((clues, vocabulary) -> new Mentions(vocabulary)).check(marked);
  }
}
