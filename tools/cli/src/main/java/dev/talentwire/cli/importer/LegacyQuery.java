package dev.talentwire.cli.importer;

import dev.talentwire.query.Query;
import dev.talentwire.query.QueryParser;
import dev.talentwire.query.Remark;
import dev.talentwire.runtime.Forms;
import dev.talentwire.runtime.Problem;
import dev.talentwire.words.Analyser;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** An old query in our language. It is {@code unsafe} if it may now find many whom it did not. */
record LegacyQuery(String text, List<Remark> notes, boolean unsafe) {
  private static final String GAP = "zzdroppedzz";
  private static final int MAX_FALLBACK_WORDS = 30;

  /** A field with its whole value, a phrase, a range, or a word. */
  private static final Pattern PART =
      Pattern.compile(
          "(?<![^\\s(|&+!-])(?:[\\p{L}_][\\w.]*+:\\s?)?(?:"
              + String.join(
                  "|",
                  LegacyOperators.PHRASE + "[^\\s()|&]*+",
                  "[\\[{](?=[^\\[\\]{}]* TO )[^\\[\\]{}]*+[\\]}]",
                  "(?<=:)\\([^()]*+\\)",
                  "(?![+!-])[^\\s()|&" + Forms.QUOTES + "]++")
              + ")");

  private static final Pattern BOOST =
      Pattern.compile(LegacyOperators.PHRASE + "|(\\^\\d++(\\.\\d++)?)");
  private static final Pattern OPERATOR =
      Pattern.compile("(?i)and|or|not|near(/([1-9]|10))?|\\p{L}++:");

  /** Other products' syntax that our parser would take for plain words. */
  private static final Pattern FOREIGN =
      Pattern.compile(
          "(?s).*\\?.*|(?!["
              + Forms.QUOTES
              + "])("
              + String.join(
                  "|",
                  ".*\\d\\.\\.\\d.*",
                  "[^\\[{]*+[\\[{].* TO .*",
                  ".*[<>=].*",
                  "\\p{Alnum}*+[_.][\\w.]*+:.*",
                  "/.+/",
                  ".+[%$]",
                  "(?i:(w|pre|around|adj|within)/\\d++)",
                  "AROUND|ADJ\\d*+|XOR")
              + ")");

  /** Empty if the old query has no word. */
  static Optional<LegacyQuery> of(String old) {
    return Analyser.words(old).isEmpty() ? Optional.empty() : Optional.of(read(old));
  }

  private static LegacyQuery read(String old) {
    var notes = new ArrayList<Remark>();
    String translated = LegacyOperators.translated(old);
    if (!translated.equals(old)) {
      notes.add(Remark.of("operators"));
    }
    String unboosted =
        BOOST
            .matcher(translated)
            .replaceAll(
                boost -> {
                  if (boost.group(1) == null) {
                    return Matcher.quoteReplacement(boost.group());
                  }
                  notes.add(new Remark("weight", Map.of("text", boost.group())));
                  return "";
                });
    String gapped =
        PART.matcher(unboosted)
            .replaceAll(
                part -> {
                  if (isSupported(part.group())) {
                    return Matcher.quoteReplacement(part.group());
                  }
                  notes.add(new Remark("unsupported", Map.of("text", part.group())));
                  return GAP;
                });
    try {
      Query query = QueryParser.parse(gapped).query();
      if (!gapped.contains(GAP)) {
        return new LegacyQuery(unboosted, notes, false);
      }
      Query rest =
          withoutGaps(query)
              .filter(Query::anchored)
              .orElseThrow(
                  () ->
                      new Problem(400, "query: nothing that it looks for is left.")
                          .coded("query-empty"));
      return new LegacyQuery(rest.text(), notes, widens(query, false));
    } catch (Problem unreadable) {
      Remark cause = Remark.ofRefusal(unreadable);
      var values = new HashMap<String, Object>(cause.values());
      values.put("cause", cause.code());
      notes.add(new Remark("unreadable", values));
      String words =
          Analyser.words(old).stream()
              .limit(MAX_FALLBACK_WORDS)
              .map(Analyser.Word::folded)
              .collect(Collectors.joining(" "));
      return new LegacyQuery('"' + words + '"', notes, true);
    }
  }

  private static boolean isSupported(String part) {
    try {
      return !FOREIGN.matcher(part).matches()
          && (OPERATOR.matcher(part).matches()
              || Analyser.words(part).isEmpty()
              || QueryParser.parse(part).query().anchored());
    } catch (Problem refused) {
      return false;
    }
  }

  private static Optional<Query> withoutGaps(Query query) {
    if (query instanceof Query.Not not) {
      return withoutGaps(not.excluded()).map(Query.Not::new);
    }
    if (clauses(query).isEmpty()) {
      return Optional.of(query).filter(leaf -> !leaf.text().contains(GAP));
    }
    List<Query> kept =
        clauses(query).stream().flatMap(clause -> withoutGaps(clause).stream()).toList();
    return kept.isEmpty()
        ? Optional.empty()
        : Optional.of(query instanceof Query.And ? Query.all(kept) : Query.any(kept));
  }

  /**
   * Losing one choice of an OR only narrows a search. Losing a condition, or part of an exclusion,
   * widens it.
   */
  private static boolean widens(Query query, boolean isChoice) {
    if (query instanceof Query.Not || clauses(query).isEmpty() || withoutGaps(query).isEmpty()) {
      return query.text().contains(GAP) && !(isChoice && withoutGaps(query).isEmpty());
    }
    return clauses(query).stream().anyMatch(clause -> widens(clause, query instanceof Query.Or));
  }

  private static List<Query> clauses(Query query) {
    if (query instanceof Query.And and) {
      return and.clauses();
    }
    return query instanceof Query.Or or ? or.clauses() : List.of();
  }
}
