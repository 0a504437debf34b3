package dev.talentwire.cli.importer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LegacyQueryTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      quoteCharacter = '`',
      textBlock =
          """
      title:(cook OR chef) -"night shift" C++ R&D → title:(cook OR chef) -"night shift" C++ R&D → 0 → false
      "a <b>"~2 front-end nurse NEAR/3 icu        → "a <b>"~2 front-end nurse NEAR/3 icu        → 0 → false
      java ?ava "jav? dev" 3..5 XOR "2^10 club"   → java AND "2^10 club"                        → 4 → true
      java^2 OR go                                → java OR go                                  → 1 → false
      welder OR *fitter OR jav?                   → welder                                      → 2 → false
      rail (welder OR site:(a OR b))              → rail AND welder                             → 1 → false
      rail (*a OR *b)                             → rail                                        → 2 → true
      cook AND salary:[0 TO 30000]                → cook                                        → 1 → true
      cook -(chef OR job_type:"part time")        → cook AND NOT chef                           → 1 → true
      cook w/3 pastry years>5 bak%                → cook AND pastry                             → 3 → true
      cuisinier OU chef                           → cuisinier OR chef                           → 1 → false
      infirmière ET nuit SAUF cadre               → infirmière AND nuit NOT cadre               → 1 → false
      Elektriker ODER Elektroniker                → Elektriker OR Elektroniker                  → 1 → false
      title:(Koch oder Köchin) UND NICHT Chef     → title:(Koch OR Köchin) AND NOT Chef         → 1 → false
      (IDE)ET(nuit et/ou jour) ET NON cadre       → (IDE)AND(nuit OR jour) AND NOT cadre        → 1 → false
      «achats et ventes» „Hoch und Tief“ non cadre → «achats et ventes» „Hoch und Tief“ non cadre → 0 → false
      ET ODER Elektrotechnik ODER skill:ET        → ET OR Elektrotechnik OR skill:ET            → 1 → false
      INFIRMIER NON CADRE                         → INFIRMIER NOT CADRE                         → 1 → false
      java MAIS PAS php ET PAS perl SANS cobol    → java AND NOT php AND NOT perl NOT cobol     → 1 → false
      Koch ABER NICHT Chef                        → Koch AND NOT Chef                           → 1 → false
      FUNDRAISER NON PROFIT                       → FUNDRAISER NON PROFIT                       → 0 → false
      soudeur OU *fitter                          → soudeur                                     → 2 → false
      (java OR go                                 → "java or go"                                → 1 → true
      *ing -nurse                                 → "ing nurse"                                 → 2 → true
      """)
  void keepsWhatItCanAndNamesTheRest(String old, String text, int notes, boolean unsafe) {
    LegacyQuery query = LegacyQuery.of(old).orElseThrow();

    assertThat(List.of(query.text(), query.notes().size(), query.unsafe()))
        .containsExactly(text, notes, unsafe);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "*", "()", "\"\""})
  void noWordIsMadeUpForAQueryWithout(String old) {
    assertThat(LegacyQuery.of(old)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"[ TO ", "[", "_", "a.", "a:(", "\"a\" ", "^1", "1..", "ET "})
  void aHostileQueryIsReadWithoutBacktrackingOrOverflow(String piece) {
    assertThat(LegacyQuery.of("cook " + piece.repeat(100_000) + " (").orElseThrow().text())
        .startsWith("\"cook");
  }
}
