package dev.talentwire.resumes.masking;

import dev.talentwire.query.Analyser;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads a name field, which often holds a title, a qualification or a role beside the name. */
public final class NameWords {
  private static final Phrases HONORIFICS = Phrases.listed("honorifics");
  private static final Phrases QUALIFICATIONS = Phrases.listed("qualifications");
  private static final Phrases ROLES = Phrases.listed("roles");
  private static final Phrases DEPARTMENTS = Phrases.listed("departments");
  private static final Phrases REMARKS = Phrases.listed("remarks in place of a referee");
  private static final Phrases NO_NAME = Phrases.listed("stand-ins for a name");
  private static final Set<String> OF = Set.of("of", "for", "fur", "de", "des", "du", "der", "d'");
  private static final Pattern AFTER_NAME = Pattern.compile("[,(|/]|\\s-\\s|@");
  private static final int MAX_REFEREE_WORDS = 6;

  private NameWords() {}

  /** The folded words that tell one person from another. None for "N/A" or "Anonymous". */
  public static List<String> telling(String written) {
    List<String> words = Phrases.wordsOf(written);
    return NO_NAME.contains(String.join(" ", words))
            || words.stream().allMatch(word -> NO_NAME.contains(word) || word.matches("\\d+"))
        ? List.of()
        : words.stream().filter(word -> !isTitle(word) || words.size() <= 2).toList();
  }

  static boolean isTitle(String folded) {
    return HONORIFICS.contains(folded) || QUALIFICATIONS.contains(folded);
  }

  /**
   * "Ann Lee, RN" and "Ann Lee - Welder" add to a whole name. "Lee, ANN" and "Lee, Ruby" do not.
   */
  static String ofCandidate(String written, Vocabulary vocabulary) {
    var text = new Text(written, TextKind.PROSE);
    var name = new StringBuilder();
    boolean isWhole = false;
    for (int i = 0; i < text.words.size(); i++) {
      String word = text.word(i);
      isWhole |= i >= 2 && startsAnAddition(text, i);
      if (!isWhole
          || !(isTitle(word)
              || vocabulary.isInTrades(word)
              || Vocabulary.isTrade(word)
              || OF.contains(word))) {
        name.append(text.gapBefore(i).isEmpty() ? "" : " ").append(text.spelling(i));
      }
    }
    return name.toString();
  }

  /**
   * Nothing for a remark such as "On request", a role such as "Director of Nursing", or a company.
   */
  static String ofReferee(String written, Vocabulary vocabulary) {
    var text = new Text(written, TextKind.PROSE);
    boolean hasRole = text.words.stream().map(Analyser.Word::folded).anyMatch(ROLES::contains);
    var kept = new ArrayList<String>();
    boolean isPerson = false;
    for (int i = 0; i < text.words.size() && kept.size() < MAX_REFEREE_WORDS; i++) {
      String word = text.word(i);
      if (kept.size() >= 2 && startsAnAddition(text, i)) {
        break;
      }
      if (REMARKS.contains(word)) {
        return "";
      }
      boolean inRole =
          ROLES.contains(word)
              || DEPARTMENTS.contains(word)
              || (hasRole
                  && ((SecretEmployers.isCommon(word) && !Vocabulary.isTrade(word))
                      || vocabulary.isInTrades(word)
                      || OF.contains(word)))
              || (OF.contains(text.word(i - 1)) && ROLES.contains(text.word(i - 2)));
      if (!inRole) {
        kept.add(text.spelling(i));
        isPerson |=
            !vocabulary.isInOrganisations(word) && !(hasRole && Vocabulary.isOrdinary(word));
      }
    }
    return isPerson ? String.join(" ", kept) : "";
  }

  private static boolean startsAnAddition(Text text, int index) {
    return text.word(index).equals("at") || AFTER_NAME.matcher(text.gapBefore(index)).find();
  }
}
