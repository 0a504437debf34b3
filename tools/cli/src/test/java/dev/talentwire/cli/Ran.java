package dev.talentwire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.talentwire.runtime.Json;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;

/** What one command did, run inside the test's own process. */
public record Ran(int exitCode, String out, String err) {
  public static Ran command(Object... arguments) {
    var out = new StringWriter();
    var err = new StringWriter();
    int exitCode =
        Talentwire.commandLine()
            .setOut(new PrintWriter(out))
            .setErr(new PrintWriter(err))
            .execute(Stream.of(arguments).map(Object::toString).toArray(String[]::new));
    return new Ran(exitCode, out.toString(), err.toString());
  }

  public Ran exiting(int expected) {
    assertThat(exitCode).as("%s%s", out, err).isEqualTo(expected);
    assertThat(err).doesNotContain("\tat ", "Exception");
    return this;
  }

  /** The output of a command that worked. */
  public String value() {
    return exiting(0).out.strip();
  }

  public JsonObject json() {
    return Json.parse(out).getAsJsonObject();
  }
}
