package dev.talentwire.testing;

import dev.talentwire.runtime.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Feeds a parser mutated input in a JVM with a function's deployed flags. The system properties
 * {@code fuzz.seed} and {@code fuzz.seconds} choose other cases, and more.
 */
public final class Fuzzer {
  private static final int SHOWN_CHARS = 600;
  private static final int SHOWN_LINES = 25;

  private Fuzzer() {}

  /** Gives the number of cases tried, or fails with the seed, the input and what went wrong. */
  public static long run(String function, Class<? extends FuzzTarget> target) throws Exception {
    long seed = Long.getLong("fuzz.seed", 1);
    Path folder = Files.createDirectories(Path.of("target", "fuzz", target.getSimpleName()));
    Path progress = folder.resolve("case.txt");
    Path output = folder.resolve("output.txt");
    Files.deleteIfExists(progress);

    var command = new ArrayList<String>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(Wired.jvmFlags(function));
    command.add("-Dtalentwire.home=" + System.getProperty("talentwire.home"));
    command.addAll(
        List.of(
            FuzzProcess.class.getName(),
            target.getName(),
            Long.toString(seed),
            Long.getLong("fuzz.seconds", 0).toString(),
            progress.toString()));
    var builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
    Process process = builder.redirectOutput(output.toFile()).start();
    try {
      if (process.waitFor() == 0) {
        return lastCase(progress) + 1;
      }
    } finally {
      process.destroyForcibly();
    }
    String cause =
        String.join("\n", Files.readAllLines(output).stream().limit(SHOWN_LINES).toList());
    if (!Files.exists(progress)) {
      throw new AssertionError(target.getSimpleName() + " fails on its own samples:\n" + cause);
    }
    long number = lastCase(progress);
    String input = new Mutations(FuzzProcess.make(target), seed, number).input();
    Path kept = Files.writeString(folder.resolve("input.txt"), input).toAbsolutePath();
    throw new AssertionError(
        "%s failed on case %d of -Dfuzz.seed=%d:%n%s%nThe input, whole in %s:%n%s"
            .formatted(target.getSimpleName(), number, seed, cause, kept, shown(input)));
  }

  private static long lastCase(Path progress) throws IOException {
    return Long.parseLong(Files.readString(progress));
  }

  private static String shown(String input) {
    return Json.write(
        input.length() <= 2 * SHOWN_CHARS
            ? input
            : input.substring(0, SHOWN_CHARS)
                + " … "
                + input.substring(input.length() - SHOWN_CHARS));
  }
}
