package dev.talentwire.places;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AddressTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Pune, India|Pune IN",
        "12 rue de la République, 69002 Lyon, France|Lyon FR",
        "12 rue de Paris 69570 Dardilly|Dardilly FR",
        "3 rue Haute, Paris 15e|Paris FR",
        "Hauptstr. 5, 85748 Garching b. München|Garching bei München DE",
        "Unter den Linden 1, 10117 Berlin|Berlin DE",
        "Kreuzberg, Berlin|Berlin DE",
        "Damrak 1, 1012 LG Amsterdam|Amsterdam NL",
        "3 Oak Lane, Hebden Bridge, West Yorkshire HX7 8AA, UK|Hebden Bridge GB",
        "12 Main St, New York, NY 10001, USA|New York City US",
        "1 King St, Toronto, ON M5V 2T6, CA|Toronto CA",
        "San Francisco, CA|San Francisco US",
        "Tbilisi, Georgia|Tbilisi GE",
        "Marktgasse 3, 3011 Bern BE|Bern CH",
        "Bahnhofstrasse 1, 8400 Winterthur ZH|Winterthur CH",
        "Chur, GR|Chur CH",
        "Marienplatz 1, 80331 München, BY|Munich DE",
        "Berlin, BE|Berlin DE",
        "Erfurt, TH|Erfurt DE",
        "Dortmund, NW|Dortmund DE",
        "Vaduz FL|Vaduz LI",
        "Neuchâtel NE|Neuchâtel CH",
        "Veldstraat 1, Gent, BE|Gent BE",
        "1 Orchard Rd, Singapore 238823|Singapore SG"
      })
  void readsTheTown(String address, String town) {
    assertThat(
            Address.townIn(address, Optional.empty(), "")
                .settled(Optional.empty())
                .map(found -> found.name() + " " + found.country()))
        .contains(town);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "12 London Road",
        "London Road",
        "Rue de Lyon",
        "Valencia 23",
        "1200 Madison, KS",
        "12, Lafayette",
        "Lincoln, Tinyville, Texas",
        ""
      })
  void aStreetIsNeverTheTown(String address) {
    assertThat(Address.townIn(address, Optional.empty(), "").towns()).isEmpty();
  }

  @Test
  void givesTheCountryUnlessItMayBeAState() {
    assertThat(Address.countryIn("Tinyville, India", Optional.empty())).contains("IN");
    assertThat(Address.countryIn("Tinyville, Georgia", Optional.empty())).isEmpty();
    assertThat(Address.countryIn("3753 Oey BE", Optional.of("CH"))).isEmpty();
    assertThat(Address.countryIn("Tinyville, BY", Optional.empty())).isEmpty();
    assertThat(Address.countryIn("Tinyville, TH", Optional.of("DE"))).isEmpty();
    assertThat(Address.countryIn("Tinyville, AT", Optional.of("DE"))).contains("AT");
    assertThat(Address.countryIn("Tinyville, UK", Optional.empty())).contains("GB");
  }
}
