package dev.talentwire.places;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TownFieldTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Dardilly|Dardilly FR",
        "Hebden Bridge|Hebden Bridge GB",
        "Garching b. München|Garching bei München DE",
        "Frankfurt/Main|Frankfurt am Main DE",
        "Paris 15e|Paris FR",
        "69008 Lyon 8ème|Lyon FR",
        "Lyon Cedex 03|Lyon FR",
        "Lyon (69)|Lyon FR",
        "München-Schwabing|Munich DE",
        "Schwabing, München|Munich DE",
        "Kreuzberg, Berlin|Kreuzberg DE",
        "Greater London|London GB",
        "東京|Tokyo JP",
        "Київ|Kyiv UA",
        "Москва|Moscow RU",
        "San Sebastián|Donostia / San Sebastián ES",
        "Paris, TX|Paris US",
        "Bern BE|Bern CH",
        "London, ON|London CA",
        "Dover, DE|Dover US",
        "Lafayette LA|Lafayette US",
        "East London|London GB",
        "Sion|Sitten CH",
        "Baden, AG|Baden CH",
        "Leeds UK|Leeds GB"
      })
  void readsTheTown(String written, String town) {
    assertThat(read(written).map(found -> found.name() + " " + found.country())).contains(town);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Texas",
        "France",
        "Springfield",
        "Garching",
        "Tinyville, New York",
        "Paris-le-Petit",
        "N/A",
        ",",
        "12"
      })
  void aWrongTownIsWorseThanNone(String written) {
    assertThat(read(written)).isEmpty();
  }

  private static Optional<Town> read(String written) {
    return TownField.read(written, Optional.empty(), "").settled(Optional.empty());
  }
}
