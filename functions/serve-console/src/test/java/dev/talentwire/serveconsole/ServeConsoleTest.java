package dev.talentwire.serveconsole;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.runtime.Json;
import dev.talentwire.testing.Client;
import dev.talentwire.testing.Wired;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ServeConsoleTest {
  private final Client browser =
      new Client(
          new ServeConsoleFunction(
              Wired.settings(
                  "SERVICE_URLS",
                  Json.write(
                      Stream.of("/accounts", "/candidates", "/searches", "/credits")
                          .collect(
                              Collectors.toMap(prefix -> prefix, prefix -> "http://127.0.0.1:1"))),
                  "OPERATOR_NAME",
                  "\"><b>Jobs")),
          "");

  @Test
  void thePageMayReachOnlyItsOwnFilesAndTheGateway() {
    Client.Answer page = browser.get("/console/");

    assertThat(page.headers().get("Content-Security-Policy"))
        .singleElement()
        .asString()
        .startsWith("default-src 'none'")
        .contains("connect-src 'self';")
        .doesNotContain("unsafe-", "*");
    assertThat(page.body()).contains("&lt;b&gt;Jobs").doesNotContain("<b>");
  }

  @Test
  void servesItsFilesAndNoOthers() {
    assertThat(browser.get("/console/vue.js").body()).contains("createApp");
    assertThat(Stream.of("missing.js", "..%2Ftemplates%2Fconsole.html", "vue.d.ts"))
        .allMatch(name -> browser.get("/console/" + name).status() == 404);
  }
}
