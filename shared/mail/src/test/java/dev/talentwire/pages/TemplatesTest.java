package dev.talentwire.pages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.wording.Phrases;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TemplatesTest {
  private final Templates templates = templates("");
  private final Phrases reader = templates.wording().forReader("", Optional.empty());

  private static Templates templates(String wording) {
    return new Templates(OneBoard.settings(wording));
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r", "\r\n\t", "\u000B", "\u0085", "\u2028", "\u2029"})
  void aBreakInAValueLeavesTheSubjectWholeAndTheMessageAsWritten(String gap) {
    Templates.Letter letter =
        templates.letter(
            reader,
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
    var worded = templates("contact.subject = From\\n{account}");
    Phrases itsReader = worded.wording().forReader("", Optional.empty());

    assertThat(worded.letter(itsReader, "note", Map.of("account", "Acme")).subject())
        .isEqualTo("From Acme");
  }

  @Test
  void aValueIsNeitherMarkupNorATemplate() {

    assertThat(
            templates.render(reader, "note.html", Map.of("title", "<i>{{operator}} [[language]]")))
        .startsWith("<title>&lt;i&gt;{{operator}} [[language]]</title>");
  }
}
