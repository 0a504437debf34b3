package dev.talentwire.managejobs;

import dev.talentwire.runtime.Problem;
import dev.talentwire.wording.Phrases;
import java.util.Map;
import java.util.Set;

/** Words the refusal of a query for a job seeker, who has never heard of the query language. */
final class QueryAdvice {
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
          "query-short-prefix",
          "job-form-wanted-or-not");

  private static final String ONLY_EXCLUDES = "query-only-excludes";

  private QueryAdvice() {}

  static String of(Phrases reader, Problem refusal) {
    String code = String.valueOf(refusal.members().get("code"));
    if (PLAIN_REFUSALS.contains(code)
        && refusal.members().get("values") instanceof Map<?, ?> values) {
      return reader.sayWith("refusal." + code, values::get);
    }
    return reader.say(
        code.equals(ONLY_EXCLUDES) ? "refusal.job-form-only-excludes" : "refusal.job-form-query");
  }
}
