package dev.talentwire.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.LocalDate;
import java.util.Locale;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormsTest {
  @ParameterizedTest
  @CsvSource({
    "' Acme.Example ', acme.example",
    "https://www.acme.example/jobs?from=a@b.example#top, acme.example",
    "acme.example?from=ann@other.example, acme.example",
    "ann@acme.example, acme.example",
    "@acme.example, acme.example",
    "*.acme.example, acme.example",
    "acme.example., acme.example",
    "jobs.acme.example, jobs.acme.example",
    "www.example, www.example",
    "https://WWW.Straße.de/, xn--strae-oqa.de",
    "bücher.example, xn--bcher-kva.example"
  })
  void aDomainIsReadOutOfWhatPeoplePaste(String text, String domain) {
    assertThat(Forms.domain(text)).contains(domain);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "acme",
        "Acme Ltd",
        "a..example",
        "-a.example",
        "%.example",
        "a_b.example",
        "192.0.2.4"
      })
  void otherTextIsNoDomain(String text) {
    assertThat(Forms.domain(text)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a.example, b.example",
        "a.example, ann@b.example",
        "a.example;ann@b.example",
        "a.example @b.example",
        "https://a.example/ https://b.example/",
        "https://a.example/,https://b.example/"
      })
  void twoDomainsAreNeverTakenForOneOfThem(String text) {
    assertThat(Forms.domain(text)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "' Ann@Example.com ', ann@example.com",
    "o'neill+cv@mail.example.com, o'neill+cv@mail.example.com",
    "ann@straße.de, ann@xn--strae-oqa.de",
    "ANN@STRAẞE.DE, ann@xn--strae-oqa.de",
    "ann@βόλος.example, ann@xn--nxasmm1c.example",
    "ann@ΒΌΛΟΣ.example, ann@xn--nxasmq6b.example",
    "ann@bücher.example, ann@xn--bcher-kva.example"
  })
  void anEmailIsTrimmedAndLowered(String text, String address) {
    assertThat(Forms.email(text)).contains(address);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ann",
        "@example.com",
        "ann@",
        "ann@example",
        "ann@exam\u200Dple.com",
        "a..b@example.com",
        "Ann <ann@example.com>",
        "ann@example.com, bob@example.com",
        "ann@example.com\r\nBcc: bob@example.com"
      })
  void otherTextIsNoEmail(String text) {
    assertThat(Forms.email(text)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"2030-01-31T09:00:00Z", "2030-01-31t09:00:00.000z", "2030-01-31 10:30:00+01:30"})
  void aTimeIsReadWithItsOffset(String text) {
    assertThat(Forms.instant(text)).contains(Instant.parse("2030-01-31T09:00:00Z"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2030-01-31",
        "2030-01-31T09:00:00",
        "2030-02-30T09:00:00Z",
        "+999999-01-01T00:00:00Z"
      })
  void aTimeWithoutAnOffsetOrOffTheCalendarIsNone(String text) {
    assertThat(Forms.instant(text)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.", "a-", "/", ".", "ß", "www.", "a@"})
  void aMillionRepeatsAreRefusedWithoutBacktrackingOrOverflow(String piece) {
    String repeats = piece.repeat(1_000_000);

    assertThat(Forms.domain(repeats + " ,")).isEmpty();
    assertThat(Forms.email(repeats + "a@example.com")).isEmpty();
    assertThat(Forms.email("ann@" + repeats + "com")).isEmpty();
  }

  @Test
  void datesAndUuidsHaveOneFormEach() {
    UUID id = UUID.fromString("0f8fad5b-d9cb-469f-a165-70867728950e");

    assertThat(Forms.date("2028-02-29")).contains(LocalDate.of(2028, 2, 29));
    assertThat(Forms.date("2030-02-29")).isEmpty();
    assertThat(Forms.uuid(id.toString().toUpperCase(Locale.ROOT))).contains(id);
    assertThat(Forms.uuid("1-2-3-4-5")).isEmpty();
  }
}
