package dev.talentwire.pages;

import dev.talentwire.runtime.Forms;
import dev.talentwire.runtime.Problem;
import dev.talentwire.runtime.Resources;
import dev.talentwire.runtime.Settings;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Our phrases, and the operator's from the setting WORDING, which has the same form. */
final class Wording {
  private static final Pattern PHRASE = Pattern.compile("\\[\\[([\\w.-]+)]]");
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\w+)}");

  private final Properties defaults = read(Resources.text(Wording.class, "wording.properties"));
  private final Properties phrases = new Properties(defaults);

  Wording(Settings settings) {
    if (settings.optional("WORDING").isPresent()) {
      phrases.putAll(settings.parsed("WORDING", file -> checked(read(file))));
    }
  }

  /**
   * The template with each {@code [[key]]} spelt out. In HTML a phrase stays text, like its values.
   */
  String fill(String template, boolean html) {
    return PHRASE
        .matcher(template)
        .replaceAll(
            key -> {
              String phrase =
                  Objects.requireNonNull(phrases.getProperty(key.group(1)), key.group(1)).strip();
              String written =
                  html
                      ? phrase.replace("&", "&amp;").replace("<", "&lt;").replace("\"", "&quot;")
                      : phrase;
              return Matcher.quoteReplacement(
                  PLACEHOLDER
                      .matcher(key.group(1).contains("subject") ? Forms.oneLine(written) : written)
                      .replaceAll("{{$1}}"));
            });
  }

  private Properties checked(Properties replacements) {
    for (String key : replacements.stringPropertyNames()) {
      Problem.require(defaults.containsKey(key), "there is no phrase called " + key + ".");
      Problem.require(!replacements.getProperty(key).isBlank(), key + " is empty.");
      List<String> names =
          PLACEHOLDER
              .matcher(defaults.getProperty(key) + "{operator}")
              .results()
              .map(MatchResult::group)
              .distinct()
              .toList();
      String rest =
          PLACEHOLDER
              .matcher(replacements.getProperty(key))
              .replaceAll(name -> names.contains(name.group()) ? "" : name.group());
      Problem.require(
          rest.matches("[^{}]*"),
          key + " may have no braces but " + String.join(", ", names) + ".");
    }
    return replacements;
  }

  private static Properties read(String file) {
    try {
      var phrases = new Properties();
      phrases.load(new StringReader(file.replace("\uFEFF", "")));
      return phrases;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
