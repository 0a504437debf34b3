package dev.talentwire.query;

import java.util.BitSet;
import java.util.List;

/**
 * PostgreSQL's {@code ts_rank} for an OR of words. It follows {@code calc_rank_or} down to where
 * that rounds to a float, so that texts tie here when they tie there.
 */
final class TsRank {
  private static final float[] WEIGHTS_FROM_D_TO_A = {0.1f, 0.2f, 0.4f, 1.0f};

  /** The limit of the sum of 1 / n², to PostgreSQL's digits. */
  private static final double INVERSE_SQUARES_SUM = 1.64493406685;

  private TsRank() {}

  /** A wanted lexeme, or the start of some. */
  record Operand(String lexeme, boolean prefix) {}

  /** The rank of each of the texts, in the order of their ordinals. */
  static float[] of(List<Operand> operands, Lexicon lexicon, BitSet texts) {
    var ranks = new float[texts.cardinality()];
    if (ranks.length == 0 || operands.isEmpty()) {
      return ranks;
    }
    var sumByText = new float[texts.length()];
    for (Operand operand : operands) {
      Postings postings = lexicon.postings(operand.lexeme(), operand.prefix());
      while (postings.next()) {
        int text = postings.text();
        if (texts.get(text)) {
          sumByText[text] = (float) (sumByText[text] + score(postings) / INVERSE_SQUARES_SUM);
        }
      }
    }
    int next = 0;
    for (int text = texts.nextSetBit(0); text >= 0; text = texts.nextSetBit(text + 1)) {
      ranks[next++] = sumByText[text] / operands.size();
    }
    return ranks;
  }

  /** The n-th use of a lexeme counts 1 / n² of its weight, but the heaviest counts in full. */
  private static float score(Postings posting) {
    if (posting.count() == 0) {
      return WEIGHTS_FROM_D_TO_A[0];
    }
    float sum = 0;
    float heaviest = 0;
    float heaviestShare = 0;
    for (int i = 0; i < posting.count(); i++) {
      float weight = WEIGHTS_FROM_D_TO_A[posting.weight(i)];
      float share = weight / ((i + 1) * (i + 1));
      sum += share;
      if (weight > heaviest) {
        heaviest = weight;
        heaviestShare = share;
      }
    }
    return heaviest + sum - heaviestShare;
  }
}
