package dev.talentwire.resumes.masking;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EmailAddressesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "Write to ⟦some.one+x@other.co.uk⟧. Work follows",
        "-⟦ann@example.com⟧, bob",
        "⟦sunny88 at gmail.com⟧",
        "⟦sunshine at gmail.com⟧",
        "⟦sunny88 @ gmail . com⟧",
        "⟦sunny88@gmail,com⟧",
        "⟦sunny88@gmail⟧ is best",
        "⟦sunny88 at Gmail⟧",
        "⟦sunny88 arobase orange point fr⟧",
        "⟦sunny88 [ät] web.de⟧",
        "⟦sunny(at)quokka(dot)de⟧",
        "⟦sunny_at_quokka_dot_de⟧",
        "⟦joe dot bloggs at quokka dot co dot uk⟧",
        "⟦joe.bloggs at quokka.de⟧",
        "⟦sun\u200bny＠quokka.de⟧",
        "⟦jörg@müller.de⟧",
        "邮箱⟦sunny@qq.com⟧谢谢",
        "Engineer @Acme. In 2019 I left",
        "Engineer @ Booking.com",
        "Engineer at Booking.com",
        "Used Node.js at Booking.com and react@18.2.0",
        "Worked at Yahoo and at Orange, France",
        "Built a web.de clone, good at mail merges"
      })
  void masksAnAddressAndNoEmployer(String marked) {
    new OneDetector(EmailAddresses::new).check(marked);
  }
}
