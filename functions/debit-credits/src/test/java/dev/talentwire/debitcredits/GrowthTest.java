package dev.talentwire.debitcredits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.postgres.Database;
import dev.talentwire.testing.Employer;
import dev.talentwire.testing.TestDatabase;
import dev.talentwire.testing.Wired;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class GrowthTest {
  @RegisterExtension final TestDatabase database = new TestDatabase();

  @Test
  void aDebitReadsAFewRowsAfterAnImportThatNoStatisticsKnowOf() {
    Database connection = database.connectAs("debit-credits");
    var north =
        new Customer(
            database,
            Employer.open(database, "north.example"),
            new DebitCreditsFunction(Wired.settings(), connection));
    north.topUp(100);
    north.debit("first", Customer.view(north.newCandidate()));
    database.update("ANALYZE candidates, resumes, unlocks");
    // PostgreSQL settles on a plan after five runs.
    IntStream.range(0, 10).forEach(i -> north.debit("d-" + i, Customer.view(north.newCandidate())));
    database.update(
        """
        WITH imported AS (
          INSERT INTO candidates (id, resume_id, visibility, blocked_domains, fingerprint,
                                  modified_at, card, masked_resume, vector, analyser_version)
          SELECT gen_random_uuid(), resume_id, visibility, blocked_domains, fingerprint,
                 modified_at, card, masked_resume, vector, analyser_version
          FROM candidates, generate_series(1, 200)
          RETURNING id),
        copies AS (
          INSERT INTO resumes (id, board, external_id, candidate_id, person_id, document, content_hash, unannounced,
                               visibility, blocked_domains, modified_at, dated_at, active_at)
          SELECT id, 'career', id, id, id, '{}', '', false, 'searchable', '{}', now(), now(), now() FROM imported
          RETURNING id)
        INSERT INTO unlocks (account_id, candidate_id, resume_id, expires_at, entry_id, line)
        SELECT ?, id, id, 'infinity', entry_id, line FROM copies, (SELECT * FROM credit_lines LIMIT 1) paid
        """,
        north.accountId());
    UUID ada = north.newCandidate();
    flushCounters(database.owner());
    long before = rowsRead(connection);

    assertThat(north.debit("later", Customer.view(ada)).text("cost")).isEqualTo("1");

    assertThat(rowsRead(connection) - before).isBetween(1L, 50L);
  }

  private static void flushCounters(Database connection) {
    connection.call(sql -> sql.statement("SELECT pg_stat_force_next_flush()").exists());
  }

  private static long rowsRead(Database connection) {
    flushCounters(connection);
    return connection.call(
        sql ->
            sql.statement(
                    """
                SELECT sum(seq_tup_read + idx_tup_fetch) AS n FROM pg_stat_user_tables
                WHERE relname IN ('candidates', 'resumes', 'unlocks')
                """)
                .one(row -> row.number("n")));
  }
}
