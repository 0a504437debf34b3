package dev.talentwire.cli;

import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Option;

/** Which board a command acts as. */
public final class BoardChoice {
  @Option(
      names = "--board",
      paramLabel = "NAME",
      order = 83,
      description = "The board, by its name in the stack file.")
  public Optional<String> name = Optional.empty();

  @Option(
      names = "--board-key",
      paramLabel = "KEY",
      order = 84,
      description = "The board's key for --url (or set TALENTWIRE_BOARD_KEY).")
  Optional<String> key = Optional.empty();

  /** The API as the board. With an address and no board key, {@code --key} is taken for one. */
  public Api api(Target target) {
    Optional<StackFile> file = target.file();
    if (file.isEmpty()) {
      if (name.isPresent()) {
        throw Failure.ofInput("--board needs a stack file. With --url, give --board-key.");
      }
      return key.or(() -> target.key.isPresent() ? key : Target.environment("TALENTWIRE_BOARD_KEY"))
          .map(given -> target.at(StackFile.key("--board-key", given)))
          .orElseGet(target::admin);
    }
    if (key.isPresent()) {
      throw Failure.ofInput("--board-key needs --url. With a stack file, give --board.");
    }
    Map<String, String> keys = file.get().boardKeys();
    return name.or(() -> keys.keySet().stream().findFirst().filter(only -> keys.size() == 1))
        .map(keys::get)
        .map(file.get().admin()::as)
        .orElseThrow(() -> Failure.ofInput("--board must be one of " + keys.keySet() + "."));
  }
}
