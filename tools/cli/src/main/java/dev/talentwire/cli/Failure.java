package dev.talentwire.cli;

/** Why a command cannot go on, in words for the user. */
public final class Failure extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final Exit exit;

  public Failure(String message) {
    this(Exit.FAILED, message);
  }

  public Failure(Exit exit, String message) {
    super(message);
    this.exit = exit;
  }

  /** A failure that other arguments would avoid. */
  public static Failure ofInput(String message) {
    return new Failure(Exit.WRONG_INPUT, message);
  }

  Exit exit() {
    return exit;
  }
}
