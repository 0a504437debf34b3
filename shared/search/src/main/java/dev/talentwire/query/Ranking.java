package dev.talentwire.query;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Scores a vector: the sum, over some lexemes, of each one's own weight times that of its places in
 * the vector. PostgreSQL does it with one {@code ts_rank} for all lexemes of equal weight, and a
 * {@link TextIndex} gives the same result.
 */
public final class Ranking {
  /** What a place counts for, by its label. */
  private static final float[] PLACES_FROM_D_TO_A = {
    Passage.Weight.D.worth(),
    Passage.Weight.C.worth(),
    Passage.Weight.B.worth(),
    Passage.Weight.A.worth()
  };

  /** The limit of the sum of 1 / n², to PostgreSQL's digits. */
  private static final double INVERSE_SQUARES_SUM = 1.64493406685;

  /** A lexeme, or the start of some. */
  public record Operand(String lexeme, boolean prefix) {}

  private final SortedMap<Double, List<Operand>> operandsByWeight = new TreeMap<>();

  /**
   * Takes a positive weight for each operand. Of "java" and "java*" only the prefix counts. Each
   * different weight costs about a microsecond a row, so close ones are merged down to so many.
   */
  public Ranking(Map<Operand, Double> weights, int maxWeights) {
    weights.forEach(
        (operand, weight) -> {
          if (operand.prefix() || !weights.containsKey(new Operand(operand.lexeme(), true))) {
            operandsByWeight.computeIfAbsent(weight, first -> new ArrayList<>()).add(operand);
          }
        });
    while (operandsByWeight.size() > maxWeights) {
      mergeClosest();
    }
    // ts_rank sorts a query's operands for each row, which is quickest from this order.
    Comparator<Operand> order = Comparator.comparing(Operand::lexeme).reversed();
    operandsByWeight.values().forEach(operands -> operands.sort(order));
  }

  /** A {@code tsquery} that holds where any of these does. */
  static String anyOf(Collection<Operand> operands) {
    return operands.isEmpty()
        ? Clause.NOTHING
        : Clause.either(
            operands.stream()
                .map(one -> TsVector.quoted(one.lexeme()) + (one.prefix() ? ":*" : "")));
  }

  /** One that scores the sum of this and another, whose lexemes are others. */
  public Ranking plus(Ranking other) {
    var weights = new HashMap<Operand, Double>();
    for (Ranking part : List.of(this, other)) {
      part.operandsByWeight.forEach(
          (weight, operands) -> operands.forEach(operand -> weights.put(operand, weight)));
    }
    return new Ranking(weights, Integer.MAX_VALUE);
  }

  /**
   * The score of a column as an SQL expression, whose parameters are named after that column. The
   * subqueries keep a cached plan from parsing each query again for every row.
   */
  public String sql(String column) {
    var sum = new StringJoiner(" + ", "(", ")").setEmptyValue("0::float8");
    String places = Arrays.toString(PLACES_FROM_D_TO_A).replace('[', '{').replace(']', '}');
    for (int i = 0; i < operandsByWeight.size(); i++) {
      sum.add(
          ":%1$sFactor%2$s::float8 * ts_rank('%3$s', %1$s, (SELECT :%1$sWords%2$s::tsquery))"
              .formatted(column, i, places));
    }
    return sum.toString();
  }

  /** The parameters of {@link #sql}. Each factor undoes the divisions that ts_rank makes. */
  public Map<String, Object> parameters(String column) {
    var parameters = new HashMap<String, Object>();
    operandsByWeight.forEach(
        (weight, operands) -> {
          int i = parameters.size() / 2;
          parameters.put(column + "Factor" + i, weight * operands.size() * INVERSE_SQUARES_SUM);
          parameters.put(column + "Words" + i, anyOf(operands));
        });
    return parameters;
  }

  /** Adds the score of each of the texts to its place in {@code scores}. */
  void addScores(Lexicon lexicon, BitSet texts, float[] scores) {
    long[] wanted = texts.toLongArray();
    operandsByWeight.forEach(
        (weight, operands) -> {
          for (Operand operand : operands) {
            Postings postings = lexicon.postings(operand.lexeme(), operand.prefix());
            while (postings.nextAmong(wanted)) {
              scores[postings.text()] += (float) (weight * worthOfPlaces(postings));
            }
          }
        });
  }

  /** As in ts_rank, the n-th place counts 1 / n² of its worth, but the best counts in full. */
  private static float worthOfPlaces(Postings posting) {
    if (posting.count() == 0) {
      return PLACES_FROM_D_TO_A[0];
    }
    float sum = 0;
    float best = 0;
    float shareOfBest = 0;
    for (int i = 0; i < posting.count(); i++) {
      float worth = PLACES_FROM_D_TO_A[posting.weight(i)];
      float share = worth / ((i + 1) * (i + 1));
      sum += share;
      if (worth > best) {
        best = worth;
        shareOfBest = share;
      }
    }
    return best + sum - shareOfBest;
  }

  private void mergeClosest() {
    List<Double> weights = List.copyOf(operandsByWeight.keySet());
    int lower =
        IntStream.range(0, weights.size() - 1)
            .boxed()
            .min(Comparator.comparingDouble(i -> weights.get(i + 1) / weights.get(i)))
            .orElseThrow();
    var merged = new ArrayList<Operand>();
    double sum = 0;
    for (double weight : weights.subList(lower, lower + 2)) {
      List<Operand> operands = Objects.requireNonNull(operandsByWeight.remove(weight));
      merged.addAll(operands);
      sum += weight * operands.size();
    }
    operandsByWeight.put(sum / merged.size(), merged);
  }
}
