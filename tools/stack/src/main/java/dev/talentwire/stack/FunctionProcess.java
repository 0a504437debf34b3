package dev.talentwire.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One function's jar, running under the invoker. If it dies, it is started again. */
public final class FunctionProcess implements Service {
  private static final Duration RESTART_PAUSE = Duration.ofSeconds(1);
  private static final Duration HEALTH_DEADLINE = Duration.ofSeconds(10);
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  private final Wiring.Wired wired;
  private final int port;
  private final Map<String, String> environment;
  private final DataFolder folder;
  private final StackOptions options;
  private @Nullable Child child;
  private boolean supervised;

  FunctionProcess(
      Wiring.Wired wired,
      int port,
      Map<String, String> environment,
      DataFolder folder,
      StackOptions options) {
    this.wired = wired;
    this.port = port;
    this.environment = Map.copyOf(environment);
    this.folder = folder;
    this.options = options;
  }

  /** The function's own address, behind the front door. */
  public URI url() {
    return Loopback.url(port);
  }

  /** The variables that the function reads. */
  public Map<String, String> environment() {
    return environment;
  }

  /** The latest process, which a restart replaces. */
  public synchronized ProcessHandle handle() {
    return Objects.requireNonNull(child, "The function is stopped.").process().toHandle();
  }

  /** The file that its output goes to. */
  public Path log() {
    return folder.log(wired.name());
  }

  /** Whether it answers its health check now. */
  public boolean isHealthy() {
    URI health = url().resolve(wired.healthPath());
    HttpRequest request = HttpRequest.newBuilder(health).timeout(HEALTH_DEADLINE).build();
    return HTTP.sendAsync(request, HttpResponse.BodyHandlers.discarding())
        .thenApply(response -> response.statusCode() == 200)
        .exceptionally(unreachable -> false)
        .join();
  }

  @Override
  public void start() {
    Child started = launch();
    Wait.until(
        wired.name(),
        () -> {
          started.requireAlive(wired.name());
          return isHealthy();
        });
    supervise(started);
  }

  @Override
  public synchronized void stop() {
    supervised = false;
    if (child != null) {
      child.close();
      child = null;
    }
  }

  /** The first half of a stop, so that many functions can end at once. */
  synchronized void askToEnd() {
    supervised = false;
    if (child != null) {
      child.askToEnd();
    }
  }

  /** The first half of a start, so that many functions can start at once. */
  synchronized Child launch() {
    if (child == null) {
      child = spawn();
    }
    return child;
  }

  /** Writes the variables as a shell file, for running the function from its source. */
  void writeEnvironment() {
    var variables = new TreeMap<>(environment);
    variables.put("FUNCTION_TARGET", wired.entryPoint());
    variables.put("PORT", Integer.toString(port));
    var script = new StringBuilder();
    variables.forEach(
        (name, value) ->
            script.append("export " + name + "='" + value.replace("'", "'\\''") + "'\n"));
    DataFolder.write(
        folder.folder("env").resolve(wired.name() + ".env"), script.toString().getBytes(UTF_8));
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Nobody waits for a restart.
  private synchronized void supervise(Child running) {
    supervised = true;
    var later = CompletableFuture.delayedExecutor(RESTART_PAUSE.toMillis(), TimeUnit.MILLISECONDS);
    running.process().onExit().thenRunAsync(() -> restart(running), later);
  }

  private synchronized void restart(Child dead) {
    if (supervised && dead.equals(child)) {
      options.notices.accept(
          "%s ended with status %d and is being started again. Its log is %s"
              .formatted(wired.name(), dead.process().exitValue(), log()));
      child = spawn();
      supervise(child);
    }
  }

  /** Launches another instance, with some variables replaced. */
  public Instance another(Map<String, String> replaced) {
    return another(replaced, Installation.current().jar(wired.name()), wired.entryPoint());
  }

  /** Launches other code with this function's flags and variables. */
  public Instance another(Map<String, String> replaced, Path jar, String entryPoint) {
    int otherPort = Loopback.freePort();
    return new Instance(otherPort, spawn(replaced, jar, entryPoint, otherPort));
  }

  private Child spawn() {
    return spawn(Map.of(), Installation.current().jar(wired.name()), wired.entryPoint(), port);
  }

  private Child spawn(Map<String, String> replaced, Path jar, String entryPoint, int atPort) {
    var variables = new HashMap<>(environment);
    variables.put("JAVA_TOOL_OPTIONS", wired.jvmFlags());
    variables.putAll(replaced);
    return new Child(
        List.of(
            "-jar",
            Installation.current().invoker().toString(),
            "--classpath",
            jar.toString(),
            "--target",
            entryPoint,
            "--port",
            Integer.toString(atPort)),
        variables,
        log());
  }
}
