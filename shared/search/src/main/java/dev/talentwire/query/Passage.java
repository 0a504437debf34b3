package dev.talentwire.query;

import dev.talentwire.occupations.Thesaurus;
import dev.talentwire.words.Analyser;
import dev.talentwire.words.GermanCompounds;
import dev.talentwire.words.InclusiveSpelling;
import dev.talentwire.words.SingleLetters;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** One run of searchable text, such as a job title or one skill. No phrase spans two passages. */
public record Passage(Field field, Weight weight, String text) {
  /** In prose these are abbreviations only in capitals: "it", "j'ai" and "40 hr" are not. */
  static final Set<String> PRONOUNS = Set.of("it", "us", "who", "ai", "hr", "bi");

  /** Follows such a word, or the letter C or R, where it has its everyday sense. */
  static final String EVERYDAY_MARK = "~";

  /** Precedes the id of an occupation that a title names. No word holds it. */
  static final String OCCUPATION_MARK = "~";

  /** Precedes the stem of a word that a German compound holds. No word starts with it. */
  public static final String PART_MARK = "+";

  /** How much a match counts, as PostgreSQL's weights: A most, D least. */
  public enum Weight {
    A(1),
    B(0.67f),
    C(0.42f),
    D(0.2f);

    private final float worth;

    Weight(float worth) {
      this.worth = worth;
    }

    /** What a word of this weight counts for in a {@link Ranking}. */
    public float worth() {
      return worth;
    }

    /** The next lower one, if there is one. */
    public Weight lower() {
      return this == A ? B : this == B ? C : D;
    }
  }

  /** One word of the text, and every lexeme that finds it. */
  record Position(Analyser.Word word, List<String> lexemes) {}

  /** The lexeme of the titles that name this occupation, or a kind of it. */
  public static String occupationLexeme(String id) {
    return OCCUPATION_MARK + id;
  }

  /** Its words as they are indexed outside any field, and the parts of its compounds. */
  public List<String> plainLexemes() {
    return positions().stream()
        .flatMap(position -> position.lexemes().stream().sorted())
        .filter(lexeme -> !lexeme.startsWith(":"))
        .toList();
  }

  List<Position> positions() {
    String plain = InclusiveSpelling.blanked(text);
    List<Analyser.Word> words = Analyser.words(plain);
    List<Thesaurus.Tie> ties = field == Field.TITLE ? Thesaurus.ties(text) : List.of();
    var positions = new ArrayList<Position>();
    for (List<Analyser.Word> compound : Analyser.compounds(plain, words)) {
      for (int i = 0; i < compound.size(); i++) {
        Analyser.Word word = compound.get(i);
        var lexemes = new ArrayList<String>(2);
        boolean everyday =
            isPronoun(word) || SingleLetters.isNoLanguage(plain, words, positions.size());
        add(lexemes, everyday ? word.folded() + EVERYDAY_MARK : word.folded());
        GermanCompounds.held(word.folded()).forEach(stem -> add(lexemes, PART_MARK + stem));
        // The joined form stands at the first and the last word of "front-end", so that both
        // "senior frontend" and "frontend developer" match as phrases.
        if (compound.size() > 1 && (i == 0 || i == compound.size() - 1)) {
          add(lexemes, Analyser.joined(compound));
        }
        for (Thesaurus.Tie tie : ties) {
          if (tie.start() <= word.start() && word.end() <= tie.end()) {
            tie.occupation().kinds().forEach(id -> addOnce(lexemes, occupationLexeme(id)));
          }
        }
        positions.add(new Position(word, lexemes));
      }
    }
    return positions;
  }

  private void add(List<String> lexemes, String word) {
    addOnce(lexemes, word);
    if (field != Field.ANY) {
      addOnce(lexemes, field.lexeme(word));
    }
  }

  /** Most words have one or two lexemes, for which a list is much quicker than a set. */
  private static void addOnce(List<String> lexemes, String lexeme) {
    if (!lexemes.contains(lexeme)) {
      lexemes.add(lexeme);
    }
  }

  private boolean isPronoun(Analyser.Word word) {
    return field == Field.ANY
        && PRONOUNS.contains(word.folded())
        && !Character.isUpperCase(text.charAt(word.end() - 1));
  }
}
