package dev.talentwire.sweepdatabase;

import dev.talentwire.postgres.Database;
import dev.talentwire.query.Analyser;
import dev.talentwire.resumes.Resumes;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Function;

/** Erases lapsed résumés and re-indexes outdated ones, a few a transaction, since writers wait. */
record Upkeep(Database database, Duration retention, Clock clock) {
  private static final int ROWS_PER_TRANSACTION = 25;

  int eraseLapsed() {
    Instant now = clock.instant();
    Instant before = now.minus(retention);
    return ifAny(
        "SELECT FROM resumes WHERE active_at < ? LIMIT 1",
        before,
        resumes -> resumes.eraseLapsed(before, ROWS_PER_TRANSACTION, now));
  }

  int reindex() {
    return ifAny(
        "SELECT FROM candidates WHERE analyser_version < ? LIMIT 1",
        Analyser.VERSION,
        resumes -> resumes.reindex(ROWS_PER_TRANSACTION));
  }

  /** Most sweeps find nothing, and so take no lock. */
  private int ifAny(String statement, Object parameter, Function<Resumes, Integer> step) {
    return database.inTransaction(
        tx -> tx.exists(statement, parameter) ? step.apply(Resumes.lockForWriting(tx)) : 0);
  }
}
