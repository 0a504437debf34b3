package dev.talentwire.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.talentwire.runtime.Fields;
import dev.talentwire.runtime.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.regex.Pattern;

/** What {@code up} writes as {@code stack.json}, or Terraform gives as its output {@code stack}. */
public record StackFile(
    Api admin, Map<String, String> boardKeys, Map<String, List<String>> boardSources) {
  private static final int MAX_BYTES = 1024 * 1024;
  private static final int MAX_TEXT = 2000;
  private static final Pattern ADDRESS = Pattern.compile("https?://[^\\s/?#@]+/?");
  private static final String AN_ADDRESS =
      "an address with no path, such as https://api.example.com";

  /** Reads the file, or standard input for {@code -}. */
  static StackFile read(Path file) {
    boolean piped = file.toString().equals("-");
    String name = piped ? "Standard input" : file.toString();
    try (InputStream in = piped ? System.in : Files.newInputStream(file)) {
      return of(Fields.parse(new String(in.readNBytes(MAX_BYTES), UTF_8)));
    } catch (NoSuchFileException e) {
      throw Failure.ofInput(
          "There is no " + name + ". Start ./talentwire up, or give --stack or --url.");
    } catch (IOException e) {
      throw Failure.ofInput(name + " is not a file that can be read.");
    } catch (Problem wrong) {
      throw Failure.ofInput(name + " does not describe a stack. " + wrong.detail());
    }
  }

  /** The address, or a failure that names where it came from. */
  static URI address(String from, String text) {
    return asAddress(text)
        .orElseThrow(() -> Failure.ofInput(from + " must be " + AN_ADDRESS + "."));
  }

  /** The key, or a failure that does not repeat it. */
  static String key(String from, String text) {
    if (!text.strip().matches("\\p{Graph}+")) {
      throw Failure.ofInput(from + " must be one key, with no space or accent in it.");
    }
    return text.strip();
  }

  private static StackFile of(Fields file) {
    Map<String, URI> urls =
        each(file, "urls", (all, prefix) -> address(prefix, all.text(prefix, MAX_TEXT)));
    String adminKey = key("adminKey", file.text("adminKey", MAX_TEXT));
    return new StackFile(
        urls.isEmpty()
            ? new Api(address("url", file.text("url", MAX_TEXT)), adminKey)
            : new Api(urls, adminKey),
        each(file, "boardKeys", (all, board) -> key(board, all.text(board, MAX_TEXT))),
        each(
            file,
            "boardSources",
            (all, board) ->
                all.optionalForms(board, MAX_TEXT, Optional::of, "text").orElse(List.of())));
  }

  private static Optional<URI> asAddress(String text) {
    try {
      return Optional.of(text.strip())
          .filter(ADDRESS.asMatchPredicate())
          .map(URI::create)
          .filter(url -> url.getHost() != null && url.getPort() <= Character.MAX_VALUE);
    } catch (IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  private static <T> Map<String, T> each(
      Fields file, String name, BiFunction<Fields, String, T> reader) {
    var values = new TreeMap<String, T>();
    file.optionalObject(name)
        .ifPresent(
            all -> all.json().keySet().forEach(key -> values.put(key, reader.apply(all, key))));
    return values;
  }
}
