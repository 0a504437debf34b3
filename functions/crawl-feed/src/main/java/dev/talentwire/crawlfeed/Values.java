package dev.talentwire.crawlfeed;

import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import dev.talentwire.documents.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The texts in a posting's JSON, where any value can be of any type and length. */
final class Values {
  private Values() {}

  /** A name, a date or a code, without markup. Only its start is parsed. */
  static String line(Node node) {
    return node.value().isJsonPrimitive() ? line(node.value().getAsString()) : "";
  }

  /** Each such text at or below this place. */
  static List<String> lines(Node node) {
    var lines = new ArrayList<String>();
    eachText(node.value(), text -> lines.add(line(text)));
    lines.removeIf(String::isEmpty);
    return lines;
  }

  /** A text with its markup. Of a list or an object, each text gives a line without. */
  static String raw(Node node) {
    if (node.value().isJsonPrimitive()) {
      return node.value().getAsString();
    }
    var lines = new ArrayList<String>();
    eachText(node.value(), text -> lines.add(Prose.plain(text)));
    lines.removeIf(String::isEmpty);
    return String.join("\n", lines);
  }

  private static String line(String written) {
    return Prose.plain(Prose.cut(written, Prose.MAX_WRITTEN_LINE_LENGTH));
  }

  private static void eachText(JsonElement value, Consumer<String> texts) {
    if (value instanceof JsonPrimitive text) {
      texts.accept(text.getAsString());
    } else if (value.isJsonArray()) {
      value.getAsJsonArray().forEach(item -> eachText(item, texts));
    } else if (value.isJsonObject()) {
      value.getAsJsonObject().asMap().values().forEach(member -> eachText(member, texts));
    }
  }
}
