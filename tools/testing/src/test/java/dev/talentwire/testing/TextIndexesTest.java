package dev.talentwire.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.postgres.Sql;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A row that others can see is never in a text index's pending list. */
class TextIndexesTest {
  @RegisterExtension final TestDatabase database = new TestDatabase();

  @ParameterizedTest
  @ValueSource(strings = {"candidates", "jobs"})
  void aNewRowIsMergedWhenItCommits(String table) {
    storeOneOfEach();

    assertThat(pendingPages(table)).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"candidates", "jobs"})
  void aChangedRowWaitsForItsCommitAndNoLonger(String table) {
    storeOneOfEach();

    long pagesBeforeCommit =
        database
            .owner()
            .inTransaction(
                tx -> {
                  addWord(tx, table, "baker");
                  long pages = mergedPages(tx, table);
                  addWord(tx, table, "butcher");
                  return pages;
                });

    assertThat(pagesBeforeCommit).isPositive();
    assertThat(pendingPages(table)).isZero();
  }

  @Test
  void thoseAreAllTheTablesWhoseTextsAreIndexed() {
    List<String> tables =
        database.values(
            "SELECT tablename AS value FROM pg_indexes WHERE indexdef LIKE '%USING gin (vector)'");

    assertThat(tables).containsExactlyInAnyOrder("candidates", "jobs");
  }

  private void storeOneOfEach() {
    new Board(database).add("Ann", "Cook");
    new Jobs(database).post("Cook");
  }

  private long pendingPages(String table) {
    return database.owner().call(sql -> mergedPages(sql, table));
  }

  private static void addWord(Sql tx, String table, String word) {
    tx.statement("UPDATE " + table + " SET vector = vector || :word::tsvector")
        .bind("word", word)
        .update();
  }

  private static long mergedPages(Sql sql, String table) {
    return sql.statement("SELECT gin_clean_pending_list(:index::regclass) AS pages")
        .bind("index", table + "_vector_idx")
        .one(row -> row.number("pages"));
  }
}
