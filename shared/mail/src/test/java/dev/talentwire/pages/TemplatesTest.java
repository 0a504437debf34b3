package dev.talentwire.pages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.runtime.Settings;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TemplatesTest {
  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r", "\r\n\t", "\u000B", "\u0085", "\u2028", "\u2029"})
  void aBreakInAValueLeavesTheSubjectWholeAndTheMessageAsWritten(String gap) {
    Templates.Letter letter =
        new Templates(new Settings(Map.of("OPERATOR_NAME", "Board")))
            .letter(
                "note",
                Map.of(
                    "account",
                    "Fish" + gap + "& Co",
                    "subject",
                    "A job",
                    "message",
                    "Dear Ann,\nhello"));

    assertThat(letter.subject()).isEqualTo("Fish & Co: A job");
    assertThat(letter.text()).isEqualTo("Fish & Co: A job\n\nDear Ann,\nhello\n");
    assertThat(letter.html()).startsWith("<title>Fish &amp; Co: A job</title>");
  }

  @Test
  void aBreakInTheOperatorsWordingLeavesTheSubjectWhole() {
    var settings =
        new Settings(
            Map.of("OPERATOR_NAME", "Board", "WORDING", "contact.subject = From\\n{account}"));

    assertThat(new Templates(settings).letter("note", Map.of("account", "Acme")).subject())
        .isEqualTo("From Acme");
  }

  @Test
  void aValueIsNeitherMarkupNorATemplate() {
    var templates = new Templates(new Settings(Map.of("OPERATOR_NAME", "Board")));

    assertThat(templates.render("note.html", Map.of("title", "<i>{{operator}} [[language]]")))
        .startsWith("<title>&lt;i&gt;{{operator}} [[language]]</title>");
  }
}
