package dev.talentwire.runtime;

import static dev.talentwire.runtime.Call.refusal;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RequestTest {
  @Test
  void aFormOrAQueryOfTooManyParametersIsRefused() {
    String most = "a=&".repeat(1_999) + "b=1";

    assertThat(new Call("POST", "/").body(most).request().form().text("b", 1)).isEqualTo("1");
    assertThat(
            List.of(
                refusal(() -> new Call("POST", "/").body(most + "&c=1").request().form()),
                refusal(() -> new Call("GET", "/?" + most + "&c=1").request().query())))
        .containsOnly("400 There are more parameters than the limit of 2000.");
  }

  @Test
  void theLimitCountsBytes() {
    assertThat(new Call("POST", "/").body("éé").request().text(4)).isEqualTo("éé");
    assertThat(refusal(() -> new Call("POST", "/").body("ééa").request().text(4)))
        .isEqualTo("413 The body is larger than the limit of 4 bytes.");
  }

  @ParameterizedTest
  @CsvSource({"1000,1000", "-1,989"})
  void aBodyPastTheLimitIsNotReadWhole(long declaredLength, int unread) {
    var body = new ByteArrayInputStream(new byte[1000]);

    assertThat(refusal(() -> sending(body, declaredLength).text(10))).startsWith("413");
    assertThat(body.available()).isEqualTo(unread);
  }

  @Test
  void aBodyInAnotherEncodingIsRefusedRatherThanGarbled() {
    for (byte[] body : List.of("\"Zoé\"".getBytes(ISO_8859_1), "{}".getBytes(UTF_16))) {
      assertThat(refusal(() -> sending(new ByteArrayInputStream(body), -1).json()))
          .startsWith("400 The body is not UTF-8.");
    }
  }

  @Test
  void aBodyThatBreaksOffIsTheCallersFault() throws IOException {
    InputStream broken = mock(InputStream.class);
    when(broken.readNBytes(11)).thenThrow(new IOException("Early EOF"));

    assertThat(refusal(() -> sending(broken, 5).text(10))).startsWith("400 The body ended");
  }

  @ParameterizedTest
  @CsvSource({"'',accepted", "{},accepted", "{\"a\":1},400 The body has fields", "x,400 The JSON"})
  void aRouteWithoutABodyTakesNoFields(String body, String outcome) {
    assertThat(refusal(new Call("POST", "/").body(body).request()::requireNoFields))
        .startsWith(outcome);
  }

  @Test
  void aQueryIsDecodedAndItsEmptyParametersAreLeftOut() {
    Fields query = new Call("GET", "/?q=C%2B%2B+d%C3%A9v&cursor=&flag&&x=a=b").request().query();

    assertThat(Json.write(query.json())).isEqualTo("{\"q\":\"C++ dév\",\"x\":\"a=b\"}");
  }

  @ParameterizedTest
  @CsvSource({
    "x=%zz,hex digits",
    "x=%,hex digits",
    "x=%00,NUL",
    "x=%E9,UTF-8",
    "x=1&x=2,x is given twice"
  })
  void aWrongQueryIsRefused(String query, String cause) {
    assertThat(refusal(new Call("GET", "/?" + query).request()::query))
        .startsWith("400")
        .contains(cause);
  }

  @ParameterizedTest
  @CsvSource({
    "Authorization,Bearer k-1,k-1",
    "Authorization,'bearer  k-1 ',k-1",
    "X-Api-Key,k-1,k-1",
    "Authorization,Basic k-1,"
  })
  void aCredentialComesFromEitherHeader(String header, String value, String credential) {
    assertThat(new Call("GET", "/").header(header, value).request().credential())
        .isEqualTo(Optional.ofNullable(credential));
  }

  private static Request sending(InputStream body, long declaredLength) {
    return new Call("POST", "/").body(body, declaredLength).request();
  }
}
