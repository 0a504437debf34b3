package dev.talentwire.stack;

import java.nio.file.Files;
import java.nio.file.Path;

/** Where the built functions, the invoker and the wiring file lie: in a clone, or a release. */
public record Installation(Path root) {
  /** The installation that the launcher, or the build, names in {@code talentwire.home}. */
  public static Installation current() {
    return new Installation(Path.of(System.getProperty("talentwire.home", "")).toAbsolutePath());
  }

  /** The file that lists every function, topic and schedule. */
  public Path wiring() {
    return root.resolve("terraform/wiring.json");
  }

  /** The price list that is shipped. */
  public Path prices() {
    return root.resolve("terraform/prices.json");
  }

  /** The functions' own jars, and under {@code libs/} one copy of every library. */
  public Path lib() {
    boolean isRelease = Files.exists(root.resolve("lib/talentwire.jar"));
    return root.resolve(isRelease ? "lib" : "target/lib");
  }

  /** A function's own jar, whose manifest names its libraries. */
  public Path jar(String function) {
    return lib().resolve(function + ".jar");
  }

  /** Where Terraform looks for the {@link FunctionZips}. */
  public Path zips() {
    return lib().resolveSibling("zips");
  }

  /** The invoker that Google's buildpack uses. */
  public Path invoker() {
    return lib().resolve("java-function-invoker.jar");
  }
}
