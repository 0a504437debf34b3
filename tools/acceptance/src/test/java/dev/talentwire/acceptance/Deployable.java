package dev.talentwire.acceptance;

import com.google.cloud.functions.HttpFunction;
import com.google.gson.Gson;
import com.google.gson.reflect.TypeToken;
import dev.talentwire.stack.FunctionZips;
import dev.talentwire.stack.Installation;
import dev.talentwire.stack.Wiring;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A function's zip with the environment that Terraform gives it, and a closed loopback port for
 * Pub/Sub, to which track-event connects as it starts. The rest of that environment leads to
 * Google, so nothing but a constructor or a health check may run in it.
 */
record Deployable(Wiring.Wired wired, Map<String, String> environment) {
  private static final Installation HOME = Installation.current();

  static List<Deployable> all() throws IOException {
    Map<String, Map<String, String>> environments =
        new Gson()
            .fromJson(
                Files.readString(HOME.root().resolve("terraform/tests/environments.json")),
                new TypeToken<Map<String, Map<String, String>>>() {});
    environments
        .values()
        .forEach(variables -> variables.put("PUBSUB_EMULATOR_HOST", "127.0.0.1:1"));
    return Wiring.read(HOME.wiring(), Map.of()).functions().stream()
        .map(wired -> new Deployable(wired, Map.copyOf(environments.get(wired.name()))))
        .toList();
  }

  /** The paths of its libraries in its zip. */
  List<String> libraries() throws IOException {
    return new FunctionZips(HOME).libraries(wired.name());
  }

  /** Assembles its zip in a folder. */
  Path zip(Path folder) throws IOException {
    Path zip = folder.resolve(wired.name() + ".zip");
    new FunctionZips(HOME).write(wired.name(), zip);
    return zip;
  }

  /** Unpacks the zip into an empty folder, and gives the function's own jar. */
  Path unpack(Path folder) throws IOException {
    try (FileSystem zip = FileSystems.newFileSystem(zip(folder));
        Stream<Path> entries = Files.walk(zip.getPath("/"))) {
      for (Path entry : entries.filter(Files::isRegularFile).toList()) {
        Path file = folder.resolve(entry.toString().substring(1));
        Files.createDirectories(file.getParent());
        Files.copy(entry, file);
      }
    }
    return folder.resolve("function.jar");
  }

  /** A loader that sees what the invoker's does: the JDK, the Functions API and the zip. */
  static URLClassLoader load(Path functionJar) throws IOException {
    URL api = HttpFunction.class.getProtectionDomain().getCodeSource().getLocation();
    return new URLClassLoader(
        new URL[] {api, functionJar.toUri().toURL()}, ClassLoader.getPlatformClassLoader());
  }

  /** The same, straight from the build's jars. */
  URLClassLoader load() throws IOException {
    return load(HOME.jar(wired.name()));
  }

  @Override
  public String toString() {
    return wired.name();
  }
}
