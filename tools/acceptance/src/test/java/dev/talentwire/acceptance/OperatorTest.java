package dev.talentwire.acceptance;

import static dev.talentwire.cli.TerminalText.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.talentwire.cli.Api;
import dev.talentwire.cli.Ran;
import dev.talentwire.cli.demo.SampleEmployer;
import dev.talentwire.cli.smoke.Smoke;
import dev.talentwire.runtime.Json;
import dev.talentwire.stack.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The operator's commands, against one real stack. */
class OperatorTest {
  private final Stack stack = SharedStack.emptied();
  private final Path stackFile = stack.writeStackFile();
  private final Api admin = new Api(stack.url(), stack.adminKey());

  @TempDir Path scratch;

  @Test
  void aGrantIsRepeatedSafelyWithThePrintedId() {
    Object[] open = {"accounts", "create", "Mill", "--domain", "mill.example", "--external-id", 7};
    String account = run(open).value();
    assertThat(run(open).value()).isEqualTo(account);

    Ran first = run("credits", "grant", account, 50, "--json").exiting(0);
    String id = text(first.json(), "correlationId");
    assertThat(first.err()).contains("--correlation-id " + id);
    run("credits", "grant", account, 50, "--correlation-id", id).exiting(0);
    run("credits", "grant", account, 60, "--correlation-id", id).exiting(2);

    assertThat(run("credits", "balance", account).value()).contains("is 50.", "50 of 50 left");
    assertThat(run("credits", "balance", UUID.randomUUID()).exiting(2).err()).contains("404");
    Ran.command("credits", "balance", account, "--url", stack.url(), "--key", "twa_no").exiting(3);
  }

  @Test
  void aRunMailsWhatWasLoadedButNotABackCatalogue() throws IOException {
    String account = run("accounts", "create", "Yard", "--domain", "yard.example").value();
    String person = run("accounts", "add-recruiter", account, "Sam", "sam@yard.example").value();
    Api recruiter = admin.as(run("accounts", "issue-token", account, person).value());
    new SampleEmployer(account, "Yard", recruiter, "").saveSearch("Riggers", "rigging").ok();
    Path folder = Files.createDirectory(scratch.resolve("new"));
    Files.writeString(folder.resolve("cv 1.json"), rigger("Pat", Map.of()).replace(",", ",\r\n"));
    Files.writeString(folder.resolve("shy.json"), rigger("Kim", Map.of("visibility", "shy")));
    Path old = scratch.resolve("old.jsonl");
    Files.writeString(
        old, "\n{\"externalId\":9,\"resume\":" + rigger("Lee", Map.of()) + "}\n{\"a\":}\n");

    assertThat(run("load", folder, "--board", "career").exiting(5).out())
        .contains("shy.json: refused: meta.visibility", "cv 1.json: warning: ", "1 résumé stored");
    assertThat(run("load", old, "--board", "career", "--back-catalogue").exiting(5).out())
        .contains("line 2: warning: ", "line 3: refused: The JSON is malformed", "(1 new)");
    JsonObject ran = run("runs", "start", "morning", "--date", "2020-01-06", "--json").json();

    assertThat(board().get("/resumes/" + Api.escaped("cv 1")).body()).contains("Pat Exampleton");
    assertThat(run("runs", "follow", text(ran, "id")).value()).contains("done: 1 due, 1 sent");
    JsonElement search = recruiter.get("/searches").ok().getAsJsonArray("searches").get(0);
    JsonObject deliveries = recruiter.get("/searches/" + text(search, "id") + "/deliveries").ok();
    assertThat(text(deliveries.getAsJsonArray("deliveries").get(0), "total")).isEqualTo("1");
    run("accounts", "revoke-tokens", account, person).exiting(0);
    assertThat(recruiter.get("/searches").status()).isEqualTo(401);
  }

  @Test
  void smokeLeavesNothingBehindWithEitherKindOfTarget() throws Exception {
    var urls = new HashMap<String, String>();
    for (var function : stack.wiring().functions()) {
      String url = stack.function(function.name()).url().toString();
      function.prefixes().forEach(prefix -> urls.put(prefix, url));
    }
    JsonObject deployed = Json.parse(Files.readString(stackFile)).getAsJsonObject();
    deployed.remove("url");
    deployed.add("urls", Json.tree(urls));
    List<Object> before = whatOthersCanSee();

    try (var piped = new Launched(scratch, "smoke", "--stack", "-", "--json")) {
      piped.type(deployed.toString());
      assertThat(piped.exitCode()).as(piped.output()).isZero();
      assertThat(text(Json.parse(piped.output()), "ok")).isEqualTo("true");
    }
    Map<String, String> environment =
        Map.of(
            "TALENTWIRE_URL", stack.url() + "/",
            "TALENTWIRE_KEY", stack.adminKey(),
            "TALENTWIRE_BOARD_KEY", stack.boardKey("career"));
    try (var again = new Launched(scratch, environment, "smoke", "--source", "web")) {
      assertThat(again.exitCode()).as(again.output()).isZero();
      assertThat(again.output()).contains(urls.keySet()).contains("Every step worked");
    }

    assertThat(whatOthersCanSee()).isEqualTo(before);
    assertThat(count("accounts WHERE name = 'Smoke test'")).isEqualTo(1);
  }

  @Test
  void smokeCleansUpAfterAFailedStepAndAfterAKilledTest() throws SQLException {
    List<Object> before = whatOthersCanSee();
    String consent = Instant.now().plus(Duration.ofHours(1)).toString();
    board().put("/resumes/" + Smoke.NAME, rigger("Ash", Map.of("consentedAt", consent))).ok();
    String account =
        run("accounts", "create", "Smoke test", "--domain=a.example", "--external-id", Smoke.NAME)
            .value();
    run("credits", "grant", account, 3).exiting(0);

    Ran smoke = run("smoke", "--action", "resume_contact", "--json").exiting(1);

    assertThat(smoke.err()).isEqualTo("The smoke test failed at: unlock it by a debit.\n");
    assertThat(text(smoke.json(), "ok")).isEqualTo("false");
    assertThat(whatOthersCanSee()).isEqualTo(before);
  }

  @Test
  void smokeNamesAStoppedFunctionWhoseDeadLettersAreThenDiscardedAndReplayed() {
    stack.function("manage-searches").stop();
    try {
      assertThat(run("smoke").exiting(1).err()).contains("failed at: health of /searches.");
    } finally {
      stack.function("manage-searches").start();
    }
    var eventByMessage = new HashMap<String, String>();
    stack.function("store-event").stop();
    try {
      for (int i = 0; i < 2; i++) {
        assertThat(run("smoke", "--wait", 0).exiting(1).err()).contains("at: read the event back.");
      }
      await().atMost(Launched.SOON).until(() -> listSmokeEvents(eventByMessage) == 2);
    } finally {
      stack.function("store-event").start();
    }
    List<String> messages = List.copyOf(eventByMessage.keySet());

    assertThat(run("dead-letters", "discard", "store-event", messages.get(0), 0).exiting(5).out())
        .isEqualTo("1 of 2 dead letters discarded.\n");
    assertThat(run("dead-letters", "replay", "--function", "store-event").value())
        .matches("[1-9]\\d* dead letters? replayed.");

    String replayed = "/events/" + eventByMessage.get(messages.get(1));
    await().atMost(Launched.SOON).until(() -> admin.get(replayed).succeeded());
    assertThat(admin.get("/events/" + eventByMessage.get(messages.get(0))).status()).isEqualTo(404);
  }

  private int listSmokeEvents(Map<String, String> eventByMessage) {
    JsonObject listed = run("dead-letters", "list", "--function", "store-event", "--json").json();
    for (JsonElement letter : listed.getAsJsonArray("deadLetters")) {
      if (text(letter, "data").contains("smoke_test")) {
        eventByMessage.put(text(letter, "messageId"), text(Json.parse(text(letter, "data")), "id"));
      }
    }
    return eventByMessage.size();
  }

  private List<Object> whatOthersCanSee() throws SQLException {
    return List.of(
        count("resumes"),
        count("candidates"),
        count("tokens"),
        count("credit_packs WHERE remaining > 0"),
        admin.get("/alerts/runs").ok(),
        stack.mails().size());
  }

  private int count(String rows) throws SQLException {
    try (Connection database = DriverManager.getConnection(stack.jdbcUrl());
        ResultSet result =
            database.createStatement().executeQuery("SELECT count(*) FROM " + rows)) {
      result.next();
      return result.getInt(1);
    }
  }

  private static String rigger(String name, Map<String, String> meta) {
    return """
    {"basics":{"name":"%s Exampleton","label":"Rigging"},"work":[{"startDate":"2024-09-31"}],\
    "meta":%s}"""
        .formatted(name, Json.write(meta));
  }

  private Api board() {
    return admin.as(stack.boardKey("career"));
  }

  private Ran run(Object... arguments) {
    return Ran.command(
        Stream.concat(Stream.of(arguments), Stream.of("--stack", stackFile)).toArray());
  }
}
