package dev.talentwire.ranking;

import dev.talentwire.occupations.Subjects;
import dev.talentwire.occupations.TitleTraits;
import dev.talentwire.query.Aliases;
import dev.talentwire.search.Languages;
import dev.talentwire.words.SingleLetters;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The words of an advertisement or a résumé that may be skills, as English stems. Their rarities
 * are a digit each, 0 for those that do not count, and then a 1 if the pool is small.
 *
 * @param subjects the stems as they belong together, as in "machine learning"
 */
record WantedSkills(List<String> stems, List<List<String>> subjects) {
  /** A cursor has a digit for each. */
  private static final int MAX_CONSIDERED = 500;

  /** Each costs a look into every match. */
  private static final int MAX_COUNTED = 16;

  /** A word is prose, as "team" and "with" are, if it is so many times commoner there. */
  private static final int MAX_MENTIONS_PER_SKILL = 12;

  private static final int MAX_TELLING = 5;

  /** That of a skill which about one in a hundred lists. */
  private static final int MIN_RARITY_IN_A_PAIR = 6;

  /** That of one in five hundred. */
  private static final int MIN_RARITY_ALONE = 8;

  static WantedSkills of(Stream<String> texts, Aliases aliases) {
    List<List<String>> subjects =
        texts
            .flatMap(
                text ->
                    Subjects.eachInEnglish(
                        SingleLetters.onlyAsLanguages(text), WantedSkills::saysNothingOfOriginOrAge)
                        .stream())
            .distinct()
            .limit(MAX_CONSIDERED)
            .toList();
    return new WantedSkills(
        subjects.stream()
            .flatMap(List::stream)
            .distinct()
            .flatMap(stem -> Stream.concat(Stream.of(stem), oneWordAliases(stem, aliases)))
            .filter(stem -> stem.chars().anyMatch(Character::isLetter))
            .distinct()
            .limit(MAX_CONSIDERED)
            .toList(),
        subjects);
  }

  /** Those count that are rarest among the words which candidates list as skills. */
  String rarities(Pool pool) {
    WordCounts counts = pool.counts();
    var holders = new HashMap<String, Integer>();
    var unseen = new ArrayList<String>();
    for (String stem : stems) {
      int asSkill = counts.asSkill().getOrDefault(stem, 0);
      int anywhere = counts.anywhere().getOrDefault(stem, 0);
      if (asSkill > 0 && anywhere <= asSkill * MAX_MENTIONS_PER_SKILL + counts.candidates() / 50) {
        holders.put(stem, asSkill);
      } else if (asSkill == 0 && anywhere <= 1) {
        unseen.add(stem);
      }
    }
    pool.listedAsSkills(unseen).forEach(stem -> holders.put(stem, 0));
    List<String> counted =
        stems.stream()
            .filter(holders::containsKey)
            .sorted(Comparator.comparing(stem -> holders.getOrDefault(stem, 0)))
            .limit(MAX_COUNTED)
            .toList();
    var digits = new StringBuilder();
    stems.forEach(
        stem ->
            digits.append(
                counted.contains(stem) ? counts.rarity(holders.getOrDefault(stem, 0)) : 0));
    return digits.append(counts.whole() ? 1 : 0).toString();
  }

  /** Those that count under these digits, with their rarities, the rarest first. */
  Map<String, Integer> counted(String rarities) {
    var counted = new LinkedHashMap<String, Integer>();
    IntStream.range(0, stems.size())
        .filter(i -> Ranked.digit(rarities, i) > 0)
        .boxed()
        .sorted(Comparator.comparingInt(i -> -Ranked.digit(rarities, i)))
        .limit(MAX_COUNTED)
        .forEach(i -> counted.put(stems.get(i), Ranked.digit(rarities, i)));
    return counted;
  }

  /**
   * The sets of its rarest stems, any of which makes a hit. Beside an occupation in a large pool
   * that takes a very rare one or two rare ones, or a twentieth of the pool would be hits by
   * chance.
   */
  List<List<String>> telling(String rarities, boolean withoutOccupation) {
    boolean anyTells = withoutOccupation || Ranked.digit(rarities, stems.size()) == 1;
    var telling = new ArrayList<List<String>>();
    var halves = new ArrayList<List<String>>();
    for (Map.Entry<String, Integer> skill :
        counted(rarities).entrySet().stream().limit(MAX_TELLING).toList()) {
      if (anyTells || skill.getValue() >= MIN_RARITY_ALONE) {
        telling.add(subjectOf(skill.getKey()));
      } else if (skill.getValue() >= MIN_RARITY_IN_A_PAIR) {
        List<String> half = subjectOf(skill.getKey());
        halves.forEach(other -> telling.add(Stream.concat(other.stream(), half.stream()).toList()));
        halves.add(half);
      }
    }
    return telling;
  }

  /** "Machine operation" is no sign of machine learning, so a word tells only in its subject. */
  private List<String> subjectOf(String stem) {
    return subjects.stream()
        .filter(subject -> subject.contains(stem))
        .min(Comparator.comparingInt(List::size))
        .orElse(List.of(stem));
  }

  private static Stream<String> oneWordAliases(String stem, Aliases aliases) {
    return aliases.of(stem).stream()
        .map(Subjects::inEnglish)
        .filter(alias -> alias.size() == 1)
        .map(alias -> alias.get(0));
  }

  /** The stem of a language's name may have lost an s or an e: francai, chines. */
  private static boolean saysNothingOfOriginOrAge(String stem) {
    return !TitleTraits.ignores(stem)
        && (stem.length() <= 3
            || Stream.of("", "s", "e")
                .noneMatch(ending -> Languages.code(stem + ending).isPresent()));
  }
}
