package dev.talentwire.places;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JobPlacesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Leeds UK|GB Leeds
          Austin TX|US Austin
          Tacoma WA USA|US Tacoma
          Munich DE|DE Munich
          Lyon France|FR Lyon
          Galway Ireland|IE Gaillimh
          California - San Francisco|US San Francisco
          USA.VA.Reston|US Reston
          US, OR, Beaverton|US Beaverton
          MO - St. Louis|US St. Louis
          Ft. Worth, Texas, U.S.|US Fort Worth
          Milan, MI, Italy|IT Milan
          Bay Area|US San Francisco
          Singapore|SG Singapore
          Mayence|DE Mainz
          Sion|CH Sitten
          Bâle|CH Basel
          Lucerne|CH Luzern
          BERLIN, ON SITE|DE Berlin
          Munich, DACH|DE Munich
          Bellevue - 500 108th Ave NE|US Bellevue
          """)
  void readsATownWithItsRegionAndCountryInAnyOrder(String written, String found) {
    assertThat(read(written)).isEqualTo(found);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          12 rue de la République, Lyon, France|FR Lyon
          3 rue de Rome, Marseille|FR Marseille
          40 London Road, Leicester|GB Leicester
          Calgary, 100 12th St NE|CA Calgary
          Lyon 3e|FR Lyon
          Lyon Cedex 03|FR Lyon
          69570 Dardilly|FR Dardilly
          Montreuil - 93|FR Montreuil
          Gironde - 33|FR
          London - The Mill Building|GB London
          Berlin Office (Hybrid)|DE Berlin
          """)
  void passesOverStreetsDistrictsAndPremises(String written, String found) {
    assertThat(read(written)).isEqualTo(found);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Remote in the United States or Canada (East Coast/ET)|CA US
          Remote in Portugal|PT
          DE AT CH|AT CH DE
          DE; AT; CH|AT CH DE
          Remote - CZ or SK|CZ SK
          UK/DE/FR|DE FR GB
          Remote - US or CA|CA US
          US CA MX|CA MX US
          US, CA, CO|US
          US-CA, MX|MX US
          DE OR FR|DE FR
          FR ET BE|BE FR
          WA OR ID|US
          ZH, AG, SG|CH
          Remote - DACH|AT CH DE
          Benelux|BE LU NL
          Nord (59)|FR
          Jura (39)|FR
          Province de Luxembourg|BE
          CH, FR|CH FR
          NS NB PE NL|CA
          US CA|US
          REMOTE IN UK|GB
          DE-AT-CH|AT CH DE
          Remote - New England|US
          Anywhere in the US|US
          South Africa|ZA
          Remote - Texas|US
          Germany (except Berlin)|DE
          Canada, outside the US|CA
          Spain (UK time)|ES
          Spain, Madrid, Poland, Warsaw, Europe|ES PL Madrid Warsaw
          Paris, Geneva|CH FR Paris Genève
          London, Amsterdam, New York|GB NL US London Amsterdam New York City
          Austin, TX; Toronto, ON|CA US Austin Toronto
          """)
  void readsCountriesAndLists(String written, String found) {
    assertThat(read(written)).isEqualTo(found);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Paris, TX|US Paris
          London, CA|CA London
          Richmond, CA|US Richmond
          New Brunswick, New Jersey|US New Brunswick
          Belo Horizonte, MG|BR Belo Horizonte
          Berlin, Vermont|US
          Valencia, PA, USA|US
          Valencia, Tienda Francia|ES Valencia
          Malta, NY|US
          Malta, MT|MT
          Italy, MI|IT
          Puma Boston Office|US Boston
          JP TM - Retail - Irvine, CA|US Irvine
          Fribourg FR|CH Fribourg
          Thun (BE)|CH Thun
          Winterthur ZH|CH Winterthur
          SG, Switzerland|CH
          CH-FR|CH
          Paris, FR, Switzerland|CH FR Paris
          Kanton Zug|CH
          Kanton SG|CH
          Hagen, NW 58095|DE Hagen
          CAN-ON Kitchener|CA Kitchener
          Kanton Freiburg|CH
          Winterthur, Kanton Zürich|CH Winterthur
          Vaduz FL|LI Vaduz
          Canton de Vaud|CH
          Canton d'Argovie|CH
          Canton Ticino|CH
          Canton Ohio|US Canton
          Atlantic City, NJ (Southern NJ)|US Atlantic City
          Marly, FR|FR
          Boston, New England|US Boston
          Amman - Keystone|JO Amman
          Carshalton, Surrey|GB Carshalton
          Surrey, BC|CA Surrey
          Mobile, AL|US Mobile
          Remote Canada (not US)|CA
          Santa Fe Community College, Santa Fe, NM|US Santa Fe
          """)
  void whatStandsBesideANameSettlesIt(String written, String found) {
    assertThat(read(written)).isEqualTo(found);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"Asia", "EMEA", "non-DACH", "Remote", "3 Locations", "UNAVAILABLE", "N/A", ""})
  void whatNamesNoCountryIsNeitherReadNorReported(String written) {
    assertThat(read(written)).isEmpty();
    assertThat(JobPlaces.of(List.of(written)).unread()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Georgia",
        "Remote - CA",
        "SK",
        "DE, CO",
        "DE-BE",
        "Ontario, CA",
        "Cambridge",
        "Surrey",
        "Kingston, Surrey",
        "Wangen SZ",
        "Dresden, ON",
        "305 Barrie St, Bradford, ON",
        "Sale",
        "Mobile",
        "Qwrtz"
      })
  void whatIsDoubtfulIsReportedAsUnread(String written) {
    assertThat(read(written)).isEmpty();
    assertThat(JobPlaces.of(List.of(written)).unread()).containsExactly(written);
  }

  @Test
  void onlyTheUnknownPartOfAListIsUnread() {
    assertThat(JobPlaces.of(List.of("Lyon or Qwrtz", "Zzyx; Berlin")).unread())
        .containsExactly("Qwrtz", "Zzyx");
  }

  @ParameterizedTest
  @CsvSource({
    "'BE, FR', CH, CH",
    "'DE, FR', CH, DE FR",
    "Nord, FR, FR",
    "Cambridge, GB, GB Cambridge",
    "Wiesentheid, DE, DE Wiesentheid",
    "Surrey, GB, GB",
    "Surrey, CA, CA Surrey",
    "Georgia, US, US",
    "Marly FR, CH, CH Marly",
    "SG, CH, CH",
    "Springfield, US, US",
    "Tokyo, FR, JP Tokyo"
  })
  void theBoardsCountrySettlesNamesakesAndSmallTowns(String written, String home, String found) {
    assertThat(summary(JobPlaces.of(List.of(written), Optional.of(home)))).isEqualTo(found);
  }

  @Test
  void anotherPlaceOfTheJobSettlesANamesake() {
    assertThat(summary(JobPlaces.of(List.of("Cambridge", "Leeds UK"))))
        .isEqualTo("GB Cambridge Leeds");
  }

  @Test
  void aTownIsFiledUnderItsRegionsNameAndCode() {
    assertThat(JobPlaces.of(List.of("Tacoma")).regions()).contains("washington", "wa", "uswa");
  }

  @Test
  void placesBeyondTheHundredthAreNotRead() {
    List<String> written =
        Stream.concat(Collections.nCopies(100, "Lyon").stream(), Stream.of("Berlin")).toList();
    assertThat(summary(JobPlaces.of(written))).isEqualTo("FR Lyon");
  }

  @ParameterizedTest
  @CsvSource({"UNAVAILABLE, true", "n/a, true", "-, true", "NA, false", "Nice, false"})
  void tellsAPlaceholderFromAName(String part, boolean isPlaceholder) {
    assertThat(JobPlaces.isPlaceholder(part)).isEqualTo(isPlaceholder);
  }

  @ParameterizedTest
  @CsvSource({"CA, Canada", "deu, Germany", "N/A, N/A", "Narnia, Narnia"})
  void spellsOutACountrysCode(String written, String name) {
    assertThat(JobPlaces.countryName(written)).isEqualTo(name);
  }

  private static String read(String written) {
    return summary(JobPlaces.of(List.of(written)));
  }

  private static String summary(JobPlaces places) {
    return String.join(
        " ",
        Stream.concat(places.countries().stream(), places.cities().stream().map(Town::name))
            .toList());
  }
}
