package dev.talentwire.managejobs;

import dev.talentwire.query.Query;
import dev.talentwire.query.QueryParser;
import dev.talentwire.runtime.Problem;
import dev.talentwire.wording.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words of an alert as a job seeker types them, who has never heard of the query language. */
final class TypedWords {
  /** Their phrases name a sign that was typed, and say nothing of queries or résumés. */
  private static final Set<String> PLAIN_REFUSALS =
      Set.of(
          "query-open-bracket",
          "query-stray-bracket",
          "query-open-quote",
          "query-empty-quotes",
          "query-word-must-follow",
          "query-word-must-precede",
          "query-question-mark",
          "query-misplaced-star",
          "query-short-prefix");

  private static final String ONLY_EXCLUDES = "query-only-excludes";

  private TypedWords() {}

  /**
   * Whoever lists "cook, chef", "cook or chef" or "cook/chef" would take either, and a part such as
   * "NOT head" holds for them all. The text stays as it is if a part cannot be read alone, as at a
   * comma between quotes.
   */
  static String asQuery(String typed, Phrases reader) {
    String or = Pattern.quote(reader.say("job-form.query.or"));
    List<String> parts =
        Stream.of(typed.split("[,;]|(?<=\\s)" + or + "(?=\\s)|(?<=\\p{L}{4})/(?=\\p{L}{4})"))
            .map(String::strip)
            .filter(part -> !part.isEmpty())
            .toList();
    if (parts.size() == 1) {
      return parts.get(0);
    }
    if (typed.length() > QueryParser.MAX_LENGTH) {
      return typed;
    }
    List<String> pieces = withEndingExclusionsApart(parts);
    List<String> choices = pieces.stream().filter(part -> faultOf(part).isEmpty()).toList();
    List<String> exclusions =
        pieces.stream().filter(part -> faultOf(part).equals(ONLY_EXCLUDES)).toList();
    if (choices.isEmpty() || choices.size() + exclusions.size() < pieces.size()) {
      return typed;
    }
    String any = choices.stream().map(TypedWords::grouped).collect(Collectors.joining(" OR "));
    return exclusions.isEmpty()
        ? any
        : (choices.size() == 1 ? any : "(" + any + ")") + " " + String.join(" ", exclusions);
  }

  /** A query as the list that gives it, if there is one. */
  static String asTyped(String query, Phrases reader) {
    String list = query.replace(") NOT ", ", NOT ").replace(" OR ", ", ").replaceAll("[()]", "");
    return asQuery(list, reader).equals(query) ? list : query;
  }

  /** "cook, clerk NOT head" wants no head cook either, unlike "cook NOT head, clerk NOT junior". */
  private static List<String> withEndingExclusionsApart(List<String> parts) {
    int last = parts.size() - 1;
    if (parts.stream().takeWhile(part -> clauses(part, true).isEmpty()).count() != last) {
      return parts;
    }
    var apart = new ArrayList<>(parts.subList(0, last));
    apart.add(Query.all(clauses(parts.get(last), false)).text());
    clauses(parts.get(last), true).forEach(exclusion -> apart.add(exclusion.text()));
    return apart;
  }

  /** Of several clauses that must all hold, the exclusions or the others. */
  private static List<Query> clauses(String part, boolean excluding) {
    return faultOf(part).isEmpty() && QueryParser.parse(part).query() instanceof Query.And all
        ? all.clauses().stream().filter(one -> one instanceof Query.Not == excluding).toList()
        : List.of();
  }

  private static String grouped(String part) {
    return part.matches("\\S+|\"[^\"]*\"") ? part : "(" + part + ")";
  }

  /** What to tell them of a query's refusal. */
  static String advice(Phrases reader, Problem refusal) {
    String code = String.valueOf(refusal.members().get("code"));
    if (PLAIN_REFUSALS.contains(code)
        && refusal.members().get("values") instanceof Map<?, ?> values) {
      return reader.sayWith("refusal." + code, values::get);
    }
    return reader.say(
        code.equals(ONLY_EXCLUDES) ? "refusal.job-form-only-excludes" : "refusal.job-form-query");
  }

  /** The code of its refusal, or empty text. */
  private static String faultOf(String part) {
    try {
      QueryParser.parse(part);
      return "";
    } catch (Problem refusal) {
      return String.valueOf(refusal.members().get("code"));
    }
  }
}
