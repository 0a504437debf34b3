package dev.talentwire.query;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The runs of lexemes that a term stands for: with and without hyphens, singular and plural. */
final class Spellings {
  /** Words that look like a plural and are another thing without their s. */
  private static final Set<String> NOT_PLURALS =
      Set.of("canvas", "goods", "jenkins", "news", "pandas", "rails", "redis", "teams", "windows");

  private static final Pattern ENGLISH_WORD = Pattern.compile("[a-z]{3,}");
  private static final Pattern PLURAL_IN_IES = Pattern.compile(".{2,}ies");
  private static final Pattern PLURAL_IN_ES = Pattern.compile(".+(ss|us|x|z|ch|sh)es");

  private Spellings() {}

  /** One position of a run, which any of the lexemes fills. */
  record Slot(Set<String> lexemes, boolean prefix) {
    /** Where {@code long_text_matches} puts the mark of a part. No word holds it. */
    private static final String PART = "@";

    private static final int BYTES_PER_WORD = 24;
    private static final int PREFIX_COST = 5;
    private static final int TWO_LETTER_PREFIX_COST = 50;

    /** A prefix counts as the many words that it stands for, and a very long word as several. */
    long cost() {
      long cost = 0;
      for (String lexeme : lexemes) {
        int letters = lexeme.length() - lexeme.lastIndexOf(':') - 1;
        cost += !prefix ? 1 : letters > 2 ? PREFIX_COST : TWO_LETTER_PREFIX_COST;
        cost += lexeme.getBytes(UTF_8).length / BYTES_PER_WORD;
      }
      return cost;
    }

    String tsquery(boolean forPart) {
      return Clause.either(lexemes.stream().map(lexeme -> operand(lexeme, forPart)));
    }

    private String operand(String lexeme, boolean forPart) {
      String marked = forPart ? PART + lexeme : lexeme;
      if (prefix) {
        return TsVector.quoted(marked) + ":*";
      }
      return TsVector.quoted(marked)
          + (forPart ? " | " + TsVector.quoted(marked + TsVector.CONTINUED) + ":*" : "");
    }

    boolean filledBy(List<String> indexed) {
      return prefix
          ? indexed.stream().anyMatch(word -> lexemes.stream().anyMatch(word::startsWith))
          : !Collections.disjoint(lexemes, indexed);
    }
  }

  static List<List<Slot>> of(Query.Term term) {
    String typed = term.typed();
    List<Analyser.Word> words = Analyser.words(typed);
    if (words.size() == 1) {
      return List.of(slots(term, words));
    }
    List<Analyser.Word> joined =
        Analyser.compounds(typed, words).stream()
            .map(
                parts ->
                    new Analyser.Word(
                        Analyser.joined(parts),
                        parts.get(0).start(),
                        parts.get(parts.size() - 1).end()))
            .toList();
    return Stream.of(words, joined).distinct().map(run -> slots(term, run)).toList();
  }

  private static List<Slot> slots(Query.Term term, List<Analyser.Word> run) {
    var slots = new ArrayList<Slot>();
    for (Analyser.Word word : run) {
      boolean prefix = term.typed().startsWith("*", word.end());
      var forms = new ArrayList<>(List.of(word.folded()));
      if (!prefix && !term.quoted() && slots.size() == run.size() - 1) {
        forms.addAll(singularsAndPlurals(word.folded()));
      }
      if (run.size() > 1
          && Passage.PRONOUNS.contains(word.folded())
          && !Character.isUpperCase(term.typed().charAt(word.end() - 1))) {
        forms.add(word.folded() + Passage.PRONOUN_MARK);
      }
      var lexemes = new TreeSet<String>();
      forms.forEach(form -> lexemes.add(term.field().lexeme(form)));
      slots.add(new Slot(lexemes, prefix));
    }
    return slots;
  }

  /** English plurals, and singulars of a plural. A guess that is no word matches nothing. */
  private static List<String> singularsAndPlurals(String word) {
    if (!ENGLISH_WORD.matcher(word).matches() || NOT_PLURALS.contains(word)) {
      return List.of();
    }
    String stem = word.substring(0, word.length() - 1);
    var forms = new ArrayList<String>();
    if (word.endsWith("y") && "aeiou".indexOf(stem.charAt(stem.length() - 1)) < 0) {
      forms.add(stem + "ies");
    } else if (Stream.of("ss", "us", "x", "z", "sh").anyMatch(word::endsWith)) {
      forms.add(word + "es");
    } else if (word.endsWith("ch")) {
      forms.addAll(List.of(word + "es", word + "s"));
    } else if (!word.endsWith("s")) {
      forms.add(word + "s");
    } else if (word.length() > 3) {
      forms.add(stem);
      if (PLURAL_IN_IES.matcher(word).matches()) {
        forms.add(word.substring(0, word.length() - 3) + "y");
      } else if (PLURAL_IN_ES.matcher(word).matches() && word.length() > 4) {
        forms.add(word.substring(0, word.length() - 2));
      }
    }
    forms.removeAll(NOT_PLURALS);
    return forms;
  }
}
