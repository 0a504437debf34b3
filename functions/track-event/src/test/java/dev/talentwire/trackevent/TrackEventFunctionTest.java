package dev.talentwire.trackevent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoInteractions;

import com.google.gson.JsonObject;
import dev.talentwire.pubsub.Topics;
import dev.talentwire.runtime.Json;
import dev.talentwire.runtime.Message;
import dev.talentwire.runtime.Outage;
import dev.talentwire.runtime.Secrets;
import dev.talentwire.testing.Client;
import dev.talentwire.testing.Race;
import dev.talentwire.testing.Wired;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrackEventFunctionTest {
  private static final Clock CLOCK =
      Clock.fixed(Instant.parse("2024-01-01T00:00:00Z"), ZoneOffset.UTC);

  /**
   * As Python's uuid5 gives it. Were it to change, events retried across a release would double.
   */
  private static final String ID = "918f7d0f-97d0-5e62-bba9-d44333438b3d";

  private static final String SIGNED =
      """
      {"uuid":"req-7","group":"career","domainType":"contract","action":"sign_contract",
       "contractId":"c-19","date":1700000000000,"ip":"192.0.2.4","source":"tracker"}""";

  private final Topics topics = mock(Topics.class);
  private final TrackEventFunction function =
      new TrackEventFunction(Wired.settings(), topics, CLOCK);
  private final Client career = new Client(function, Wired.CAREER_KEY);

  @ParameterizedTest
  @ValueSource(strings = {"{}", "1", "[]"})
  void anEventOfTooManyValuesIsRefusedAloneAndInABatch(String item) {
    JsonObject most = signed("{'list':[" + (item + ",").repeat(990) + item + "]}");
    JsonObject over = signed("{'list':[" + (item + ",").repeat(991) + item + "]}");

    assertRefused(career.post("/track/contract", over), 413, "limit of 1000 values");
    assertThat(career.post("/track/contract", most).json().get("list")).isEqualTo(most.get("list"));
    Client.Answer answer = batch(List.of(over, most, over, signed("{'uuid':'last'}")));
    assertThat(answer.each("results", "status")).containsExactly("413", "201", "413", "201");
    assertThat(answer.body()).contains("limit of 1000 values");
  }

  @Test
  void answersWithExactlyWhatItPublished() {
    Client.Answer answer = career.post("/track/contract", SIGNED);

    assertThat(answer.status()).isEqualTo(201);
    assertThat(answer.json())
        .isEqualTo(
            Json.parse(
                """
                {"uuid":"req-7","group":"career","domainType":"contract","id":"%s",
                 "action":"sign_contract","entity":"c-19","date":"2023-11-14T22:13:20Z",
                 "ip":"192.0.2.4","source":"tracker"}"""
                    .formatted(ID)));
    verify(topics)
        .publish(new Message("events-contract", answer.body(), Map.of("board", "career")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"contract", "resume", "job", "application"})
  void eachTypeHasItsTopicAndEntityField(String type) {
    Client.Answer answer =
        career.post("/track/" + type, signed("{'domainType':null,'" + type + "Id':'x-1'}"));

    assertThat(answer.text("entity")).isEqualTo("x-1");
    assertThat(answer.text("domainType")).isEqualTo(type);
    verify(topics).publish(new Message("events-" + type, answer.body(), Map.of("board", "career")));
  }

  @Test
  void racingRetriesWithLaterDatesAndOtherFieldsHaveOneId() {
    List<String> ids = Race.run(16, n -> id("{'date':17000000001%02d,'try':%d}".formatted(n, n)));

    assertThat(ids).containsOnly(ID);
    verify(topics, times(16)).publish(any());
  }

  @Test
  void everyPartOfTheIdentityChangesTheId() {
    String twinBoard =
        "{'admin':[],'boards':{'twin':{'keys':['%s'],'sources':['tracker']}}}"
            .formatted(Secrets.hash("twin-key"))
            .replace('\'', '"');
    var twin = new TrackEventFunction(Wired.settings("CALLERS", twinBoard), topics, CLOCK);

    assertThat(
            List.of(
                ID,
                new Client(twin, "twin-key").post("/track/contract", SIGNED).text("id"),
                career.post("/track/job", signed("{'domainType':'job','jobId':'c-19'}")).text("id"),
                id("{'source':'web'}"),
                id("{'action':'void'}"),
                id("{'uuid':'req-8'}"),
                id("{'contractId':'c-20'}"),
                id("{'uuid':'a,b','contractId':'c'}"),
                id("{'uuid':'a','contractId':'b,c'}")))
        .doesNotHaveDuplicates();
  }

  @Test
  void aWholeNumberNamesTheSameEntityAsItsDigits() {
    Client.Answer answer =
        career.post("/track/contract", signed("{'contractId':9007199254740993}"));

    assertThat(answer.body()).contains("\"entity\":\"9007199254740993\"");
    assertThat(answer.text("id")).isEqualTo(id("{'contractId':'9007199254740993'}"));
  }

  @Test
  void otherFieldsPassThroughDigitForDigit() {
    String fields =
        "\"n\":9007199254740993,\"m\":3,\"grid\":[[1]],\"f\":1.50,\"e\":1e400,\"none\":null,"
            + "\"\":{\"__x__\":\"<é😀>\\u0000\"},";

    assertThat(career.post("/track/contract", "{" + fields + SIGNED.substring(1)).body())
        .contains(fields);
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '`',
      value = {
        "1700000000123, 2023-11-14T22:13:20.123Z",
        "1.7e12, 2023-11-14T22:13:20Z",
        "'2023-11-14T23:13:20+01:00', 2023-11-14T22:13:20Z",
        "'2024-01-02T00:00:00Z', 2024-01-02T00:00:00Z"
      })
  void aDateIsPublishedInUtc(String sent, String published) {
    assertThat(career.post("/track/contract", signed("{'date':" + sent + "}")).text("date"))
        .isEqualTo(published);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'uuid':null}                   | 400 | uuid is missing
          {'action':null}                 | 400 | action is missing
          {'source':null}                 | 400 | source is missing
          {'date':null}                   | 400 | date is missing
          {'contractId':null}             | 400 | contractId is missing
          {'action':7}                    | 400 | action must be text
          {'contractId':' '}              | 400 | contractId is empty
          {'contractId':1.5}              | 400 | contractId must be text or a whole number
          {'contractId':true}             | 400 | contractId must be text or a whole number
          {'contractId':['c-19']}         | 400 | contractId must be text or a whole number
          {'domainType':'job'}            | 400 | domainType must be contract
          {'id':'mine'}                   | 400 | id is set by Talentwire
          {'entity':'c-19'}               | 400 | entity is set by Talentwire
          {'date':1700000000}             | 400 | date looks like epoch seconds
          {'date':'2024-01-02T00:00:01Z'} | 400 | date is more than a day ahead
          {'date':1700000000000000}       | 400 | date is more than a day ahead
          {'date':'0000-01-01T00:00:00Z'} | 400 | date is before 1970
          {'date':-1}                     | 400 | date is before 1970
          {'date':1700000000000.5}        | 400 | date must be epoch milliseconds or
          {'date':18446745773709551616}   | 400 | date must be epoch milliseconds or
          {'date':1e99999}                | 400 | date must be epoch milliseconds or
          {'date':'2023-11-14T22:13:20'}  | 400 | date must be epoch milliseconds or
          {'date':{}}                     | 400 | date must be epoch milliseconds or
          {'source':'partner'}            | 403 | source must be one of this board's: [tracker, web]
          """)
  void aWrongFieldIsNamedAndNothingIsPublished(String change, int status, String detail) {
    assertRefused(career.post("/track/contract", signed(change)), status, detail);
  }

  @ParameterizedTest
  @ValueSource(strings = {"{\"note\":\"\\ud83d\",", "{\"note\":\"\\ude00\",", "{\"\\ud83d\":1,"})
  void halfOfASurrogatePairIsRefusedRatherThanAltered(String start) {
    assertRefused(career.post("/track/contract", start + SIGNED.substring(1)), 400, "malformed");
  }

  @Test
  void onlyABoardMayTrackAndOnlyAKnownType() {
    for (String path : List.of("/track/contract", "/track/batch")) {
      assertRefused(new Client(function, "").post(path, SIGNED), 401, "Send a key");
      assertRefused(new Client(function, Wired.ADMIN_KEY).post(path, SIGNED), 403, "Only a board");
    }
    assertRefused(career.post("/track/credit", SIGNED), 404, "application, contract, job, resume");
  }

  @Test
  void anEventMayFillThirtyTwoKilobytesAndNoMore() {
    String full = SIGNED + " ".repeat(32 * 1024 - SIGNED.length());

    assertRefused(career.post("/track/contract", full + " "), 413, "32768 bytes");
    assertThat(career.post("/track/contract", full).status()).isEqualTo(201);
  }

  @Test
  void aBatchPublishesItsGoodEventsAndAnswersForEachInOrder() {
    Client.Answer answer =
        batch(
            List.of(
                signed("{}"),
                signed("{'action':null}"),
                signed("{'uuid':'req-8'}"),
                signed("{'domainType':'invoice'}"),
                signed("{'domainType':null}"),
                signed("{'source':'partner'}"),
                signed("{'note':'" + "é".repeat(16 * 1024) + "'}"),
                "text",
                signed("{'date':1700000000999}")));

    assertThat(answer.status()).isEqualTo(200);
    assertThat(answer.each("results", "status"))
        .containsExactly("201", "400", "201", "404", "400", "403", "413", "400", "201");
    assertThat(answer.body())
        .startsWith(
            "{\"results\":[{\"status\":201,\"id\":\"%s\"},".formatted(ID)
                + "{\"status\":400,\"detail\":\"action is missing.\"},");
    List<Message> firstCopies = List.of(alone("{}"), alone("{'uuid':'req-8'}"));
    verify(topics).publishAll(firstCopies);
  }

  @Test
  void aBatchIsBoundedInEventsAndBytes() {
    assertRefused(batch(Collections.nCopies(501, signed("{}"))), 413, "limit of 500");
    assertRefused(career.post("/track/batch", "{\"events\":{}}"), 400, "events must be a list");
    assertRefused(batch(List.of("x".repeat(1024 * 1024))), 413, "1048576 bytes");
    assertRefused(career.post("/track/batch", "{}"), 400, "events is missing");
    assertThat(batch(Collections.nCopies(500, signed("{}"))).each("results", "id")).hasSize(500);
  }

  @Test
  void withoutAnAcknowledgementTheAnswerIs503() {
    doThrow(new Outage("Pub/Sub", null)).when(topics).publish(any());
    doThrow(new Outage("Pub/Sub", null)).when(topics).publishAll(any());

    assertThat(career.post("/track/contract", SIGNED).status()).isEqualTo(503);
    assertThat(batch(List.of(signed("{}"))).status()).isEqualTo(503);
  }

  @ParameterizedTest
  @CsvSource({
    "batch, jobId, batch must be",
    "credit, x, credit must be",
    "job, id, job.entityField"
  })
  void aTypeThatCouldNotWorkStopsTheStart(String name, String entityField, String cause) {
    String types = Json.write(Map.of(name, Map.of("topic", "t", "entityField", entityField)));

    assertThatThrownBy(
            () -> new TrackEventFunction(Wired.settings("EVENT_TYPES", types), topics, CLOCK))
        .hasMessageContainingAll("EVENT_TYPES", cause);
  }

  private void assertRefused(Client.Answer answer, int status, String detail) {
    assertThat(answer.status()).isEqualTo(status);
    assertThat(answer.text("detail")).contains(detail);
    verifyNoInteractions(topics);
  }

  private Client.Answer batch(List<?> events) {
    return career.post("/track/batch", Map.of("events", events));
  }

  private String id(String change) {
    return career.post("/track/contract", signed(change)).text("id");
  }

  private Message alone(String change) {
    String published = career.post("/track/contract", signed(change)).body();
    return new Message("events-contract", published, Map.of("board", "career"));
  }

  /** The sample event with some fields replaced, which are written with single quotes. */
  private static JsonObject signed(String change) {
    JsonObject event = Json.parse(SIGNED).getAsJsonObject();
    Json.parse(change.replace('\'', '"')).getAsJsonObject().asMap().forEach(event::add);
    return event;
  }
}
