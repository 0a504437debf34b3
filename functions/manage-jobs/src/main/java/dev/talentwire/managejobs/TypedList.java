package dev.talentwire.managejobs;

import dev.talentwire.wording.Phrases;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Cuts what a job seeker typed at its commas, and at their language's words for "or" and "not". */
final class TypedList {
  private static final String QUOTED = "[\"“”„«»][^\"“”„«»]*+[\"“”„«»]";

  private final List<Piece> pieces = new ArrayList<>();
  private final StringBuilder text = new StringBuilder();
  private Joint joint = Joint.COMMA;
  private String jointWords = "";
  private int depth;

  /** What ties a piece to those before it. */
  enum Joint {
    COMMA,
    OR,
    NOT,
    WITHOUT,
    /** The words that go on after one with a minus. */
    MORE
  }

  /** {@code jointWords} are the joint as it was typed. */
  record Piece(Joint joint, String jointWords, String text) {}

  private TypedList() {}

  /** Quotes and brackets stay within a piece. A piece may be empty, as before ", not". */
  static List<Piece> pieces(String typed, Phrases reader) {
    var list = new TypedList();
    int end = 0;
    for (Matcher found = marks(reader).matcher(typed); found.find(); end = found.end()) {
      list.text.append(typed, end, found.start());
      list.read(found);
    }
    list.text.append(typed, end, typed.length());
    list.startPiece(Joint.COMMA, "");
    return list.pieces;
  }

  /** The reader's words of one kind, the usual one first. */
  static List<String> words(Phrases reader, String key) {
    return Stream.of(reader.say(key).split(",", -1)).map(String::strip).toList();
  }

  private static Pattern marks(Phrases reader) {
    return Pattern.compile(
        String.join(
            "|",
            QUOTED,
            // "(m, w, d)" lists no jobs.
            "\\((?:\\p{L}, ?){1,3}\\p{L}\\)",
            "(?<open>\\()",
            "(?<close>\\))",
            "(?<comma>[,;])",
            "(?<or>"
                + anyOf(reader, "job-form.query.or", "or")
                + "|(?<=\\p{L}{4}) ?/ ?(?=\\p{L}{4}))",
            "(?<not>" + anyOf(reader, "job-form.query.not", "not", "and not") + ")",
            // At the very start, as in "sans diplôme", there is nothing to leave it out of.
            "(?<without>(?!^)" + anyOf(reader, "job-form.query.without") + ")",
            "(?<![^\\s,;])-(?<minus>" + QUOTED + "|\\p{L}[^\\s,;()]*+)"),
        Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
  }

  private static String anyOf(Phrases reader, String key, String... inEveryLanguage) {
    return Stream.concat(words(reader, key).stream(), Stream.of(inEveryLanguage))
        .sorted(Comparator.comparingInt(String::length).reversed())
        .map(Pattern::quote)
        .collect(Collectors.joining("|", "(?<![^\\s,;)])(?:", ")(?=[\\s(])"));
  }

  private void read(Matcher found) {
    depth += found.group("open") != null ? 1 : found.group("close") != null ? -1 : 0;
    boolean isChoice = found.group("comma") != null || found.group("or") != null;
    if (depth != 0) {
      text.append(isChoice ? " OR " : found.group("not") != null ? " NOT " : found.group());
    } else if (isChoice) {
      startPiece(found.group("or") == null ? Joint.COMMA : Joint.OR, "");
    } else if (found.group("not") != null || found.group("without") != null) {
      startPiece(found.group("not") == null ? Joint.WITHOUT : Joint.NOT, found.group());
    } else if (found.group("minus") != null) {
      startPiece(Joint.NOT, "");
      text.append(found.group("minus"));
      startPiece(Joint.MORE, "");
    } else {
      text.append(found.group());
    }
  }

  private void startPiece(Joint next, String words) {
    pieces.add(new Piece(joint, jointWords, text.toString().strip().replaceAll(" +", " ")));
    text.setLength(0);
    joint = next;
    jointWords = words;
  }
}
