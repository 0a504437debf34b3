package dev.talentwire.stack;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Google's Pub/Sub and Firestore emulators, run straight from the Cloud SDK's jars. */
public final class Emulators {
  private static final String SDK_VARIABLE = "TALENTWIRE_CLOUD_SDK";
  private static final List<String> JVM_FLAGS =
      List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Xmx1g");

  private final Path pubsubJar;
  private final Path firestoreJar;

  private Emulators(Path pubsubJar, Path firestoreJar) {
    this.pubsubJar = pubsubJar;
    this.firestoreJar = firestoreJar;
  }

  /** Whether this machine has both. */
  public static boolean installed() {
    return find(System.getenv()).isPresent();
  }

  static Emulators require(Map<String, String> environment) {
    return find(environment)
        .orElseThrow(
            () ->
                new StackFailure(
                    """
                    Google's emulators are not installed. Install the Google Cloud CLI, then run:
                      gcloud components install pubsub-emulator cloud-firestore-emulator
                    With apt or dnf, the packages are google-cloud-cli-pubsub-emulator and
                    google-cloud-cli-firestore-emulator. If gcloud is not on PATH, set %s
                    to the folder that holds its bin and platform folders."""
                        .formatted(SDK_VARIABLE)));
  }

  Service pubsub(int port, DataFolder folder) {
    return new Emulator("pubsub-emulator", port, folder, "-jar", pubsubJar.toString());
  }

  Service firestore(int port, DataFolder folder) {
    String main = "com.google.cloud.datastore.emulator.firestore.CloudFirestore";
    return new Emulator("firestore-emulator", port, folder, "-cp", firestoreJar.toString(), main);
  }

  private static Optional<Emulators> find(Map<String, String> environment) {
    Optional<Path> sdk =
        Optional.ofNullable(environment.get(SDK_VARIABLE))
            .map(Path::of)
            .or(() -> sdkOnPath(environment.getOrDefault("PATH", "")));
    if (sdk.isEmpty()) {
      return Optional.empty();
    }
    Path platform = sdk.get().resolve("platform");
    Path firestore = platform.resolve("cloud-firestore-emulator/cloud-firestore-emulator.jar");
    return Stream.ofNullable(platform.resolve("pubsub-emulator/lib").toFile().listFiles())
        .flatMap(Arrays::stream)
        .filter(jar -> jar.getName().endsWith("-all.jar") && Files.exists(firestore))
        .findFirst()
        .map(jar -> new Emulators(jar.toPath(), firestore));
  }

  /** Never runs gcloud, which would look for credentials and for updates. */
  private static Optional<Path> sdkOnPath(String path) {
    for (String folder : path.split(File.pathSeparator, -1)) {
      Path gcloud = Path.of(folder, "gcloud");
      if (Files.isRegularFile(gcloud)) {
        try {
          return Optional.of(gcloud.toRealPath().resolveSibling("..").normalize());
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
    }
    return Optional.empty();
  }

  private static final class Emulator implements Service {
    private final String name;
    private final int port;
    private final Path log;
    private final List<String> arguments = new ArrayList<>(JVM_FLAGS);
    private @Nullable Child child;

    Emulator(String name, int port, DataFolder folder, String... program) {
      this.name = name;
      this.port = port;
      log = folder.log(name);
      arguments.addAll(List.of(program));
      arguments.addAll(List.of("--host=" + Loopback.HOST, "--port=" + port));
    }

    @Override
    public synchronized void start() {
      if (child == null) {
        var started = new Child(arguments, Map.of("NO_GCE_CHECK", "true"), log);
        child = started;
        Wait.until(
            name,
            () -> {
              started.requireAlive(name);
              return listens();
            });
      }
    }

    @Override
    public synchronized void stop() {
      if (child != null) {
        child.close();
        child = null;
      }
    }

    private boolean listens() {
      try (var socket = new Socket()) {
        socket.connect(Loopback.address(port));
        return true;
      } catch (IOException notYet) {
        return false;
      }
    }
  }
}
