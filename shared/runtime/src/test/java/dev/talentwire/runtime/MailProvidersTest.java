package dev.talentwire.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MailProvidersTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "gmail.com",
        "ann@orange.fr",
        "web.de",
        "hotmail.co.uk",
        "yahoo.com.br",
        "gmx.at",
        "ann@nyc.rr.com"
      })
  void aProviderIsKnownInEveryCountryAndBelowItsDomain(String text) {
    assertThat(MailProviders.include(text)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "orange.com",
        "myweb.de",
        "gmail.com.acme.example",
        "outlook.acme.fr",
        "web.de@acme.example",
        "webxde"
      })
  void aCompanyWithALikeNameIsNone(String text) {
    assertThat(MailProviders.include(text)).isFalse();
  }
}
