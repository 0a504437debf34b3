package dev.talentwire.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.talentwire.runtime.Reply;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Shows that the check which every scenario leans on can fail, in each of its ways. */
class OpenApiTest {
  private static final String JSON = "application/json";
  private static final Call COUNT = Call.get("/events/count?type=job");
  private static final Answer THREE = new Answer(200, JSON, "{\"count\":3}");

  private final OpenApi api = OpenApi.read();

  OpenApiTest() throws IOException {}

  @Test
  void anOperationIsCoveredOnceItHasSucceeded() {
    String problem = Reply.problem(401, "Who?").body();

    api.check(COUNT, new Answer(401, "application/problem+json", problem));
    assertThat(api.neverSucceeded()).isEqualTo(api.operations());
    api.check(COUNT, THREE);
    assertThat(api.neverSucceeded())
        .hasSize(api.operations().size() - 1)
        .doesNotContain(api.operationOf(COUNT));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          409 | application/json | {"count":3}          | the documented response
          200 | text/plain       | {"count":3}          | the media types
          200 | application/json | {"count":"3"}        | integer expected
          200 | application/json | {}                   | required property
          200 | application/json | {"count":3,"more":1} | additional properties
          """)
  void anUndocumentedAnswerFails(int status, String type, String body, String fault) {
    assertFails(COUNT, new Answer(status, type, body), fault);
  }

  @Test
  void anUndocumentedRequestThatWasAcceptedFails() {
    assertFails(Call.get("/invoices"), THREE, "is not documented");
    assertFails(Call.get("/events/count?colour=red"), THREE, "colour");
    assertFails(
        Call.post("/track/batch", Map.of("event", List.of())),
        new Answer(200, JSON, "{\"results\":[]}"),
        "faults in the body of");
  }

  @Test
  void aValueInTheWrongFormatFails() {
    String results = "{\"results\":[{\"status\":201,\"id\":\"7\"}]}";

    assertFails(
        Call.post("/track/batch", Map.of("events", List.of())),
        new Answer(200, JSON, results),
        "uuid");
  }

  private void assertFails(Call call, Answer answer, String fault) {
    assertThatThrownBy(() -> api.check(call, answer))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining(fault);
  }
}
