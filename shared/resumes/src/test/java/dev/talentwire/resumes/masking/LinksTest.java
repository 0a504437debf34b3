package dev.talentwire.resumes.masking;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LinksTest {
  private final OneDetector links = new OneDetector(Links::new);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "See (⟦https://x.example/a?b=c⟧).",
        "⟦www.anything.guru⟧, then",
        "⟦sunnycodes.design⟧",
        "⟦sunnycodes.ua/cv⟧",
        "⟦Linkedin.Com/in/sunnycodes⟧",
        "Tools: React, Chart.js, Wombat.com, Quokka.io",
        "Wombat.com checkout lead",
        "⟦Sunnycodes.de⟧ shows my work",
        "⟦SUNNYCODES.DE⟧",
        "⟦Sunnycodes.de⟧",
        "More at ⟦SunnyCodes.dev⟧",
        "Find it at ⟦sunnycodes.co.uk⟧.Then call",
        "⟦sunnycodes dot design⟧ or ⟦sunnycodes[.]de⟧",
        "⟦t.me/sunny⟧ and ⟦dev.to/sunny⟧",
        "⟦пример.рф⟧",
        "built chat for Booking.com with Cypress.io",
        "Clients: Quokkatravel.com, Wombatcars.de",
        "Tested with wombat.io and ASP.NET/C#",
        "Wrote deploy.sh, main.py and README.md in Node.js",
        "Led the team.It grew in the dot com boom",
        "B.Tech, B.Sc/M.Sc and Dipl.Ing"
      })
  void masksALinkAndNoProduct(String marked) {
    links.check(marked);
  }

  @ParameterizedTest
  @CsvSource({
    "SKILL, Wombatcrm.com",
    "SKILL, wombat.io",
    "SKILL, ⟦sunnycodes.design⟧",
    "SKILL, ⟦Quokka.dev⟧",
    "TITLE, Wombatcrm.com Administrator",
    "TITLE, Designer | ⟦Sunnycodes.design⟧",
    "ORGANISATION, wombatcars.de",
    "ORGANISATION, ⟦quokka.dev⟧",
    "PROSE, Wombatcars.de is my employer"
  })
  void goesByTheFieldAndNeverSparesTheCandidatesOwnSite(TextKind kind, String marked) {
    links
        .knowing("contacts", "https://www.quokka.dev/")
        .knowing("organisations", "wombatcars.de", "quokka.dev")
        .check(kind, marked);
  }
}
