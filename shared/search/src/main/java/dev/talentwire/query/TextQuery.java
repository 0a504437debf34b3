package dev.talentwire.query;

import java.util.List;
import java.util.TreeMap;

/** A query compiled for any number of {@link TextIndex}es. It is immutable. */
public final class TextQuery {
  private final Clause clause;
  private final List<TsRank.Operand> ranked;

  private TextQuery(Clause clause, List<TsRank.Operand> ranked) {
    this.clause = clause;
    this.ranked = ranked;
  }

  /** Compiles the tree, or refuses with 400 one that costs too much, as {@link TsQuery} does. */
  public static TextQuery of(Query aliasExpanded) {
    Clause clause = TsQuery.affordable(aliasExpanded);
    // ts_rank sums in the order of the lexemes. Of "java" and "java*" it counts only one: in a
    // short query, the later.
    var operands = new TreeMap<String, TsRank.Operand>();
    for (Spellings.Slot slot : TsQuery.wantedSlots(aliasExpanded)) {
      for (String lexeme : slot.lexemes()) {
        operands.put(lexeme, new TsRank.Operand(lexeme, slot.prefix()));
      }
    }
    return new TextQuery(clause, List.copyOf(operands.values()));
  }

  /** About how many words it looks up, at most 10,000. */
  public long cost() {
    return clause.cost();
  }

  Clause clause() {
    return clause;
  }

  List<TsRank.Operand> ranked() {
    return ranked;
  }
}
