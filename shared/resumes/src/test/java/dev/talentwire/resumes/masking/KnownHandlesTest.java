package dev.talentwire.resumes.masking;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KnownHandlesTest {
  private final OneDetector handles = new OneDetector(KnownHandles::new);

  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      textBlock =
          """
      github.com/nightwombat → I am ⟦nightwombat⟧ on GitHub
      https://www.linkedin.com/in/night-wombat/ → ⟦NightWombat⟧ in person
      quokkadev.example.org → Founder of ⟦Quokkadev⟧, for example
      https://quokkadev.github.io → ⟦quokkadev⟧ on GitHub
      https://acme.example/team/cook → A cook in a team at Acme
      sunny88@example.com → Known as ⟦sunny88⟧
      java.developer@example.com → Java developer
      """)
  void learnsAHandleFromALinkOrAnAddress(String contact, String marked) {
    handles.knowing("contacts", contact).knowing("organisations", "Acme").check(marked);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Telegram: ⟦sunflower88⟧; Skype: ⟦live:sunflower_88⟧",
        "Skype ID ⟦sunflower88⟧ is best",
        "Telegram: ⟦Sunflower⟧. Ask for ⟦sunflower⟧",
        "⟦sunny88⟧ (GitHub)",
        "Insta - ⟦sun_flower⟧",
        "github.com/⟦nightwombat⟧ is by ⟦Nightwombat⟧",
        "github.com/⟦mozilla⟧/tool is Mozilla's",
        "LinkedIn: /in/⟦sunnycodes⟧",
        "Find me on GitHub as ⟦sunnycodes⟧",
        "Discord ⟦sunny#1234⟧",
        "微信：⟦sunny_88⟧",
        "Stock in/outbound",
        "GitHub: Actions, Pages",
        "LinkedIn: grew our audience",
        "Instagram: 50k followers, Telegram bots"
      })
  void learnsAHandleFromTheText(String marked) {
    handles.check(marked);
  }
}
