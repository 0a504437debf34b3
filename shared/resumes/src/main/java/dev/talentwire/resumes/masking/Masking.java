package dev.talentwire.resumes.masking;

import java.util.List;

/** Hides, in any text of one résumé, whatever names or reaches its candidate. */
public final class Masking {
  /** It holds no word, so no search can match it. */
  public static final String MASK = "•••";

  private final List<Detector> detectors;

  /** Learns what the résumé says of its candidate, before any of its text is masked. */
  public Masking(Clues clues) {
    var vocabulary = new Vocabulary(clues);
    detectors =
        List.of(
            new Names(clues, vocabulary),
            new IntroducedNames(clues, vocabulary),
            new EmailAddresses(clues, vocabulary),
            new Links(clues, vocabulary),
            new KnownHandles(clues, vocabulary),
            new Mentions(vocabulary),
            new PhoneNumbers(clues),
            new PostalAddresses(clues),
            new StreetsInOtherScripts(),
            new PersonalDetails(clues),
            new RegisterNumbers(),
            new SecretEmployers(clues, vocabulary));
  }

  /** The text with the mask in place of all that any detector finds. */
  public String masked(String written, TextKind kind) {
    if (written.isEmpty()) {
      return written;
    }
    var text = new Text(written, kind);
    detectors.forEach(detector -> detector.hideIn(text));
    return text.masked();
  }
}
