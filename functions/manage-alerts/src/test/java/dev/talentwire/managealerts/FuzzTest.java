package dev.talentwire.managealerts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.testing.FuzzTarget;
import dev.talentwire.testing.Fuzzer;
import java.util.List;
import org.junit.jupiter.api.Test;

class FuzzTest {
  @Test
  void noReportCrashesOrStallsTheWebhook() throws Exception {
    assertThat(Fuzzer.run("manage-alerts", Reports.class)).isPositive();
  }

  static final class Reports implements FuzzTarget {
    @Override
    public List<String> samples() {
      return List.of(
          """
          [{"event":"bounce","type":"bounce","email":"Ann <ann@bücher.example>"},{"Type":"HardBounce","Email":"a@x.example"}]
          """,
          """
          {"event-data":{"event":"failed","severity":"permanent","recipient":"a@x.example","delivery-status":{"enhanced-code":"5.1.1"}}}
          """,
          """
          {"Type":"Notification","Message":"{\\"complaint\\":{\\"complainedRecipients\\":[{\\"emailAddress\\":\\"a@x.example\\"}]}}"}
          """);
    }

    @Override
    public int maxBytes() {
      return BounceWebhook.MAX_BYTES;
    }

    @Override
    public int cases() {
      return 100;
    }

    @Override
    public void parse(String input) {
      for (Relay relay : Relay.values()) {
        relay.bouncesIn(input);
      }
    }
  }
}
