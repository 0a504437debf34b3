package dev.talentwire.resumes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.documents.Node;
import dev.talentwire.runtime.Json;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IdentityTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Ann Lee    | ann@a.example     | 0113 496 0001    | Chef | true  | a new career
      LEE, Ann   | new@a.example     | +44 113 496 0001 | Chef | true  | a new address
      Ann Lee    | new@a.example     |                  | Cook | true  | a new address, and no phone
      Ann M. Lee | ann@a.example     | 0113 496 0999    | Chef | true  | an initial and a new phone
      Ann Park   | ann@a.example     | 0113 496 0001    | Cook | true  | a new surname
      Ann Lee    | new@a.example     | 0113 496 0999    | Cook | false | a namesake
      Ann Lee    | new@a.example     |                  | Chef | false | a namesake without a phone
      Ann Marie Lee | new@a.example  | 0113 496 0001    | Chef | true  | a middle name and a new address
      Bob Lee    | ann@a.example     | 0113 496 0001    | Cook | false | another given name
      B. Lee     | ann@a.example     | 0113 496 0001    | Cook | false | another initial
      Bob Lee    | ann@a.example     | 0113 496 0001    | Chef | false | her husband
      Vic Vogt   | ann@a.example     | 0113 496 0001    | Cook | false | another of her agency's people
      Vic Vogt   | vic@a.example     | 0113 496 0001    | Cook | false | only her phone
      """)
  void anEditIsTheSamePersonOnlyBeyondDoubt(
      String name, String email, String phone, String label, boolean same, String why) {
    assertThat(
            identity(name, email, phone, label)
                .continues(identity("Ann Lee", "ann@a.example", "0113 496 0001", "Cook")))
        .as(why)
        .isEqualTo(same);
  }

  @ParameterizedTest
  @CsvSource({
    "Ann Lee, noemail@example.com",
    "Ann Lee, N/A@n.a",
    "Ann Lee, no-reply@board.example",
    "Anonymous, cv@agency.example",
    "N/A, ann@a.example",
    "Candidate 17, cv@agency.example"
  })
  void aStandInMergesNobody(String name, String email) {
    assertThat(identity(name, email, "", "Cook").key()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"000-000-0000", "1111111111", "0123456789", "+1 555 555 5555", "0"})
  void aMadeUpPhoneIsNoEvidence(String phone) {
    assertThat(
            identity("Ann Lee", "a@a.example", phone, "Cook")
                .continues(identity("Ann Lee", "b@a.example", phone, "Chef")))
        .isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Ann M. Lee | ann@a.example |               | true
      Lee, Ann   | ANN@a.example |               | true
      A. Lee     | ann@a.example |               | true
      Ann Park   | ann@a.example |               | true
      Ann Lee    | new@a.example | 0113 496 0001 | true
      Анн Ли     | ann@a.example |               | true
      Annie Lee  | <a.nn+cv@a.example> |         | true
      Ann M. Lee | new@a.example | 020 7946 0871 / 0113 496 0001 | true
      Nan Lee    | ann@a.example | 0113 496 0001 | true
      Bob Lee    | ann@a.example |               | false
      Bob Ray    | ann@a.example | 0113 496 0001 | false
      Ann Lee    | new@a.example |               | false
      """)
  void privacyIsSharedWithWhoeverMayBeTheSamePerson(
      String name, String email, String phone, boolean shared) {
    assertThat(
            Collections.disjoint(
                identity(name, email, phone, "").marks(),
                identity("Ann Lee", "ann@a.example", "0113 496 0001", "").marks()))
        .isNotEqualTo(shared);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Dr Jürgen Müller", "Mueller, Juergen", "MÜLLER Jurgen", "JÜRGEN MÜLLER"})
  void oneNameHoweverItIsWrittenIsOneCandidate(String name) {
    assertThat(identity(name, "Mail@mueller.example", "", "").key())
        .isPresent()
        .isEqualTo(identity("Jürgen Müller", "mail@mueller.example", "", "").key());
  }

  @Test
  void aSonIsNotHisFather() {
    assertThat(
            identity("Jo Lee Jr", "jo@a.example", "", "Cook")
                .continues(identity("Jo Lee Sr", "jo@a.example", "", "Cook")))
        .isFalse();
  }

  private static Identity identity(String name, String email, String phone, String label) {
    return Identity.of(
        new Node(
            Json.tree(
                Map.of(
                    "basics",
                    Map.of(
                        "name",
                        name,
                        "email",
                        email,
                        "phone",
                        Objects.toString(phone, ""),
                        "label",
                        label))),
            ""));
  }
}
