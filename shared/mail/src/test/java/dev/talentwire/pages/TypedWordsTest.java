package dev.talentwire.pages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.runtime.Json;
import dev.talentwire.wording.Phrases;
import dev.talentwire.wording.Wording;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedWordsTest {
  private static final Wording WORDING = new Wording(OneBoard.settings(""));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      en | cook, chef                    | cook OR chef
      en | cook or chef; baker,          | cook OR chef OR baker
      en | head cook, "sous chef"        | (head cook) OR "sous chef"
      en | cook,                         | cook
      en | cook / clerk and/or chef      | cook OR clerk OR chef
      en | cook，clerk                    | cook OR clerk
      en | health and safety, cook       | (health and safety) OR cook
      en | TCP/IP                        | TCP/IP
      en | "cook, seasonal"              | "cook, seasonal"
      en | ‟cook, seasonal″              | ‟cook, seasonal″
      en | ＂cook, seasonal＂            | ＂cook, seasonal＂
      en | cook (m, w, d)                | cook (m, w, d)
      en | OR nurse                      | OR nurse
      en | no experience                 | no experience
      en | accountant not for profit     | accountant "not for profit"
      fr | vendeur Pas de Calais         | vendeur "Pas de Calais"
      de | Koch bzw. Kellner             | Koch OR Kellner
      de | Koch o. Kellner               | Koch OR Kellner
      en | either cook or clerk          | cook OR clerk
      fr | soit cuisinier soit serveur   | cuisinier OR serveur
      fr | vendeur/euse de nuit          | vendeur/euse de nuit
      en | java/c#                       | java OR c#
      """)
  void aListMeansAnyOfItsItems(String language, String typed, String query) {
    assertThat(TypedWords.asQuery(typed, reader(language))).isEqualTo(query);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      en | cook/chef, NOT head           | (cook OR chef) NOT head
      en | cook OR clerk NOT head        | (cook OR clerk) NOT head
      en | cook, clerk but not head      | (cook OR clerk) NOT head
      en | cook, clerk\u00a0not\u00a0head | (cook OR clerk) NOT head
      en | cook, clerk -head -night      | (cook OR clerk) NOT head NOT night
      en | cook -head, clerk -night      | (cook NOT head) OR (clerk NOT night)
      en | cook -head pastry             | (cook pastry) NOT head
      en | cook NOT head AND pastry      | (cook AND pastry) NOT head
      en | cook - not at night           | cook NOT night
      en | cook (not head)               | cook NOT head
      en | clerk not head cook           | clerk NOT (head cook)
      en | cook not head or night        | cook NOT head NOT night
      en | cook not head and not night   | cook NOT head NOT night
      en | (cook, clerk) NOT head        | (cook OR clerk) NOT head
      en | cook NOT (head, night)        | cook NOT (head OR night)
      en | cook but no nights            | cook NOT (nights NOT ((without OR no) NEAR/2 nights))
      en | cook [not head]               | cook NOT head
      en | cook (not head, night)        | cook NOT head NOT night
      en | cook, clerk (not head)        | (cook OR clerk) NOT head
      en | cook (not head) or clerk      | (cook NOT head) OR clerk
      en | cook (not head), clerk        | (cook NOT head) OR clerk
      en | cook not head or not night    | cook NOT head NOT night
      en | cook neither head nor night   | cook NOT head NOT night
      en | cook not head or clerk not night | (cook NOT head) OR (clerk NOT night)
      en | cook not head or night but not grill | cook NOT head NOT night NOT grill
      de | Koch weder Nacht noch Kantine | Koch NOT Nacht NOT Kantine
      fr | cuisinier excepté la nuit     | cuisinier NOT nuit
      de | Koch, nicht in der Kantine    | Koch NOT Kantine
      """)
  void anExclusionHoldsForAllUnlessSeveralHaveTheirOwn(
      String language, String typed, String query) {
    assertThat(TypedWords.asQuery(typed, reader(language))).isEqualTo(query);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      en | head cook or chef NOT night            | head cook, chef, not night
      en | (cook OR chef) pastry                  | (cook or chef) pastry
      en | cook not head, clerk not night         | cook not head, clerk not night
      de | Koch ohne Nacht, Kellner ohne Nacht    | Koch ohne Nacht, Kellner ohne Nacht
      de | Koch (keine Nacht) oder Kellner        | Koch (ohne Nacht) oder Kellner
      de | Koch (früh oder spät), nicht Kantine   | (Koch (früh oder spät)) nicht Kantine
      fr | cuisinier ni nuit ni week-end          | cuisinier, sans nuit, sans week-end
      en | cook no nights and weekends            | cook, without nights, without weekends
      fr | serveur(se) et/ou cuisinier sauf chef  | serveur(se), cuisinier, sauf chef
      fr | vendeur mais pas d’expérience          | vendeur, sans expérience
      de | Koch, Kellner aber keine frühe Schicht | Koch, Kellner, ohne frühe Schicht
      """)
  void itIsShownAsAListThatMeansTheSame(String language, String typed, String shown) {
    String query = TypedWords.asQuery(typed, reader(language));

    assertThat(TypedWords.asTyped(query, reader(language))).isEqualTo(shown);
    assertThat(TypedWords.asQuery(shown, reader(language))).isEqualTo(query);
  }

  @Test
  void mailsShowTheListToo() {
    var subscription = Json.tree(Map.of("query", "(Koch OR Kellner) NOT Chef")).getAsJsonObject();

    assertThat(JobSearchSummary.lines(reader("de"), subscription))
        .containsExactly("Suchbegriffe: Koch, Kellner, nicht Chef");
  }

  private static Phrases reader(String language) {
    return WORDING.forReader("", Optional.of(language));
  }
}
