package dev.talentwire.pages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.talentwire.runtime.Settings;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordingTest {
  @Test
  void aPhraseTakesItsKeysPlaceAndItsNamesBecomeMustache() {
    assertThat(new Wording(new Settings(Map.of())).fill("<p>[[alert.more]]</p>", true))
        .isEqualTo("<p>And {{more}} more.</p>");
  }

  @Test
  void aReplacementChangesOnlyItsOwnPhraseAndMayNameTheOperator() {
    assertThat(
            wording("alert.query = {operator} a cherché")
                .fill("[[alert.query]]/[[language]]", false))
        .isEqualTo("{{operator}} a cherché/en");
  }

  @Test
  void aPhraseIsEscapedInHtmlOnly() {
    Wording wording = wording("alert.intro = \"R&D\" <b>");

    assertThat(wording.fill("[[alert.intro]]", true)).isEqualTo("&quot;R&amp;D&quot; &lt;b>");
    assertThat(wording.fill("[[alert.intro]]", false)).isEqualTo("\"R&D\" <b>");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "alert.intro = {nme}|alert.intro may have no braces but {operator}",
        "alert.more = {{more}}|alert.more may have no braces but {more}, {operator}",
        "alert.into = Hi|no phrase called alert.into",
        "alert.intro =|alert.intro is empty"
      })
  void aWrongReplacementIsRefusedAtTheStart(String line, String cause) {
    assertThatThrownBy(() -> wording(line)).hasMessageContaining(cause);
  }

  private static Wording wording(String replacements) {
    return new Wording(new Settings(Map.of("WORDING", replacements)));
  }
}
