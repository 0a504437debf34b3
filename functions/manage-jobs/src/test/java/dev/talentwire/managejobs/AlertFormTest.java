package dev.talentwire.managejobs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.testing.Client;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AlertFormTest extends SeekerAtHerPages {
  @Test
  void aListIsStoredAsAQuery() {
    assertThat(save(cooks, "query=cook, clerk not head").body()).doesNotContain("résumé");
    assertThat(mailed()).containsExactly("(cook OR clerk) NOT head");
  }

  @Test
  void withoutKeepsThePostingThatSaysSo() {
    jobs.post(
        "Cook by day",
        "Cook with nights",
        "Cook without nights",
        "Cook, no night work",
        "Welder without nights");

    save(cooks, "query=cook without nights");

    assertThat(anyone.get(manage + "/alerts/" + cooks + "/jobs").body())
        .contains("Cook by day", "Cook without nights", "Cook, no night work")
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
  void aListIsShownAsOneAndAGroupInTheReadersWords() {
    assertThat(save(cooks, "query=head cook or chef, NOT night").body())
        .contains("“head cook, chef, not night” is saved");
    assertThat(save(cooks, "query=(cook OR chef) pastry").body())
        .contains("“(cook or chef) pastry” is saved");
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
