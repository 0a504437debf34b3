package dev.talentwire.query;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A query as {@code tsquery} literals. Bind them with a cast to {@code tsquery}; {@code to_tsquery}
 * would parse them again.
 *
 * @param match goes to the index. It takes NEAR for AND, since NEAR is too large for an index scan
 * @param recheck where present, decides each row that {@code match} lets through
 * @param longMatch where present, finds the {@linkplain TsVector long texts} that may match, which
 *     {@code match} then leaves out
 * @param longRecheck decides each of those, as the argument of {@code long_text_matches}
 * @param rank holds the wanted words
 */
public record TsQuery(
    String match,
    Optional<String> recheck,
    Optional<String> longMatch,
    List<String> longRecheck,
    String rank) {
  /** Compiles the tree, or refuses with 400 one that costs too much. */
  public static TsQuery of(Query aliasExpanded) {
    return of(TextQuery.of(aliasExpanded));
  }

  /** The literals of a compiled query. */
  public static TsQuery of(TextQuery query) {
    Clause clause = query.clause();
    String rank =
        Ranking.anyOf(
            query.wanted().stream().flatMap(term -> query.operands(term).stream()).toList());
    String indexQuery = clause.indexQuery(true, true);
    if (!clause.needsPositions()) {
      return new TsQuery(indexQuery, Optional.empty(), Optional.empty(), List.of(), rank);
    }
    String isLong = TsVector.quoted(TsVector.LONG);
    var pieces = new ArrayList<String>();
    pieces.add(clause.overParts(pieces));
    return new TsQuery(
        indexQuery + " & !" + isLong,
        Optional.of(clause.exact(false)).filter(exact -> !exact.equals(indexQuery)),
        Optional.of(isLong + " & " + clause.indexQuery(true, false)),
        pieces,
        rank);
  }

  /** A literal that holds where every lexeme of one of these sets does. */
  public static String anyWholeSet(List<List<String>> sets) {
    return sets.isEmpty()
        ? Clause.NOTHING
        : Clause.either(sets.stream().map(set -> Clause.every(set.stream().map(TsVector::quoted))));
  }

  /** The four arguments of {@code matching_candidates} and {@code matching_jobs}, for binding. */
  public Map<String, Object> matchParameters() {
    return Map.of(
        "match", match, "recheck", recheck, "longMatch", longMatch, "longRecheck", longRecheck);
  }
}
