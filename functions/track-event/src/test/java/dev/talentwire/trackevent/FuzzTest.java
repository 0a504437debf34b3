package dev.talentwire.trackevent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.runtime.Caller;
import dev.talentwire.testing.FuzzTarget;
import dev.talentwire.testing.Fuzzer;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class FuzzTest {
  @Test
  void noEventCrashesOrStallsTheIntake() throws Exception {
    assertThat(Fuzzer.run("track-event", Events.class)).isPositive();
  }

  static final class Events implements FuzzTarget {
    private final EventType type = new EventType("job", "events-job", "jobId");
    private final Caller.Board board = new Caller.Board("career", Set.of("web"));

    @Override
    public List<String> samples() {
      return List.of(
          """
          {"events":[{"uuid":"req-7","action":"view","jobId":"j-1","date":1700000000000,"source":"web",
           "domainType":"job","page":{"tags":["a",1.5]}}]}
          """,
          """
          {"events":[{"uuid":"req-8","action":"apply","jobId":19,"date":"2023-11-14T22:13:20.5+01:00","source":"web"}]}
          """);
    }

    @Override
    public int maxBytes() {
      return Batch.MAX_BYTES;
    }

    @Override
    public int cases() {
      return 200;
    }

    @Override
    public void parse(String input) {
      Batch.read(
          input, sent -> Event.accept(sent, type, board, Instant.parse("2024-01-01T00:00:00Z")));
    }
  }
}
