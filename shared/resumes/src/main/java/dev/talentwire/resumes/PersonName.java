package dev.talentwire.resumes;

import dev.talentwire.resumes.masking.NameWords;
import java.util.List;
import java.util.stream.Stream;

/**
 * A name's words with the given name first, whatever their case, accents and titles. Empty for a
 * stand-in.
 */
record PersonName(List<String> words) {
  private static final int MAX_SOUNDS = 5;

  static PersonName of(String written) {
    return new PersonName(NameWords.comparable(written));
  }

  boolean isEmpty() {
    return words.isEmpty();
  }

  /** A key for each word, which is the same in any script, and for Bill as for William. */
  List<String> sounds() {
    return NameWords.sounds(
        words.stream()
            .filter(word -> !NameWords.GENERATIONS.contains(word))
            .limit(MAX_SOUNDS)
            .toList());
  }

  /**
   * "Ann Marie Lee" extends "Ann Lee" and "A. Lee". "A. Lee" does not extend "B. Lee", and "Lee Jr"
   * does not extend "Lee Sr".
   */
  boolean isOrExtends(PersonName shorter) {
    return !shorter.isEmpty()
        && shorter.words.stream()
            .allMatch(
                part ->
                    words.stream()
                        .anyMatch(
                            word ->
                                word.equals(part)
                                    || (part.length() == 1 && word.startsWith(part))));
  }

  /**
   * Whether the given names agree, as they do when a marriage changes the surname. False if either
   * name has Jr, Sr or the like, since they may be father and son.
   */
  boolean hasGivenNameOf(PersonName other) {
    return words.get(0).length() > 1
        && words.get(0).equals(other.words.get(0))
        && Stream.concat(words.stream(), other.words.stream())
            .noneMatch(NameWords.GENERATIONS::contains);
  }
}
