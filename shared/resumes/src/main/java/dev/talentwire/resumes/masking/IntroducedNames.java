package dev.talentwire.resumes.masking;

import java.util.regex.Pattern;

/**
 * Hides a name that no field gives, where the text itself says that it is one: "Mrs Quill", "call
 * me Bobby".
 */
record IntroducedNames(Vocabulary vocabulary) implements Detector {
  private static final int MAX_WORDS = 4;
  private static final Phrases OWN = Phrases.listed("before a name");
  private static final Phrases ANYONE = Phrases.listed("before anyone's name");
  private static final Phrases DOCTOR = Phrases.listed("before a doctor's name");
  private static final Phrases REFEREE = Phrases.listed("before a referee");
  private static final Phrases ROLES = Phrases.listed("roles");
  private static final Phrases REMARKS = Phrases.listed("remarks in place of a referee");
  private static final Pattern BEFORE_NAME = Pattern.compile("[.:]? ");
  private static final Pattern IN_NAME = Pattern.compile("[ -]?");

  @Override
  public void hideIn(Text text) {
    for (int at = 0; at < text.words.size(); at++) {
      String word = text.word(at);
      int own = OWN.lengthAt(text, at);
      if (own > 0) {
        hide(text, at + own, 1);
      } else if (ANYONE.contains(word) && isWrittenAsTitle(text, at)) {
        hide(text, at + 1, 1);
      } else if ((DOCTOR.contains(word) && text.charAt(text.words.get(at).end()) == '.')
          || word.equals("dr")
          || REFEREE.contains(word)) {
        // One word alone is too often a company or a subject: Dr. Oetker, Reference Architecture.
        hide(text, at + 1, 2);
      }
    }
  }

  /** "Ms" is a title, and "MS" and "ms" are not. */
  private static boolean isWrittenAsTitle(Text text, int index) {
    return text.isCapitalised(index)
        && Character.isLowerCase(text.plain.charAt(text.words.get(index).start() + 1));
  }

  private void hide(Text text, int first, int minWords) {
    int end = first;
    while (end < Math.min(text.words.size(), first + MAX_WORDS)
        && (end == first ? BEFORE_NAME : IN_NAME).matcher(text.gapBefore(end)).matches()
        && text.isCapitalised(end)
        && mayBeAName(text.word(end))
        && (end - first < 2 || !text.gapBefore(end).equals(" "))) {
      end++;
    }
    if (end - first >= minWords) {
      text.hideWords(first, end);
    }
  }

  private boolean mayBeAName(String word) {
    return !NameWords.isTitle(word)
        && !ROLES.contains(word)
        && !REMARKS.contains(word)
        && !Vocabulary.isTradeOrSkill(word)
        && !vocabulary.isInOrganisations(word)
        && !SecretEmployers.isCommon(word);
  }
}
