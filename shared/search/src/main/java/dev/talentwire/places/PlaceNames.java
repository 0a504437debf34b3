package dev.talentwire.places;

import dev.talentwire.words.Analyser;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The keys under which names are compared. The gazetteer must be rebuilt when they change. */
public final class PlaceNames {
  private static final Pattern SAINT = Pattern.compile("^(st|ste|sankt|sainte)\\b");
  private static final Pattern NOT_A_LETTER = Pattern.compile("[^\\p{L}\\p{N}]+");
  private static final Set<String> SAINTS = Set.of("st", "ste", "sankt", "sainte");

  /** The small words that tie a name to a river or a neighbour, and their abbreviations. */
  private static final Set<String> LINKS =
      Set.of(
          "a", "am", "an", "b", "bei", "d", "de", "del", "dem", "der", "des", "du", "en", "i", "im",
          "in", "l", "la", "le", "les", "o", "ob", "on", "s", "sous", "sur", "the", "under", "upon",
          "v", "vor");

  private PlaceNames() {}

  /** A name without case, accents, spaces or punctuation. */
  public static String key(String name) {
    return NOT_A_LETTER
        .matcher(SAINT.matcher(Analyser.fold(name)).replaceFirst("saint"))
        .replaceAll("");
  }

  /** The same for "Garching bei München" and "Garching b. München", or "Frankfurt/Main". */
  public static String looseKey(String name) {
    var key = new StringBuilder();
    for (String word : words(name)) {
      if (key.isEmpty() || !LINKS.contains(word)) {
        key.append(SAINTS.contains(word) ? "saint" : word);
      }
    }
    return key.toString();
  }

  /** Whether the text goes on a name, as "sur-Mer" does. */
  public static boolean startsWithLink(String text) {
    return words(text).stream().findFirst().filter(LINKS::contains).isPresent();
  }

  static boolean endsWithLink(String text) {
    List<String> words = words(text);
    return !words.isEmpty() && LINKS.contains(words.get(words.size() - 1));
  }

  private static List<String> words(String name) {
    return NOT_A_LETTER.splitAsStream(Analyser.fold(name)).filter(word -> !word.isEmpty()).toList();
  }
}
