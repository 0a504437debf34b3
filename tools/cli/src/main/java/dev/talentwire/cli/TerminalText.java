package dev.talentwire.cli;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;

/** Turns what the API answers into words for a terminal. */
public final class TerminalText {
  private TerminalText() {}

  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** Text that a résumé holds must not steer the terminal. */
  public static String printable(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Cf}]", " ");
  }

  /** The text at a path of member names, or a dash if there is none. */
  public static String text(JsonElement from, String... path) {
    JsonElement at = from;
    for (String member : path) {
      at = at instanceof JsonObject object ? object.get(member) : null;
    }
    return at instanceof JsonPrimitive value && !value.getAsString().isBlank()
        ? value.getAsString()
        : "-";
  }
}
