package dev.talentwire.places;

import static dev.talentwire.places.PlaceVocabulary.FILLER;
import static dev.talentwire.places.PlaceVocabulary.OUTSIDE;

import java.util.List;
import java.util.Map;

/** The names that stand for a few countries which everybody agrees on, unlike EMEA. */
final class CountryGroup {
  private static final Map<String, List<String>> MEMBERS =
      Map.of("dach", List.of("DE", "AT", "CH"), "benelux", List.of("BE", "NL", "LU"));

  private CountryGroup() {}

  /** None beside another place: in "Munich, DACH" the group is only the job's sales region. */
  static List<Place> membersIn(List<PlaceWord> words) {
    if (!words.stream().allMatch(word -> FILLER.has(word.key()) && !OUTSIDE.has(word.key()))) {
      return List.of();
    }
    return words.stream()
        .flatMap(word -> MEMBERS.getOrDefault(word.key(), List.of()).stream())
        .map(Place::of)
        .toList();
  }
}
