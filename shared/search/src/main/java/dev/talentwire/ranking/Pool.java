package dev.talentwire.ranking;

import dev.talentwire.postgres.Database;
import dev.talentwire.query.TsQuery;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What ranking asks about the candidates whom one account may see. It is for one thread. */
public final class Pool {
  private static final int MAX_HOLDERS_READ = 500;

  private final Database database;
  private final UUID accountId;
  private final Supplier<WordCounts> sample;
  private @Nullable WordCounts counts;

  /** The sample is asked at most once, and only if a word's rarity matters. */
  public Pool(Database database, UUID accountId, Supplier<WordCounts> sample) {
    this.database = database;
    this.accountId = accountId;
    this.sample = sample;
  }

  WordCounts counts() {
    if (counts == null) {
      counts = sample.get();
    }
    return counts;
  }

  /**
   * Those of some stems, too rare for the sample, that anybody lists as a skill. The subquery hides
   * them from the planner, which would take many rare words for a common one, and read every row.
   */
  List<String> listedAsSkills(List<String> stems) {
    if (stems.isEmpty() || counts().whole()) {
      return List.of();
    }
    List<String> lexemes = stems.stream().map(stem -> Traits.SKILL_WORD + stem).toList();
    return database.call(
        sql ->
            sql.statement(
                    """
                    WITH holders AS MATERIALIZED (
                      SELECT traits FROM visible_candidates WHERE account_id = :accountId AND traits @@ (SELECT :any::tsquery))
                    SELECT DISTINCT lexeme FROM (SELECT unnest(tsvector_to_array(traits)) AS lexeme FROM (TABLE holders LIMIT :max) first) held
                    WHERE lexeme = ANY (:lexemes::text[])
                    """)
                .bind("accountId", accountId)
                .bind("any", TsQuery.anyWholeSet(lexemes.stream().map(List::of).toList()))
                .bind("max", MAX_HOLDERS_READ)
                .bind("lexemes", lexemes)
                .search(row -> row.text("lexeme").substring(Traits.SKILL_WORD.length())));
  }
}
