package dev.talentwire.mail;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SendOutcomeTest {
  @ParameterizedTest
  @CsvSource({
    "ACCEPTED, INFO, mail sent",
    "OVER_QUOTA, WARNING, mail not sent",
    "SENDER_REFUSED, ERROR, mail refused",
    "REFUSED, ERROR, mail refused"
  })
  void aRefusalIsLoggedAsAnError(SendOutcome.Result result, String severity, String message) {
    PrintStream usual = System.out;
    var logged = new ByteArrayOutputStream();
    System.setOut(new PrintStream(logged, true, UTF_8));
    try {
      new SendOutcome(result, "why").log(Map.of("delivery", "d1"));
    } finally {
      System.setOut(usual);
    }

    assertThat(logged.toString(UTF_8)).contains(severity, message, "\"delivery\":\"d1\"");
  }
}
