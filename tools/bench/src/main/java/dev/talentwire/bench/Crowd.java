package dev.talentwire.bench;

import dev.talentwire.stack.Http;
import dev.talentwire.stack.StackFailure;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** As many callers at once as a function admits. One who is told to come again does. */
record Crowd(Lab lab, String function, String credential) {
  void get(String target, int rounds) {
    send("GET", target, 200, rounds, number -> "");
  }

  void post(String target, int status, int rounds, IntFunction<String> bodies) {
    send("POST", target, status, rounds, bodies);
  }

  int size() {
    return lab.stack.wiring().function(function).concurrency();
  }

  /** Each request has a number of its own, from 0. Any other status stops the benchmark. */
  private void send(
      String method, String target, int status, int rounds, IntFunction<String> bodies) {
    var http = new Http(lab.url(function, "/"), credential);
    IntStream.range(0, size())
        .mapToObj(
            caller ->
                CompletableFuture.runAsync(
                    () -> {
                      for (int round = 0; round < rounds; round++) {
                        String body = bodies.apply(round * size() + caller);
                        require(status, target, http.send(method, target, body));
                      }
                    },
                    task -> new Thread(task, "crowd").start()))
        .toList()
        .forEach(CompletableFuture::join);
  }

  private static void require(int status, String target, Http.Answer answer) {
    if (answer.status() != status) {
      throw new StackFailure(target + " answered " + answer.status() + ": " + answer.body());
    }
  }
}
