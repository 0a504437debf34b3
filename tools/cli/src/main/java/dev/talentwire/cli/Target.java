package dev.talentwire.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which Talentwire a command calls. An address and its keys always come from the same side. */
public final class Target {
  private static final Path LOCAL = Path.of(".talentwire", "stack.json");

  @Option(
      names = "--stack",
      paramLabel = "FILE",
      order = 80,
      description =
          "A stack.json, or Terraform's output stack; - is standard input"
              + " (.talentwire/stack.json).")
  Optional<Path> stack = Optional.empty();

  @Option(
      names = "--url",
      paramLabel = "URL",
      order = 81,
      description = "The address, in place of --stack (or set TALENTWIRE_URL).")
  Optional<String> url = Optional.empty();

  @Option(
      names = "--key",
      paramLabel = "KEY",
      order = 82,
      description = "The key for --url (or set TALENTWIRE_KEY).")
  Optional<String> key = Optional.empty();

  private @Nullable StackFile read;

  /** The API as the admin, or as whoever {@code --key} belongs to. */
  public Api admin() {
    return file().map(StackFile::admin).orElseGet(() -> at(key()));
  }

  /** The API at {@code --url}, with a key that the user gave. */
  Api at(String givenKey) {
    return new Api(StackFile.address("--url", url().orElseThrow()), givenKey);
  }

  /** The stack file, unless the target is an address. */
  public Optional<StackFile> file() {
    if (stack.isPresent() && (url.isPresent() || key.isPresent())) {
      throw Failure.ofInput("Give either --stack, or --url and --key.");
    }
    if (stack.isEmpty() && url().isPresent()) {
      return Optional.empty();
    }
    if (key.isPresent()) {
      throw Failure.ofInput("--key needs --url, or TALENTWIRE_URL.");
    }
    if (read == null) {
      read = StackFile.read(stack.orElse(LOCAL));
    }
    return Optional.of(read);
  }

  static Optional<String> environment(String name) {
    return Optional.ofNullable(System.getenv(name)).filter(value -> !value.isBlank());
  }

  private Optional<String> url() {
    return url.or(() -> environment("TALENTWIRE_URL"));
  }

  private String key() {
    return StackFile.key(
        "--key",
        key.or(() -> environment("TALENTWIRE_KEY"))
            .orElseThrow(() -> Failure.ofInput("--url needs --key, or TALENTWIRE_KEY.")));
  }
}
