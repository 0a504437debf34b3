package dev.talentwire.cli.smoke;

import dev.talentwire.cli.Failure;
import dev.talentwire.cli.Output;
import dev.talentwire.cli.Talentwire;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs and reports a smoke test's steps. What is to be undone is undone however the test ends. */
final class Steps {
  private final Output output;
  private final List<Outcome> outcomes = new ArrayList<>();
  private final Deque<Runnable> undoing = new ArrayDeque<>();
  private boolean ended;

  private record Outcome(String step, boolean ok, @Nullable String detail) {}

  Steps(Output output) {
    this.output = output;
  }

  static void expect(boolean holds, String otherwise) {
    if (!holds) {
      throw new Failure(otherwise);
    }
  }

  /** Runs the test, then undoes it. A failure of either names its step. */
  void run(Runnable test) {
    var onSignal = new Thread(this::undo);
    Runtime.getRuntime().addShutdownHook(onSignal);
    try {
      test.run();
    } catch (Failure failure) {
      if (failed().isEmpty()) {
        throw failure;
      }
    } finally {
      undo();
      Runtime.getRuntime().removeShutdownHook(onSignal);
    }
    output.data(Map.of("ok", failed().isEmpty(), "steps", outcomes));
    if (!failed().isEmpty()) {
      throw new Failure("The smoke test failed at: " + String.join("; ", failed()) + ".");
    }
    output.say("Every step worked.");
  }

  /** One step, which gives what later ones need. Undoing waits for it, and then no other starts. */
  synchronized <T> T get(String name, Supplier<T> step) {
    expect(!ended, "The smoke test was stopped.");
    return attempt(name, step);
  }

  void step(String name, Runnable step) {
    get(name, done(step));
  }

  /** Name it before the step that it undoes, since a call with no answer may still have worked. */
  synchronized void finallyDo(String name, Runnable step) {
    undoing.push(() -> attempt(name, done(step)));
  }

  private synchronized void undo() {
    ended = true;
    while (!undoing.isEmpty()) {
      try {
        undoing.pop().run();
      } catch (Failure reported) {
        output.notice("The next smoke test that gets this far clears what is left.");
      }
    }
  }

  private <T> T attempt(String name, Supplier<T> step) {
    try {
      T result = step.get();
      outcomes.add(new Outcome(name, true, null));
      output.say("ok      %s", name);
      return result;
    } catch (RuntimeException e) {
      String detail = Talentwire.explain(e);
      outcomes.add(new Outcome(name, false, detail));
      output.say("FAILED  %s: %s", name, detail);
      throw new Failure(detail);
    }
  }

  private List<String> failed() {
    return outcomes.stream().filter(outcome -> !outcome.ok()).map(Outcome::step).toList();
  }

  private static Supplier<Boolean> done(Runnable step) {
    return () -> {
      step.run();
      return true;
    };
  }
}
