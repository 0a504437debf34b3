package dev.talentwire.runtime;

import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A function's configuration. A missing or unreadable setting stops the start and is named. */
public final class Settings {
  private final Map<String, String> values;

  /** Settings with exactly these values. */
  public Settings(Map<String, String> values) {
    this.values = Map.copyOf(values);
  }

  /**
   * Reads the environment, sends all logging to standard output as JSON lines, and turns the {@link
   * InvokerTimer} off.
   */
  public static Settings fromEnvironment() {
    var settings = new Settings(System.getenv());
    Log.start(settings.text("TALENTWIRE_FUNCTION"), settings.text("GOOGLE_CLOUD_PROJECT"));
    InvokerTimer.turnOff();
    return settings;
  }

  /** The value, unless it is absent or blank. */
  public Optional<String> optional(String name) {
    return Optional.ofNullable(values.get(name)).filter(value -> !value.isBlank());
  }

  /** A required setting. */
  public String text(String name) {
    return optional(name)
        .orElseThrow(() -> new IllegalStateException("The setting " + name + " is missing."));
  }

  /** A required setting, read by a parser that throws on a wrong value. */
  public <T> T parsed(String name, Function<String, T> parser) {
    String text = text(name);
    try {
      return parser.apply(text);
    } catch (RuntimeException e) {
      throw new IllegalStateException("The setting " + name + " is wrong: " + e.getMessage(), e);
    }
  }

  /** A required whole number of at least 1. */
  public int positive(String name) {
    return positive(name, Integer.MAX_VALUE);
  }

  /** A required whole number from 1 to the given one. */
  public int positive(String name, int max) {
    return parsed(
        name,
        text -> {
          Problem.require(text.matches("-?\\d{1,18}"), "it must be a whole number.");
          long number = Long.parseLong(text);
          Problem.require(number > 0, "it must be at least 1.");
          Problem.require(number <= max, "it must be at most " + max + ".");
          return (int) number;
        });
  }

  /** A required setting that holds a JSON object. */
  public <T> T json(String name, Function<Fields, T> reader) {
    return parsed(name, text -> reader.apply(Fields.parse(text)));
  }
}
