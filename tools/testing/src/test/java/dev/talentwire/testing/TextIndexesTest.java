package dev.talentwire.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.postgres.Database;
import dev.talentwire.postgres.Sql;
import java.util.HashSet;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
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
  void anExcludedWordExcludesWhileRowsAreWritten() {
    new Jobs(database)
        .post(IntStream.range(0, 50).mapToObj(n -> "Cook " + n).toArray(String[]::new));
    Database writer = database.connectAs("migrate-database");
    writer.call(sql -> sql.statement("SET gin_pending_list_limit = '256kB'").update());
    var found = new HashSet<String>();

    CompletableFuture<Void> writing =
        CompletableFuture.runAsync(
            () -> IntStream.range(0, 40).forEach(round -> rewriteJobs(writer, round)));
    do {
      found.addAll(
          database.values("SELECT count(*) AS value FROM jobs WHERE vector @@ 'able & !zealous'"));
    } while (!writing.isDone());
    writing.join();

    assertThat(found).containsOnly("0");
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

  /**
   * A merge goes by the alphabet, so many new words lie between the wanted and the excluded one.
   */
  private static void rewriteJobs(Database writer, int round) {
    writer.call(
        sql ->
            sql.statement(
                    """
                    UPDATE jobs SET vector = array_to_tsvector(ARRAY['able', 'zealous'] || ARRAY(
                      SELECT 'm' || md5(title || :round || n) FROM generate_series(1, 60) n))
                    """)
                .bind("round", round)
                .update());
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
