package dev.talentwire.ranking;

import dev.talentwire.occupations.Thesaurus;
import dev.talentwire.occupations.TitleTraits;
import dev.talentwire.query.Aliases;
import dev.talentwire.query.Field;
import dev.talentwire.query.Passage;
import dev.talentwire.query.Query;
import dev.talentwire.query.Ranking;
import dev.talentwire.query.Ranking.Operand;
import dev.talentwire.query.Remark;
import dev.talentwire.query.TextIndex;
import dev.talentwire.query.TsQuery;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * What the hits of a {@code like} should resemble: a title's traits, and skills. The very same
 * title, held now, scores about 1. All the skills together score at most a quarter of that, or most
 * of it where no job is named.
 */
public final class Resemblance implements Ranked {
  /** The score from which somebody fits well. */
  public static final double GOOD_FIT = 0.45;

  /** The least score of {@link #ofOccupations} for a present title, with room for rounding. */
  public static final double HELD_NOW = 0.99;

  private static final int WANTED_TRAITS = 12;

  /**
   * How many different weights they may have. More were no better on the test titles, and slower.
   */
  private static final int TITLE_WEIGHTS = 3;

  private static final int SKILL_WEIGHTS = 2;

  /** For a title that is listed under the wanted occupation, or under a kind of it. */
  static final double SAME_OCCUPATION = 0.25;

  private static final double MAX_OF_ALL_SKILLS = 0.25;

  /** For all of "Cobol" or "Terraform, Ansible": more than a title that they merely suggest. */
  private static final double SKILLS_TYPED_ALONE = 0.8;

  private static final double MAX_PER_DIGIT_OF_RARITY = 0.004;

  /** Whoever has a field of this weight, or another trait of that, is worth ranking. */
  private static final double MIN_TELLING_FIELD = 0.2;

  private static final double MIN_TELLING_TRAIT = 0.4;

  private final Map<String, Double> titleTraits = new HashMap<>();
  private final Set<String> occupationIds = new LinkedHashSet<>();
  private final Map<Operand, Double> titleWeights;
  private final WantedSkills skills;
  private final boolean isOnlySkills;

  /** The hits of one page share most of their titles. */
  private final Map<String, Double> scoresByTitle = new ConcurrentHashMap<>();

  private Resemblance(
      List<String> titles,
      Map<String, Double> otherTraits,
      WantedSkills skills,
      boolean isOnlySkills) {
    this.skills = skills;
    this.isOnlySkills = isOnlySkills;
    titleTraits.putAll(otherTraits);
    for (String title : titles) {
      TitleTraits.of(title, WANTED_TRAITS)
          .forEach((trait, weight) -> titleTraits.merge(trait, weight, Math::max));
      Thesaurus.ties(title).forEach(tie -> occupationIds.add(tie.occupation().id()));
    }
    titleTraits.keySet().retainAll(TitleTraits.strongest(titleTraits, 2 * WANTED_TRAITS).keySet());
    titleWeights = weighTitleTraits();
  }

  /** From a title or a whole advertisement. */
  public static Resemblance ofText(String text, Aliases aliases) {
    Optional<String> title = Advertisement.titleOf(text);
    // A title's words are skills too, as in "Java developer", but its wording must not count.
    String rest = title.filter(text.strip()::equals).map(Resemblance::inStandardWords).orElse(text);
    return new Resemblance(
        title.stream().toList(),
        title.isPresent() ? Map.of() : TitleTraits.ofDescription(text, WANTED_TRAITS),
        WantedSkills.of(Stream.of(rest), aliases),
        title.filter(text.strip()::equals).isPresent() && !Thesaurus.namesAJob(text));
  }

  /** From the current titles and the skills of a masked résumé. */
  public static Resemblance ofResume(List<Passage> passages, Aliases aliases) {
    return new Resemblance(
        HeldTitle.of(passages).stream().filter(HeldTitle::isCurrent).map(HeldTitle::text).toList(),
        Map.of(),
        WantedSkills.of(skillsIn(passages), aliases),
        false);
  }

  @Override
  public String rarities(Pool pool) {
    return skills.stems().isEmpty() ? "" : skills.rarities(pool);
  }

  @Override
  public Order order(String rarities) {
    Ranking ofSkills = new Ranking(skillWeights(rarities), SKILL_WEIGHTS);
    return new Order(
        new Ranking(titleWeights, TITLE_WEIGHTS).plus(ofSkills), Order.NONE.byMentions(), rarities);
  }

  /** Leaves those who fit well: by their score, or by having the occupation or a kind of it now. */
  public void keepGoodFits(TextIndex traits, Order order, BitSet ordinals) {
    float[] held = traits.scores(ofOccupations(), ordinals);
    float[] fits = traits.scores(order.byTraits(), ordinals);
    for (int at = ordinals.nextSetBit(0); at >= 0; at = ordinals.nextSetBit(at + 1)) {
      ordinals.set(at, fits[at] >= GOOD_FIT || held[at] >= HELD_NOW);
    }
  }

  /** Scores 1 or more for whoever has one of its occupations, or a kind of it, now. */
  public Ranking ofOccupations() {
    var occupations = new HashMap<Operand, Double>();
    occupationIds.forEach(
        id -> occupations.put(new Operand(Passage.occupationLexeme(id), false), 1.0));
    return new Ranking(occupations, 1);
  }

  /** A {@code tsquery} for the traits that somebody needs to fit at all. */
  public String telling(String rarities) {
    var telling = new ArrayList<List<String>>();
    double strongest = titleTraits.values().stream().reduce(0.0, Math::max);
    titleTraits.forEach(
        (trait, weight) -> {
          double least =
              trait.startsWith(TitleTraits.FIELD) ? MIN_TELLING_FIELD : MIN_TELLING_TRAIT;
          if (weight >= Math.min(strongest, least)) {
            telling.add(List.of(trait));
          }
        });
    occupationIds.forEach(id -> telling.add(List.of(Passage.occupationLexeme(id))));
    for (List<String> stems : skills.telling(rarities, occupationIds.isEmpty())) {
      telling.add(stems.stream().map(stem -> Traits.SKILL_WORD + stem).toList());
    }
    return TsQuery.anyWholeSet(telling);
  }

  /** Its occupations and skills as the terms that a snippet marks. */
  public List<Query.Term> terms(String rarities) {
    return Stream.concat(
            occupationIds.stream().map(Query.Term::ofOccupation),
            skills.counted(rarities).keySet().stream()
                .map(stem -> new Query.Term(Field.ANY, stem, false)))
        .toList();
  }

  /** Why a masked résumé fits: its best title, and the skills that it shares. */
  public List<Remark> reasons(List<Passage> passages, String rarities) {
    return Reasons.of(passages, this, Set.copyOf(skills.stems()), skills.counted(rarities));
  }

  Set<String> countedSkills(String rarities) {
    return skills.counted(rarities).keySet();
  }

  /** How well a title would score if it were held now. */
  double scoreOf(String title) {
    return scoresByTitle.computeIfAbsent(title, this::sumOfSharedTraits);
  }

  private double sumOfSharedTraits(String title) {
    double score = 0;
    for (Map.Entry<String, Double> trait : TitleTraits.of(title, Traits.PER_TITLE).entrySet()) {
      score +=
          titleWeights.getOrDefault(new Operand(trait.getKey(), false), 0.0)
              * worth(trait.getValue());
    }
    return score;
  }

  boolean isSameOccupation(String title) {
    return Thesaurus.ties(title).stream()
        .anyMatch(tie -> !Collections.disjoint(tie.occupation().kinds(), occupationIds));
  }

  static Stream<String> skillsIn(List<Passage> passages) {
    return passages.stream()
        .filter(
            passage ->
                passage.field() == Field.SKILL && passage.text().length() <= Traits.MAX_SKILL_CHARS)
        .map(Passage::text)
        .limit(Traits.MAX_SKILLS);
  }

  private Map<Operand, Double> weighTitleTraits() {
    double ownScore =
        titleTraits.values().stream().mapToDouble(weight -> weight * worth(weight)).sum();
    double forTraits = occupationIds.isEmpty() ? 1 : 1 - SAME_OCCUPATION;
    var weights = new HashMap<Operand, Double>();
    titleTraits.forEach(
        (trait, weight) ->
            weights.put(new Operand(trait, false), weight * forTraits / Math.max(ownScore, 1)));
    occupationIds.forEach(
        id ->
            weights.put(
                new Operand(Passage.occupationLexeme(id), false),
                SAME_OCCUPATION / occupationIds.size()));
    return weights;
  }

  private Map<Operand, Double> skillWeights(String rarities) {
    Map<String, Integer> counted = skills.counted(rarities);
    int digits = counted.values().stream().mapToInt(digit -> digit).sum();
    double perDigit =
        titleTraits.isEmpty()
            ? 1.0 / digits
            : isOnlySkills
                ? SKILLS_TYPED_ALONE / digits
                : Math.min(MAX_PER_DIGIT_OF_RARITY, MAX_OF_ALL_SKILLS / digits);
    var weights = new HashMap<Operand, Double>();
    counted.forEach(
        (stem, digit) ->
            weights.put(
                new Operand(Traits.SKILL_WORD + stem, false),
                perDigit * digit / Passage.Weight.B.worth()));
    return weights;
  }

  private static double worth(double traitWeight) {
    return Traits.label(Math.min(1, traitWeight / Traits.FULL_WEIGHT))
        .map(Passage.Weight::worth)
        .orElse(0f);
  }

  /** Puts each occupation's English name in the place of its title. */
  private static String inStandardWords(String title) {
    var neutral = new StringBuilder(title);
    Thesaurus.ties(title).stream()
        .sorted(Comparator.comparingInt(tie -> -tie.start()))
        .forEach(
            tie ->
                neutral.replace(
                    tie.start(),
                    Math.min(tie.end(), neutral.length()),
                    tie.occupation().names().get(0)));
    return neutral.toString();
  }
}
