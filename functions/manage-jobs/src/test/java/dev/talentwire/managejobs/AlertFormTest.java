package dev.talentwire.managejobs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.testing.Client;
import dev.talentwire.testing.Wired;
import dev.talentwire.wording.Phrases;
import dev.talentwire.wording.Wording;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AlertFormTest extends SeekerAtHerPages {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      cook, chef               | cook OR chef
      cook or chef; baker,     | cook OR chef OR baker
      head cook, "sous chef"   | (head cook) OR "sous chef"
      cook,                    | cook
      cook, NOT head           | cook NOT head
      cook/chef, NOT head      | (cook OR chef) NOT head
      cook, clerk NOT head     | (cook OR clerk) NOT head
      cook, clerk -head -night | (cook OR clerk) NOT head NOT night
      cook -head, clerk -night | (cook NOT head) OR (clerk NOT night)
      cook -head pastry        | (cook pastry) NOT head
      cook OR clerk NOT head   | (cook OR clerk) NOT head
      cook / clerk and/or chef | cook OR clerk OR chef
      cook, clerk but not head | (cook OR clerk) NOT head
      clerk not head cook      | clerk NOT (head cook)
      cook not head or night   | cook NOT head NOT night
      (cook, clerk) NOT head   | (cook OR clerk) NOT head
      cook NOT (head, night)   | cook NOT (head OR night)
      cook (m, w, d)           | cook (m, w, d)
      no experience            | no experience
      TCP/IP                   | TCP/IP
      "cook, seasonal"         | "cook, seasonal"
      cook OR chef             | cook OR chef
      """)
  void aListOfWordsMeansAnyOfThem(String typed, String stored) {
    assertThat(save(cooks, "query=" + typed).body()).doesNotContain("résumé");
    assertThat(mailed()).containsExactly(stored);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      fr | cuisinier et/ou serveur sauf chef     | (cuisinier OR serveur) NOT chef                    | cuisinier, serveur, sauf chef
      fr | serveur sans expérience               | serveur NOT (expérience NOT "sans expérience")     | serveur, sans expérience
      de | Koch, Kellner aber nicht Chef         | (Koch OR Kellner) NOT Chef                         | Koch, Kellner, nicht Chef
      de | Koch oder Kellner ohne frühe Schicht  | (Koch OR Kellner) NOT ((frühe Schicht) NOT "ohne frühe Schicht") | Koch, Kellner, ohne frühe Schicht
      """)
  void eachLanguageHasItsOwnWordsAndIsShownThem(
      String language, String typed, String query, String shown) {
    Phrases reader =
        new Wording(Wired.settings("BOARDS", Wired.THREE_BOARDS))
            .forReader("career", Optional.of(language));

    assertThat(TypedWords.asQuery(typed, reader)).isEqualTo(query);
    assertThat(TypedWords.asTyped(query, reader)).isEqualTo(shown);
  }

  @Test
  void withoutKeepsThePostingThatSaysSo() {
    jobs.post("Cook by day", "Cook with nights", "Cook without nights", "Welder without nights");

    save(cooks, "query=cook without nights");

    assertThat(anyone.get(manage + "/alerts/" + cooks + "/jobs").body())
        .contains("Cook by day", "Cook without nights")
        .doesNotContain("Cook with nights", "Welder");
  }

  @Test
  void aBoardsQueryKeepsItsMeaningWhileItsWordsAreLeftAlone() {
    database.update(
        "UPDATE job_subscriptions SET criteria = jsonb_set(criteria::jsonb,  '{query}', '\"cook, clerk\"')");

    assertThat(save(cooks, "query=cook, clerk").body()).contains("is saved.");

    assertThat(mailed()).containsExactly("cook, clerk");
  }

  @Test
  void aListIsShownAsOneAndOtherQueriesAsTheyAre() {
    assertThat(save(cooks, "query=head cook or chef, NOT night").body())
        .contains("“head cook, chef, not night” is saved");
    assertThat(save(cooks, "query=(cook OR chef) pastry").body())
        .contains("“(cook OR chef) pastry” is saved");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      query=NOT cook                       | query     | This only says what you do not want.
      query=cook, clerk NOT head, night    | query     | We cannot tell whether you want “night”.
      query=cook, not head, clerk          | query     | put “not” before it
      query=                               | query      | Say what job you want
      query=salary:high                    | query     | Try fewer or simpler ones
      countries=France&near=Berlin         | near      | No job can match
      regions=Bavaria&near=Hamburg         | near      | No job can match
      countries=France&regions=Bavaria     | regions   | No job can match
      query=cook&radiusKm=30               | near      | No job can match a radius without a town.
      near=Lyon&radiusKm=far               | radiusKm  | a number of kilometres
      near=Manchestr                       | near      | Did you mean “Manchester, England, United Kingdom”
      near=Springfield                     | near      | Several towns have that name.
      countries=France, Atlantis           | countries | the country “Atlantis”
      """)
  void aRefusalMarksItsFieldAndChangesNothing(String typed, String field, String cause) {
    Client.Answer refused = save(cooks, typed.split("&"));

    assertThat(refused.status()).isEqualTo(400);
    assertThat(refused.body())
        .contains("Not saved.", cause)
        .containsOnlyOnce("aria-invalid")
        .containsPattern("name=\"" + field + "\"[^>]* aria-invalid")
        .doesNotContain("résumé", "filters");
    assertThat(mailed()).containsExactly("cook");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "countries=France&near=Geneva, Switzerland",
        "regions=Bavaria&near=Munich&radiusKm=30 km",
        "countries=France, Germany&near=Berlin"
      })
  void placesThatMeetAreSaved(String typed) {
    assertThat(save(cooks, typed.split("&")).body()).contains("is saved.");
  }
}
