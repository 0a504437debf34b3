package dev.talentwire.occupations;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/** The thesaurus's subjects and skills in English, so that "Buchhaltung" meets "comptabilité". */
public final class Subjects {
  private static final PhraseTable<List<String>> ENGLISH = read();

  private Subjects() {}

  /** A subject, or a word that is none, with its English stems and its place in the text. */
  private record Piece(List<String> stems, int start, int end) {}

  static void load() {
    Objects.requireNonNull(ENGLISH);
  }

  /** The stems of a text, in English as far as the thesaurus knows them. */
  public static List<String> inEnglish(String text) {
    return inEnglish(Token.of(text));
  }

  /** The same for those of its words whose stems pass a test, with a list for each subject. */
  public static List<List<String>> eachInEnglish(String text, Predicate<String> kept) {
    return pieces(Token.of(text).stream().filter(token -> kept.test(token.stem())).toList())
        .stream()
        .map(Piece::stems)
        .toList();
  }

  static List<String> inEnglish(List<Token> tokens) {
    return pieces(tokens).stream().flatMap(piece -> piece.stems().stream()).toList();
  }

  /** The subjects of a text and its other words, each once and as the text writes them. */
  public static List<String> asWritten(String text) {
    return pieces(Token.of(text)).stream()
        .map(piece -> text.substring(piece.start(), piece.end()))
        .distinct()
        .toList();
  }

  private static List<Piece> pieces(List<Token> tokens) {
    var known = new HashMap<Integer, PhraseTable.Found<List<String>>>();
    PhraseTable.apart(ENGLISH.within(tokens)).forEach(found -> known.put(found.from(), found));
    var pieces = new ArrayList<Piece>();
    int at = 0;
    while (at < tokens.size()) {
      PhraseTable.Found<List<String>> subject = known.get(at);
      Token first = tokens.get(at);
      at = subject == null ? at + 1 : subject.to();
      pieces.add(
          new Piece(
              subject == null ? List.of(first.stem()) : subject.value(),
              first.start(),
              tokens.get(at - 1).end()));
    }
    return pieces;
  }

  /** A word with several translations takes the commonest, and an English word stays. */
  private static PhraseTable<List<String>> read() {
    var uses = new LinkedHashMap<List<String>, Integer>();
    ThesaurusEntry.readAll()
        .forEach(
            entry -> entry.subjects().forEach(subject -> uses.merge(subject, 1, Integer::sum)));
    List<List<String>> subjects =
        uses.keySet().stream()
            .sorted(Comparator.comparing(subject -> -uses.getOrDefault(subject, 0)))
            .toList();
    var table = new PhraseTable<List<String>>();
    var english = new ArrayList<List<String>>();
    for (List<String> subject : subjects) {
      List<Token> tokens = Token.of(subject.get(0));
      english.add(tokens.stream().map(token -> token.stem().intern()).toList());
      table.add(tokens, english.get(english.size() - 1));
    }
    for (int i = 0; i < subjects.size(); i++) {
      for (String translation : subjects.get(i).subList(1, subjects.get(i).size())) {
        table.add(Token.of(translation), english.get(i));
      }
    }
    return table;
  }
}
