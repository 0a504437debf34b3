package dev.talentwire.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.talentwire.stack.Installation;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** One run of the launcher, from a copy with no pom beside it, so that it never builds. */
final class Launched implements AutoCloseable {
  static final Duration SOON = Duration.ofMinutes(4);

  private final Path output;
  private final Process process;
  private final Set<ProcessHandle> family = new HashSet<>();

  Launched(Path scratch, String... arguments) throws IOException {
    this(scratch, Map.of(), arguments);
  }

  Launched(Path scratch, Map<String, String> environment, String... arguments) throws IOException {
    Path built = Installation.current().root();
    Path home = Files.createTempDirectory(scratch, "home with spaces ");
    for (String folder : List.of("target", "terraform")) {
      Files.createSymbolicLink(home.resolve(folder), built.resolve(folder));
    }
    Path launcher = home.resolve("talentwire");
    Files.copy(built.resolve("talentwire"), launcher, StandardCopyOption.COPY_ATTRIBUTES);
    output = home.resolve("output");
    var builder = new ProcessBuilder(launcher.toString());
    builder.command().addAll(List.of(arguments));
    builder.environment().keySet().removeIf(name -> name.startsWith("TALENTWIRE_"));
    builder.environment().putAll(environment);
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().put("LC_ALL", "C");
    // A function that inherited this could not reach its database.
    builder.environment().put("DATABASE_USER", "from-the-shell");
    process =
        builder
            .directory(scratch.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
  }

  /** Gives the command the whole of its standard input. */
  void type(String input) throws IOException {
    try (OutputStream in = process.getOutputStream()) {
      in.write(input.getBytes(UTF_8));
    }
  }

  ProcessHandle handle() {
    return process.toHandle();
  }

  String output() throws IOException {
    return new String(Files.readAllBytes(output), UTF_8);
  }

  Launched ready() throws IOException {
    await().atMost(SOON).until(() -> !watch() || output().contains("/alerts/runs"));
    assertThat(output()).contains("Talentwire is ready");
    return this;
  }

  int exitCode() {
    await().atMost(SOON).until(() -> !watch());
    return process.exitValue();
  }

  /** The command lines of what this run started and is still there, the detached servers too. */
  List<String> survivors() {
    return family.stream()
        .filter(ProcessHandle::isAlive)
        .flatMap(each -> each.info().commandLine().stream())
        .toList();
  }

  @Override
  public void close() {
    watch();
    process.destroy();
    exitCode();
  }

  private boolean watch() {
    process.descendants().forEach(family::add);
    // Each PostgreSQL's watcher has the server's pid file as its last argument.
    family.addAll(
        family.stream()
            .flatMap(each -> each.info().arguments().stream().flatMap(Arrays::stream))
            .filter(argument -> argument.endsWith("/postmaster.pid"))
            .flatMap(file -> server(Path.of(file)).stream())
            .toList());
    return process.isAlive();
  }

  private static Optional<ProcessHandle> server(Path pidFile) {
    try {
      return Files.readString(pidFile)
          .lines()
          .findFirst()
          .map(Long::valueOf)
          .flatMap(ProcessHandle::of);
    } catch (IOException notYet) {
      return Optional.empty();
    }
  }
}
