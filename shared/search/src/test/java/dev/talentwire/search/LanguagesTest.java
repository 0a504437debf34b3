package dev.talentwire.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.TreeSet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguagesTest {
  @ParameterizedTest
  @CsvSource({
    "fr-CA, fr",
    "pt_BR, pt",
    "fra, fr",
    "français, fr",
    "Französisch, fr",
    "Italiano, it",
    "Mandarin, zh",
    "Cantonese, yue",
    "Java,"
  })
  void aLanguageIsKnownByItsCodesAndItsNames(String written, String code) {
    assertThat(Languages.code(written)).isEqualTo(Optional.ofNullable(code));
  }

  @ParameterizedTest
  @CsvSource({
    "English (C1), en",
    "French and German, de fr",
    "Spanish as it is spoken, es",
    "French Sign Language, sgn",
    "Fluent, ''"
  })
  void anEntryNamesItsLanguagesAndNoShortWordPassesForACode(String entry, String codes) {
    assertThat(String.join(" ", new TreeSet<>(Languages.named(entry)))).isEqualTo(codes);
  }
}
