package dev.talentwire.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.stack.FunctionProcess;
import dev.talentwire.stack.Loopback;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** What the invoker must not do around a function. */
class InvokerTest {
  private final FunctionProcess tracker = SharedStack.emptied().function("track-event");

  @Test
  void startsNoThreadForEachRequestThoughCloudRunsTimeoutIsSet() throws IOException {
    assertThat(tracker.environment()).containsKey("CLOUD_RUN_TIMEOUT_SECONDS");
    assertThat(tracker.isHealthy()).isTrue();

    // Its threads end at any garbage collection, so this looks for the class that starts them.
    String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
    Process dump =
        new ProcessBuilder(jcmd, Long.toString(tracker.handle().pid()), "VM.class_hierarchy")
            .start();

    assertThat(new String(dump.getInputStream().readAllBytes(), UTF_8))
        .contains("HttpFunctionExecutor")
        .doesNotContain("TimeoutFilter");
  }

  @Test
  void aStrangersUploadIsRefusedBeforeItIsRead() throws IOException {
    try (var socket = new Socket()) {
      socket.connect(Loopback.address(tracker.url().getPort()));
      socket.setSoTimeout(20_000);
      String head =
          """
          POST /track/job HTTP/1.1\r
          Host: localhost\r
          Content-Type: multipart/form-data; boundary=x\r
          Content-Length: 5000000\r
          \r
          --x\r
          """;
      socket.getOutputStream().write(head.getBytes(UTF_8));

      var answer = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
      assertThat(answer.readLine()).contains(" 401 ");
    }
  }
}
