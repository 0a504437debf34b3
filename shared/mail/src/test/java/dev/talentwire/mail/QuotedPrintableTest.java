package dev.talentwire.mail;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import jakarta.mail.internet.MimeUtility;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QuotedPrintableTest {
  private static final List<String> PIECES =
      List.of(
          "a",
          "x".repeat(36),
          ".",
          ".".repeat(80),
          " ",
          "\t",
          "=",
          "\n",
          "\r",
          "\r\n",
          "é",
          "東",
          "😀",
          "\0");

  @Test
  void anyTextDecodesToItselfFromShortLinesWithinItsBound() throws Exception {
    var random = new Random(1);
    for (int i = 0; i < 3000; i++) {
      String text =
          String.join(
              "", random.ints(random.nextInt(40), 0, PIECES.size()).mapToObj(PIECES::get).toList());
      String sent = encoded(text);
      String unstuffed = sent.replaceAll("(?m)^\\.", "");

      assertThat(sent.length()).isLessThanOrEqualTo(Mail.encodedBytes(text));
      assertThat(unstuffed.split("\r\n", -1)).allMatch(line -> line.matches("[ -~]{0,76}(?<! )"));
      assertThat(
              MimeUtility.decode(
                      new ByteArrayInputStream(unstuffed.getBytes(ISO_8859_1)), "quoted-printable")
                  .readAllBytes())
          .asString(UTF_8)
          .isEqualTo(text.replaceAll("\\R", "\r\n"));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "* Nurse\n  Leeds\n",
        "<span style=\"margin:6px 2px 0 0;color:#33415c\">Café</span> ",
        "<a href=\"https://jobs.example/1\" style=\"font-size:17px;color:#1f4fd8\">Night nurse</a>\n",
        "Медсестра 東京 😀"
      })
  void theBoundIsWithinThreePercent(String piece) {
    String text = piece.repeat(200);
    int bytes = encoded(text).length();

    assertThat(Mail.encodedBytes(text)).isBetween(bytes, bytes * 103 / 100);
  }

  private static String encoded(String text) {
    var out = new ByteArrayOutputStream();
    QuotedPrintable.write(text, out);
    return out.toString(ISO_8859_1);
  }
}
