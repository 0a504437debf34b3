package dev.talentwire.pages;

import dev.talentwire.wording.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts what a job seeker typed at its commas, and at their language's words for "or" and "not". */
final class TypedList {
  private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");

  private final List<Piece> pieces = new ArrayList<>();
  private final StringBuilder text = new StringBuilder();
  private Joint joint = Joint.COMMA;
  private String jointWords = "";
  private int depth;
  private boolean inAside;

  /** What ties a piece to those before it. */
  enum Joint {
    COMMA,
    OR,
    AND,
    NOT,
    WITHOUT,
    /** The words that go on after an exclusion that has a minus or brackets. */
    MORE;

    boolean excludes() {
      return this == NOT || this == WITHOUT;
    }
  }

  /**
   * {@code jointWords} are an AND, a NOT or a WITHOUT as it was typed, with any "but" before it.
   */
  record Piece(Joint joint, String jointWords, String text) {
    /** Whether it excludes something from the words just before it, with no "and" or "but". */
    boolean excludesDirectly() {
      return joint.excludes() && !jointWords.contains(" ");
    }
  }

  private TypedList() {}

  /** Quotes and brackets stay within a piece. A piece may be empty, as before ", not". */
  static List<Piece> pieces(String written, Phrases reader) {
    String typed =
        SPACES.matcher(written).replaceAll(" ").strip().replace('[', '(').replace(']', ')');
    var list = new TypedList();
    int end = 0;
    for (Matcher found = ListPatterns.of(reader).marks().matcher(typed);
        found.find();
        end = found.end()) {
      list.text.append(typed, end, found.start());
      list.read(found);
    }
    list.text.append(typed, end, typed.length());
    list.startPiece(Joint.COMMA, "");
    return list.pieces;
  }

  private void read(Matcher found) {
    boolean opensAside = found.group("aside") != null;
    if (depth == 0 && (inAside ? found.group("close") != null : opensAside)) {
      inAside = opensAside;
      if (!inAside) {
        startPiece(Joint.MORE, "");
      }
      return;
    }
    depth += opensAside || found.group("open") != null ? 1 : found.group("close") != null ? -1 : 0;
    boolean isChoice = found.group("comma") != null || found.group("or") != null;
    if (found.group("fixed") != null) {
      text.append('"').append(found.group()).append('"');
    } else if (depth != 0) {
      text.append(isChoice ? " OR " : found.group("not") != null ? " NOT " : found.group());
    } else if (isChoice) {
      startPiece(found.group("or") == null && !inAside ? Joint.COMMA : Joint.OR, "");
    } else if (found.group("not") != null || found.group("without") != null) {
      startPiece(found.group("not") == null ? Joint.WITHOUT : Joint.NOT, found.group());
    } else if (found.group("and") != null) {
      startPiece(Joint.AND, found.group());
    } else if (found.group("minus") != null) {
      startPiece(Joint.NOT, "");
      text.append(found.group("minus"));
      startPiece(Joint.MORE, "");
    } else {
      text.append(found.group());
    }
  }

  private void startPiece(Joint next, String words) {
    pieces.add(new Piece(joint, jointWords, SPACES.matcher(text).replaceAll(" ").strip()));
    text.setLength(0);
    joint = next;
    jointWords = words;
  }
}
