package dev.talentwire.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.talentwire.cli.Api;
import dev.talentwire.stack.Installation;
import dev.talentwire.stack.Stack;
import dev.talentwire.stack.Stack.Dependency;
import dev.talentwire.stack.StackOptions;
import dev.talentwire.stack.Wiring;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class DependenciesTest {
  private static final Set<String> NEEDED =
      Set.of("track-event", "store-event", "read-events", "manage-accounts", "migrate-database");

  @Test
  void eachCanBeStoppedAloneAndStartedAgain() {
    var options = new StackOptions();
    Wiring.read(Installation.current().wiring(), Map.of()).functions().stream()
        .map(Wiring.Wired::name)
        .filter(name -> !NEEDED.contains(name))
        .forEach(options::without);
    try (Stack stack = Stack.start(options)) {
      var admin = new Api(stack.url(), stack.adminKey());
      Api board = admin.as(stack.boardKey("career"));
      Map<String, Object> event =
          Map.of(
              "uuid", "1", "action", "view", "jobId", "j", "source", "web", "date", Instant.now());
      Map<String, Object> account = Map.of("name", "Example", "domains", List.of("a.example"));
      Map<Dependency, Supplier<Api.Answer>> callThatNeeds =
          Map.of(
              Dependency.POSTGRES, () -> admin.post("/accounts", account),
              Dependency.PUBSUB, () -> board.post("/track/job", event),
              Dependency.FIRESTORE, () -> board.get("/events?type=job&entity=j"));

      for (Dependency stopped : callThatNeeds.keySet()) {
        await()
            .atMost(Launched.SOON)
            .until(() -> callThatNeeds.values().stream().allMatch(call -> call.get().succeeded()));
        stack.service(stopped).stop();
        callThatNeeds.forEach(
            (needed, call) ->
                assertThat(call.get().status() == 503)
                    .as("%s is down", needed)
                    .isEqualTo(needed == stopped));
        stack.service(stopped).start();
        await().atMost(Launched.SOON).until(() -> callThatNeeds.get(stopped).get().succeeded());
      }

      var later = new HashMap<>(event);
      later.put("uuid", "2");
      board.post("/track/job", later).ok();
      await()
          .atMost(Launched.SOON)
          .until(
              () ->
                  callThatNeeds.get(Dependency.FIRESTORE).get().ok().getAsJsonArray("events").size()
                      == 2);
    }
  }
}
