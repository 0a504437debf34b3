package dev.talentwire.resumes.masking;

import dev.talentwire.query.Analyser;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A name as other scripts write it: Ivan Petrov for Иван Петров, and the reverse. */
final class ForeignSpellings {
  private static final int MAX_PIECES = 12;
  private static final int MAX_CHARACTERS_A_PART = 6;

  private final List<String> pieces;
  private final Spelling spelling;
  private final boolean allLatin;
  private final Map<String, String> partsBySound = new HashMap<>();
  private final Map<String, String> partsBySkeleton = new HashMap<>();

  ForeignSpellings(String written, Spelling spelling) {
    this.spelling = spelling;
    pieces =
        Stream.of(written.split("[ ・·]"))
            .filter(
                chunk ->
                    !Phrases.wordsOf(chunk).isEmpty() && !NameWords.isTitle(Analyser.fold(chunk)))
            .flatMap(ForeignSpellings::piecesOf)
            .limit(MAX_PIECES)
            .toList();
    allLatin = pieces.stream().map(Analyser::fold).allMatch(Spelling::isLatin);
  }

  static boolean isHan(String word) {
    return Character.UnicodeScript.of(word.codePointAt(0)) == Character.UnicodeScript.HAN;
  }

  static boolean isHangul(String word) {
    return Character.UnicodeScript.of(word.codePointAt(0)) == Character.UnicodeScript.HANGUL;
  }

  Optional<Name.Match> at(Text text, int index) {
    String word = text.word(index);
    if ((allLatin && Spelling.isLatin(word)) || !Character.isLetter(word.codePointAt(0))) {
      return Optional.empty();
    }
    learnSounds();
    // Where each character is a word, several make one part.
    for (int length = unspacedRun(text, index); length > 1; length--) {
      String joined =
          IntStream.range(index, index + length)
              .mapToObj(i -> spelling.sound(text.spelling(i)))
              .collect(Collectors.joining());
      String part = partsBySound.get(spelling.sound(joined));
      if (part != null) {
        return Optional.of(
            new Name.Match(
                part, joined.length() > 4 ? Name.Strength.TELLING : Name.Strength.FAINT, length));
      }
    }
    String sound = spelling.sound(text.spelling(index));
    String part = partsBySound.get(sound);
    if (part != null) {
      boolean telling =
          word.length() > 2
              && !Vocabulary.isOrdinary(word)
              && (text.isCapitalised(index) || sound.length() > 4);
      return Optional.of(
          new Name.Match(part, telling ? Name.Strength.TELLING : Name.Strength.FAINT, 1));
    }
    return Optional.ofNullable(partsBySkeleton.get(Spelling.skeleton(sound)))
        .filter(
            found -> word.length() > 2 && text.isCapitalised(index) && !Vocabulary.isOrdinary(word))
        .map(found -> new Name.Match(found, Name.Strength.FAINT, 1));
  }

  private void learnSounds() {
    if (!partsBySound.isEmpty()) {
      return;
    }
    for (String piece : pieces) {
      String part = Spelling.loose(Analyser.fold(piece));
      for (String sound : spelling.soundsOf(piece)) {
        if (sound.length() > 1) {
          partsBySound.putIfAbsent(sound, part);
        }
        if (Spelling.skeleton(sound).length() > (isHan(piece) || isHangul(piece) ? 1 : 0)
            && !isHan(piece)) {
          partsBySkeleton.putIfAbsent(Spelling.skeleton(sound), part);
        }
      }
    }
  }

  private static int unspacedRun(Text text, int index) {
    int length = 1;
    while (length < MAX_CHARACTERS_A_PART
        && index + length < text.words.size()
        && text.gapBefore(index + length).isEmpty()) {
      length++;
    }
    return length;
  }

  /**
   * A Chinese or Korean name is its surname, which comes first, and its given name, whole or by
   * syllables.
   */
  private static Stream<String> piecesOf(String chunk) {
    int count = chunk.codePointCount(0, chunk.length());
    if (count < 2 || count > 4 || !(isHan(chunk) || isHangul(chunk))) {
      return Stream.of(chunk);
    }
    int second = chunk.offsetByCodePoints(0, 1);
    return Stream.concat(
        chunk.codePoints().mapToObj(Character::toString),
        Stream.of(
            chunk.substring(second), chunk, chunk.substring(second) + chunk.substring(0, second)));
  }
}
