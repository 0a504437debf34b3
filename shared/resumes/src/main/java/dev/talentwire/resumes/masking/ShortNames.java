package dev.talentwire.resumes.masking;

import dev.talentwire.runtime.Resources;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The familiar forms of given names: Bill and Will for William. */
final class ShortNames {
  private static final Map<String, List<List<String>>> FAMILIES = read();

  private ShortNames() {}

  /** The other names by which someone of this name may go. */
  static List<String> of(String name) {
    return FAMILIES.getOrDefault(name, List.of()).stream()
        .flatMap(List::stream)
        .filter(other -> !other.equals(name))
        .toList();
  }

  /** The full name that a short one most often stands for, or else the name itself. */
  static String usual(String name) {
    return FAMILIES.getOrDefault(name, List.of(List.of(name))).get(0).get(0);
  }

  private static Map<String, List<List<String>>> read() {
    var families = new HashMap<String, List<List<String>>>();
    for (String line :
        Resources.text(ShortNames.class, "short-names.txt")
            .lines()
            .filter(line -> !line.startsWith("#"))
            .toList()) {
      List<String> family = Phrases.wordsOf(line).stream().map(NameSpelling::loose).toList();
      family.forEach(
          name -> families.computeIfAbsent(name, first -> new ArrayList<>()).add(family));
    }
    return families;
  }
}
