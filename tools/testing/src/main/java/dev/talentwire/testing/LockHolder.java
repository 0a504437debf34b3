package dev.talentwire.testing;

import static org.awaitility.Awaitility.await;

import dev.talentwire.postgres.Sql;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/**
 * Another transaction, which a call has to wait for.
 *
 * @param locking the PL/pgSQL with which it starts
 * @param meanwhile what it runs once the call is waiting, before it commits
 */
public record LockHolder(TestDatabase database, String locking, String meanwhile) {
  /**
   * A batch of résumés that holds the first of a table's rows in that order, and then fails if
   * anybody holds one of the others. Without NOWAIT, that would be a deadlock.
   */
  public static LockHolder batchOver(TestDatabase database, String table, String ascOrDesc) {
    String rows = "PERFORM FROM " + table + " ORDER BY id " + ascOrDesc;
    return new LockHolder(
        database,
        "PERFORM FROM open_batch FOR UPDATE; " + rows + " LIMIT 1 FOR UPDATE",
        rows + " FOR UPDATE NOWAIT");
  }

  /** Makes the call, and fails unless it waits for a lock. */
  public <T> T holdUp(Supplier<T> call) {
    return database
        .owner()
        .inTransaction(
            tx -> {
              run(tx, locking);
              CompletableFuture<T> result = CompletableFuture.supplyAsync(call);
              await().until(() -> tx.statement("SELECT FROM pg_locks WHERE NOT granted").exists());
              run(tx, meanwhile);
              return result;
            })
        .join();
  }

  private static void run(Sql sql, String statements) {
    sql.statement("DO $$ BEGIN " + statements + "; END $$").update();
  }
}
