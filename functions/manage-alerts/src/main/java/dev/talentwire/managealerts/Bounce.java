package dev.talentwire.managealerts;

import dev.talentwire.runtime.Forms;
import java.util.stream.Stream;

/** A relay's report that an address must get no more mail. */
record Bounce(String address, Kind kind) {
  enum Kind {
    HARD,
    COMPLAINT
  }

  /** Takes {@code ann@example.com} or {@code Ann <ann@example.com>}. Any other text gives none. */
  static Stream<Bounce> of(String recipient, Kind kind) {
    String text = recipient.strip();
    String address =
        text.endsWith(">") ? text.substring(text.lastIndexOf('<') + 1, text.length() - 1) : text;
    return Forms.email(address).map(email -> new Bounce(email, kind)).stream();
  }

  /** Our own words, because a server's can quote the mail or other addresses. */
  String reason() {
    return switch (kind) {
      case HARD -> "The mail relay reported a hard bounce.";
      case COMPLAINT -> "The recipient reported a mail as spam.";
    };
  }
}
