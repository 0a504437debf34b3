package dev.talentwire.resumes.masking;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PostalAddressesTest {
  private final OneDetector addresses =
      new OneDetector((clues, vocabulary) -> new PostalAddresses(clues));

  @ParameterizedTest
  @ValueSource(
      strings = {
        "⟦Am Birkenhain 12⟧, ⟦04109⟧ Leipzig",
        "Wohnhaft ⟦Lindenstraße 5a⟧ in Bonn",
        "⟦Karl-Marx-Str. 7⟧, ⟦12043⟧ Berlin",
        "⟦Berliner Allee 3⟧",
        "⟦Kirchfeld 3⟧ ⟦99999⟧ Kleindorf",
        "⟦12 bis, rue des Lilas⟧, ⟦69003⟧ Lyon",
        "⟦4 impasse du vieux moulin⟧ ⟦44000⟧ Nantes",
        "⟦Flat 2⟧, ⟦14 Larch Grove⟧, Leeds ⟦LS6 2AB⟧",
        "⟦350 West 42nd Street⟧, Austin, TX ⟦78701⟧",
        "⟦Via Roma 12⟧, Milan",
        "in ⟦04109⟧ Leipzig",
        "⟦Zechenwinkel 88⟧, Köln",
        "Windows 10, Berlin",
        "Ran 3 High Volume Lines",
        "Im Jahr 2019 Leiter",
        "Im Team 12 Kollegen",
        "⟦Rosewood House⟧, ⟦Mill Lane⟧, York ⟦YO1 7HH⟧",
        "Address: ⟦Gandhi Nagar⟧, Hyderabad - ⟦500080⟧",
        "PO ⟦Box 4471⟧",
        "Managed 12 High Street stores",
        "2 place settings",
        "ISO 27001 London",
        "Served 15000 Customers",
        "EC2 S3 and 16GB"
      })
  void masksAStreetAndAPostcodeAndLeavesTheTown(String marked) {
    addresses.check(marked);
  }

  @Test
  void knowsTheCandidatesOwnStreetWithoutItsNumber() {
    addresses
        .knowing("addresses", "Am Birkenhain 12", "04109 Leipzig")
        .check("Wohne ⟦am Birkenhain⟧ in Leipzig, PLZ ⟦04109⟧");
  }
}
