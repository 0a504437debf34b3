package dev.talentwire.documents;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.parser.Parser;

/** A place in a résumé or a posting. Real files hold any type anywhere, so nothing here throws. */
public record Node(JsonElement value, String path) {
  /**
   * Each value's path repeats its keys, so a long key would be held once for each value below it.
   */
  private static final int MAX_PATH_LENGTH = 200;

  private static final Pattern MARKUP =
      Pattern.compile(
          "(?i)</[a-z]\\w{0,15}>|<(br|p|li|hr|img|div)\\b[^<>]*+>|&(#x?\\p{XDigit}{1,6}|[a-z]{2,8});");
  private static final Pattern UNSEEN =
      Pattern.compile("(?is)<!--.*?(?:-->|\\z)|<(script|style)\\b.*?(?:</\\1>|\\z)");
  private static final Pattern INLINE_TAG =
      Pattern.compile(
          "(?i)</?(?:a|abbr|b|code|em|font|i|mark|s|small|span|strong|sub|sup|u|wbr)(?=[\\s/>])[^<>]*+>");
  private static final Pattern OTHER_TAG =
      Pattern.compile("(?i)<[/!?]?[a-z][\\w:-]*+(?=[\\s/>])[^<>]*+>");
  private static final Pattern EMBEDDED = Pattern.compile("data:\\w+/");
  private static final Pattern PLAIN = Pattern.compile("[ -~&&[^<&]]*+");
  private static final Pattern UNSTORABLE = Pattern.compile("[\\x00\\p{Cs}]");
  private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}\\p{Cc}]+");

  /** The first of these members that holds something; a format's older names come last. */
  public Node get(String... names) {
    if (value instanceof JsonObject object) {
      for (String name : names) {
        var member = new Node(object.has(name) ? object.get(name) : JsonNull.INSTANCE, child(name));
        if (!member.isEmpty()) {
          return member;
        }
      }
    }
    return new Node(JsonNull.INSTANCE, child(names[0]));
  }

  /** A list's items. A single value counts as a list of one. */
  public List<Node> items() {
    if (value instanceof JsonArray array) {
      return IntStream.range(0, array.size())
          .mapToObj(
              i ->
                  new Node(
                      array.get(i), path.length() > MAX_PATH_LENGTH ? path : path + "[" + i + "]"))
          .toList();
    }
    return isEmpty() ? List.of() : List.of(this);
  }

  public Set<String> names() {
    return value instanceof JsonObject object ? object.keySet() : Set.of();
  }

  /** Text or a number on one line and without HTML; empty for anything else. */
  public String text() {
    // An embedded picture or file is no text.
    if (!value.isJsonPrimitive() || EMBEDDED.matcher(value.getAsString()).lookingAt()) {
      return "";
    }
    String text = value.getAsString();
    if (PLAIN.matcher(text).matches() && !text.contains("  ")) {
      return text.strip();
    }
    text = MARKUP.matcher(text).find() ? withoutMarkup(text) : text;
    return SPACES.matcher(UNSTORABLE.matcher(text).replaceAll("")).replaceAll(" ").strip();
  }

  /** The lines of a text, which {@link #text} would run together. */
  public Stream<String> lines() {
    return value.isJsonPrimitive()
        ? Arrays.stream(value.getAsString().split("\\R|<br ?/?>", -1))
            .map(line -> new Node(new JsonPrimitive(line), path).text())
        : texts();
  }

  /** Every text at or below this place. */
  public Stream<String> texts() {
    if (value.isJsonPrimitive()) {
      return Stream.of(text()).filter(text -> !text.isEmpty());
    }
    return (value.isJsonArray() ? items().stream() : names().stream().map(this::get))
        .flatMap(Node::texts);
  }

  public boolean isEmpty() {
    return value.isJsonNull() || (value.isJsonPrimitive() && value.getAsString().isBlank());
  }

  /** Whether there is any text or number at or below this place. */
  public boolean holdsText() {
    return value.isJsonPrimitive()
        ? !isEmpty()
        : (value.isJsonArray() ? items().stream() : names().stream().map(this::get))
            .anyMatch(Node::holdsText);
  }

  /** A parser would build a tree, which takes fifty times the size of dense markup. */
  private static String withoutMarkup(String html) {
    String seen = UNSEEN.matcher(html).replaceAll(" ");
    return Parser.unescapeEntities(
        OTHER_TAG.matcher(INLINE_TAG.matcher(seen).replaceAll("")).replaceAll(" "), false);
  }

  private String child(String name) {
    if (path.length() + name.length() > MAX_PATH_LENGTH) {
      return path.endsWith("…") ? path : path + "…";
    }
    return path.isEmpty() ? name : path + "." + name;
  }
}
