package dev.talentwire.query;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** One run of searchable text, such as a job title or one skill. No phrase spans two passages. */
public record Passage(Field field, Weight weight, String text) {
  /** In prose these are abbreviations only in capitals: "it", "j'ai" and "40 hr" are not. */
  static final Set<String> PRONOUNS = Set.of("it", "us", "who", "ai", "hr", "bi");

  static final String PRONOUN_MARK = "~";

  /** How much a match counts, as PostgreSQL's weights: A most, D least. */
  public enum Weight {
    A,
    B,
    C,
    D
  }

  /** One word of the text, and every lexeme that finds it. */
  record Position(Analyser.Word word, List<String> lexemes) {}

  List<Position> positions() {
    var positions = new ArrayList<Position>();
    for (List<Analyser.Word> compound : Analyser.compounds(text, Analyser.words(text))) {
      for (int i = 0; i < compound.size(); i++) {
        var lexemes = new HashSet<String>();
        add(lexemes, indexed(compound.get(i)));
        // The joined form stands at the first and the last word of "front-end", so that both
        // "senior frontend" and "frontend developer" match as phrases.
        if (compound.size() > 1 && (i == 0 || i == compound.size() - 1)) {
          add(lexemes, Analyser.joined(compound));
        }
        positions.add(new Position(compound.get(i), List.copyOf(lexemes)));
      }
    }
    return positions;
  }

  private void add(Set<String> lexemes, String word) {
    lexemes.add(word);
    lexemes.add(field.lexeme(word));
  }

  private String indexed(Analyser.Word word) {
    boolean pronoun =
        field == Field.ANY
            && PRONOUNS.contains(word.folded())
            && !Character.isUpperCase(text.charAt(word.end() - 1));
    return pronoun ? word.folded() + PRONOUN_MARK : word.folded();
  }
}
