package dev.talentwire.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.gson.JsonObject;
import dev.talentwire.cli.Api;
import dev.talentwire.cli.TerminalText;
import dev.talentwire.runtime.Json;
import dev.talentwire.stack.Installation;
import dev.talentwire.stack.Wiring;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UpTest {
  private static final Pattern CURL =
      Pattern.compile("curl '(\\S+)' -H 'Authorization: Bearer (\\w+)'(?: -H '[^']+' -d '(.+)')?");

  @TempDir Path scratch;

  @Test
  void servesSurvivesADeadFunctionKeepsItsDataAndLeavesNoProcess() throws Exception {
    JsonObject first;
    try (Launched up = new Launched(scratch, "up", "--port", "0").ready()) {
      first = stackFile();
      assertThat(up.survivors()).filteredOn(line -> line.contains("/postgres -D ")).hasSize(2);
      assertThat(List.of("stack.json", "secret", "env/send-alert.env"))
          .allSatisfy(
              file ->
                  assertThat(Files.getPosixFilePermissions(data(file)))
                      .isEqualTo(PosixFilePermissions.fromString("rw-------")));
      assertThat(sampleRecruiter(up).get("/candidates/unlocked").ok().get("total").getAsInt())
          .isEqualTo(3);
      assertThat(up.output())
          .containsPattern(
              "back office as Sam Staff.*\\R +http\\S+/console/staff\\S*#/sign-in/twl_");
      fillsTheStaffsCharts();
      assertThat(replayPrintedCommands(up)).containsExactly(201, 200, 200, 202);
      await()
          .atMost(Launched.SOON)
          .until(() -> data("mail").toFile().list((in, name) -> name.endsWith(".eml")).length == 4);
      refusesASecondStack(Integer.toString(board().url("/").getPort()));
      startsAKilledFunctionAgain(up);
      await().atMost(Launched.SOON).until(() -> storedEvents() == 1);
      assertThat(board().get("/resumes/sample-1").status()).isEqualTo(200);

      up.handle().destroy();

      up.exitCode();
      assertThat(up.survivors()).isEmpty();
    }

    try (Launched again =
        new Launched(
                scratch,
                upWithOnly("EVENT_DAYS=730", "migrate-database", "read-events", "ingest-resume"))
            .ready()) {
      assertThat(stackFile().get("adminKey")).isEqualTo(first.get("adminKey"));
      assertThat(stackFile().get("bounceKey")).isNotNull().isEqualTo(first.get("bounceKey"));
      assertThat(stackFile().get("boardKeys")).isEqualTo(first.get("boardKeys"));
      assertThat(storedEvents()).isEqualTo(1);
      assertThat(board().get("/resumes/sample-1").status()).isEqualTo(200);
      assertThat(again.survivors()).isNotEmpty();

      again.handle().destroyForcibly();

      await().atMost(Launched.SOON).untilAsserted(() -> assertThat(again.survivors()).isEmpty());
    }
  }

  @Test
  void aFunctionThatCannotStartSaysWhyAndLeavesNoProcess() throws Exception {
    try (var up =
        new Launched(
            scratch,
            upWithOnly("EVENT_DAYS=soon", "migrate-database", "store-event", "track-event"))) {
      assertThat(up.exitCode()).isEqualTo(1);
      assertThat(up.output())
          .contains("store-event did not start. The setting EVENT_DAYS is wrong");
      assertThat(up.survivors()).isEmpty();
      assertThat(data("stack.json")).doesNotExist();
    }
  }

  /**
   * The arguments of an empty stack with one setting replaced, and no other functions than these.
   */
  private static String[] upWithOnly(String setting, String... functions) {
    return Stream.concat(
            Stream.of("up", "--port", "0", "--empty", "--set", setting),
            Wiring.read(Installation.current().wiring(), Map.of()).functions().stream()
                .map(Wiring.Wired::name)
                .filter(name -> !List.of(functions).contains(name))
                .map(name -> "--without=" + name))
        .toArray(String[]::new);
  }

  private void fillsTheStaffsCharts() throws IOException {
    Api admin = board().patient(System.out::println).as(TerminalText.text(stackFile(), "adminKey"));
    BiFunction<String, String, Long> daysWith =
        (path, figure) ->
            admin.get(path).ok().getAsJsonArray("days").asList().stream()
                .filter(day -> !TerminalText.text(day, figure).equals("0"))
                .count();
    assertThat(daysWith.apply("/credits/totals", "granted")).isGreaterThan(2);
    assertThat(daysWith.apply("/credits/totals", "spent")).isGreaterThan(20);
    assertThat(daysWith.apply("/alerts/outcomes", "sent")).isGreaterThan(5);
    assertThat(admin.get("/credits/audit").ok().getAsJsonArray("differences")).isEmpty();
    String month =
        "/events/count?type=job&by=day&from=" + LocalDate.now(ZoneOffset.UTC).minusDays(29);
    await().atMost(Launched.SOON).until(() -> daysWith.apply(month, "count") > 28);
  }

  private void refusesASecondStack(String port) throws IOException {
    try (var sameFolder = new Launched(scratch, "up", "--port", "0");
        var samePort = new Launched(scratch, "up", "--port", port, "--data", "other")) {
      assertThat(sameFolder.exitCode()).isEqualTo(1);
      assertThat(sameFolder.output()).contains("Another stack is running").doesNotContain("\tat ");
      assertThat(samePort.exitCode()).isEqualTo(1);
      assertThat(samePort.output()).contains("Port " + port + " is taken").doesNotContain("\tat ");
    }
  }

  private void startsAKilledFunctionAgain(Launched up) throws IOException {
    ProcessHandle tracker =
        up.handle()
            .children()
            .filter(child -> child.info().commandLine().orElse("").contains("TrackEventFunction"))
            .findFirst()
            .orElseThrow();

    tracker.destroyForcibly();
    tracker.onExit().join();

    await().atMost(Launched.SOON).until(() -> board().get("/track/health").succeeded());
    assertThat(up.output()).contains("track-event ended with status 137");
  }

  private static List<Integer> replayPrintedCommands(Launched up) throws IOException {
    return CURL.matcher(up.output())
        .results()
        .map(
            curl -> {
              var api = new Api(URI.create(curl.group(1)), curl.group(2));
              return curl.group(3) == null
                  ? api.get(curl.group(1))
                  : api.post(curl.group(1), Json.parse(curl.group(3)));
            })
        .map(Api.Answer::status)
        .toList();
  }

  private Api sampleRecruiter(Launched up) throws IOException {
    return board()
        .as(
            CURL.matcher(up.output())
                .results()
                .filter(curl -> curl.group(1).endsWith("/candidates/search"))
                .findFirst()
                .orElseThrow()
                .group(2));
  }

  private int storedEvents() throws IOException {
    return board()
        .patient(System.out::println)
        .get("/events?type=job&entity=j-1")
        .ok()
        .getAsJsonArray("events")
        .size();
  }

  private Api board() throws IOException {
    return new Api(
        URI.create(TerminalText.text(stackFile(), "url")),
        TerminalText.text(stackFile(), "boardKeys", "career"));
  }

  private JsonObject stackFile() throws IOException {
    return Json.parse(Files.readString(data("stack.json"))).getAsJsonObject();
  }

  private Path data(String file) {
    return scratch.resolve(".talentwire").resolve(file);
  }
}
