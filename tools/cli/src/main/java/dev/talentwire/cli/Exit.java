package dev.talentwire.cli;

/** The exit codes, which scripts depend on. */
public enum Exit {
  DONE(0, "Done."),
  FAILED(1, "Failed, for the reason given."),
  WRONG_INPUT(2, "An argument or a file is wrong."),
  KEY_REFUSED(3, "The key was refused."),
  TRY_AGAIN(4, "Talentwire did not answer, or not in time. Try again."),
  IN_PART(5, "Done in part, as the report says.");

  public final int code;
  final String meaning;

  Exit(int code, String meaning) {
    this.code = code;
    this.meaning = meaning;
  }

  /** What an HTTP status that is no success means to the operator. */
  static Exit ofStatus(int status) {
    return switch (status) {
      case 400, 404, 409, 413, 422 -> WRONG_INPUT;
      case 401, 403 -> KEY_REFUSED;
      case 429, 502, 503, 504 -> TRY_AGAIN;
      default -> FAILED;
    };
  }
}
