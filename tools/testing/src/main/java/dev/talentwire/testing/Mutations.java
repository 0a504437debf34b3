package dev.talentwire.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.talentwire.runtime.Json;
import dev.talentwire.runtime.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/** One case of the {@link Fuzzer}. The same target, seed and number always give the same input. */
final class Mutations {
  private static final List<String> SIGNS =
      List.of(
          " ", "\n", "\t", ",", ".", "-", "_", "/", "\\", "@", "#", "%", "&", "*", "+", ":", ";",
          "'", "\"", "(", ")", "[", "{", "<", ">", "=", "$1", "0", "9", "a", "A", "a ", "a.", "1 ",
          "1-", "&amp;", "<p>", "<b a=1>", "<!--", "../");

  /** Controls, invisible and combining marks, letters that grow when folded, and other scripts. */
  private static final int[] ODD_CODE_POINTS = {
    0x0, 0x1B, 0x85, 0xA0, 0xAD, 0xDF, 0x130, 0x149, 0x301, 0x3C2, 0x663, 0x93E, 0xE01, 0x200B,
    0x200D, 0x2019, 0x2028, 0x202E, 0x2167, 0x3000, 0x5DE5, 0xAC00, 0xFB03, 0xFDFA, 0xFEFF, 0xFF20,
    0xFFFD, 0xFFFF, 0x1D400, 0x1F600, 0x10FFFF
  };

  private static final List<String> ODD_VALUES =
      List.of(
          "null",
          "true",
          "0",
          "-1",
          "1.5",
          "1e999999999",
          "9223372036854775808",
          "\"\"",
          "\" \"",
          "{}",
          "[]",
          "[[]]",
          "[null]",
          "\"\\ud83d\"",
          "\"\\u0000\"",
          "\"0000-00-00\"",
          "\"+999999999-12-31\"");

  private static final List<List<String>> BRACKETS =
      List.of(
          List.of("(", ")"), List.of("[", "]"), List.of("{\"a\":", "}"), List.of("<a>", "</a>"));

  /** Stands in the tree for a value that would itself be too large as a tree. */
  private static final JsonPrimitive PLACEHOLDER = new JsonPrimitive("the mutated value");

  private final FuzzTarget target;
  private final SplittableRandom random;
  private int roomBytes;

  private record Slot(JsonElement value, Consumer<JsonElement> replace) {}

  Mutations(FuzzTarget target, long seed, long number) {
    this.target = target;
    random = new SplittableRandom(new SplittableRandom(seed).nextLong() + number).split();
  }

  /** Within the target's limit, and without half characters, which no request can hold. */
  String input() {
    String input = oneOf(target.samples());
    roomBytes = target.maxBytes() - bytes(input);
    input = random.nextInt(4) > 0 && isJson(input) ? withAnotherValue(input) : mutated(input);
    byte[] encoded = input.getBytes(UTF_8);
    // A character that is cut comes back as one of three bytes.
    int kept = encoded.length <= target.maxBytes() ? encoded.length : target.maxBytes() - 2;
    return new String(encoded, 0, kept, UTF_8);
  }

  private String withAnotherValue(String json) {
    JsonElement tree = Json.parse(json);
    var slots = new ArrayList<Slot>();
    collect(tree, slots);
    Slot slot = oneOf(slots);
    String old = Json.write(slot.value());
    slot.replace().accept(PLACEHOLDER);
    String item = random.nextBoolean() ? old : oneOf(ODD_VALUES);
    String value =
        switch (random.nextInt(10)) {
          case 0 -> oneOf(ODD_VALUES);
          case 1 -> "[" + run(n -> item + ",") + old + "]";
          case 2 -> "{" + run(n -> "\"" + n + "\":" + item + ",") + "\"name\":" + old + "}";
          case 3 -> "{\"" + run(n -> "k") + "\":[" + run(n -> item + ",") + "0]}";
          case 4 -> nested(old, BRACKETS.get(random.nextInt(1, 3)));
          default ->
              Json.write(mutated(slot.value().isJsonPrimitive() ? slot.value().getAsString() : ""));
        };
    return Json.write(tree).replace(Json.write(PLACEHOLDER), value);
  }

  private String mutated(String original) {
    String text = original;
    for (int left = random.nextInt(1, 4); left > 0; left--) {
      int from = random.nextInt(text.length() + 1);
      int to = Math.min(text.length(), from + random.nextInt(20));
      String span = text.substring(from, to);
      String piece = random.nextInt(3) > 0 ? piece() : piece() + piece();
      String changed =
          switch (random.nextInt(9)) {
            case 0 -> "";
            case 1 -> piece;
            case 2 -> piece + span;
            case 3 -> nested(span, oneOf(BRACKETS));
            case 4 -> run(n -> span);
            case 5 -> run(n -> Integer.toString(n, Character.MAX_RADIX) + piece) + span;
            default -> run(n -> piece) + span;
          };
      text = text.substring(0, from) + changed + text.substring(to);
    }
    return text;
  }

  private String piece() {
    String sample = oneOf(target.samples());
    int from = random.nextInt(sample.length());
    return switch (random.nextInt(target.pieces().isEmpty() ? 4 : 6)) {
      case 0 -> sample.substring(from, Math.min(sample.length(), from + random.nextInt(1, 12)));
      case 1 -> Character.toString(ODD_CODE_POINTS[random.nextInt(ODD_CODE_POINTS.length)]);
      case 2, 3 -> oneOf(SIGNS);
      default -> oneOf(target.pieces());
    };
  }

  private String nested(String inside, List<String> brackets) {
    String opening = run(n -> brackets.get(0));
    String closing = brackets.get(1).repeat(opening.length() / brackets.get(0).length());
    return opening + inside + closing;
  }

  /** One run in eight fills the input. The others are of every order of magnitude below that. */
  private String run(IntFunction<String> pieces) {
    int room = Math.max(roomBytes, 1);
    int wanted = random.nextInt(8) == 0 ? room : (int) Math.pow(room, random.nextDouble());
    var run = new StringBuilder();
    for (int n = 0; ; n++) {
      String piece = pieces.apply(n);
      int size = Math.max(1, bytes(piece));
      wanted -= size;
      if (wanted < 0) {
        return run.toString();
      }
      run.append(piece);
      roomBytes -= size;
    }
  }

  private static void collect(JsonElement value, List<Slot> slots) {
    if (value instanceof JsonObject object) {
      for (String name : object.keySet()) {
        slots.add(new Slot(object.get(name), other -> object.add(name, other)));
        collect(object.get(name), slots);
      }
    } else if (value instanceof JsonArray list && !list.isEmpty()) {
      slots.add(new Slot(list.get(0), other -> list.set(0, other)));
      list.forEach(item -> collect(item, slots));
    }
  }

  private static boolean isJson(String sample) {
    try {
      return !Json.parse(sample).isJsonPrimitive();
    } catch (Problem plainText) {
      return false;
    }
  }

  private static int bytes(String text) {
    return text.getBytes(UTF_8).length;
  }

  private <T> T oneOf(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
