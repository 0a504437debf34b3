package dev.talentwire.debitcredits;

import dev.talentwire.postgres.Database;
import dev.talentwire.runtime.Caller;
import dev.talentwire.runtime.Fields;
import dev.talentwire.runtime.Json;
import dev.talentwire.runtime.Log;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Imports the balance and the unlocks that an account had in another product, through the routines
 * of R__credit_transfers.sql.
 */
record AccountImports(Database database, int unlockDays) {
  private static final int MAX_UNLOCKS = 100;
  private static final int MAX_ID_LENGTH = 200;

  private record Unlock(String resumeId, @Nullable String board, @Nullable Instant expiresAt) {}

  LedgerResult balance(Caller.Admin admin, Fields body) {
    UUID account =
        body.only("accountId", "credits", "expiresAt", "dryRun")
            .need("accountId", body::optionalUuid);
    int credits = body.integer("credits", 0, Grant.MAX_CREDITS);
    boolean dryRun = body.optionalBoolean("dryRun").orElse(false);
    return database.call(
        sql ->
            sql.statement(
                    """
            SELECT * FROM credit_import_balance(
              p_account => :accountId, p_credits => :credits, p_expires_at => :expiresAt,
              p_dry_run => :dryRun, p_made_by => :madeBy, p_log_id => :logId)
            """)
                .bind("accountId", account)
                .bind("credits", credits)
                .bind("expiresAt", body.optionalInstant("expiresAt"))
                .bind("dryRun", dryRun)
                .bind("madeBy", admin.name())
                .bind("logId", Log.correlationId())
                .one(LedgerResult::read));
  }

  LedgerResult unlocks(Caller.Admin admin, Fields body) {
    UUID account =
        body.only("accountId", "unlocks", "dryRun").need("accountId", body::optionalUuid);
    List<Unlock> unlocks =
        body.need("unlocks", name -> body.optionalObjects(name, MAX_UNLOCKS)).stream()
            .map(
                unlock ->
                    new Unlock(
                        unlock
                            .only("resumeId", "board", "expiresAt")
                            .text("resumeId", MAX_ID_LENGTH),
                        unlock.optionalText("board", MAX_ID_LENGTH).orElse(null),
                        unlock.optionalInstant("expiresAt").orElse(null)))
            .toList();
    boolean dryRun = body.optionalBoolean("dryRun").orElse(false);
    return database.call(
        sql ->
            sql.statement(
                    """
            SELECT * FROM credit_import_unlocks(
              p_account => :accountId, p_unlocks => :unlocks::jsonb, p_unlock_days => :unlockDays,
              p_dry_run => :dryRun, p_made_by => :madeBy)
            """)
                .bind("accountId", account)
                .bind("unlocks", Json.write(unlocks))
                .bind("unlockDays", unlockDays)
                .bind("dryRun", dryRun)
                .bind("madeBy", admin.name())
                .one(LedgerResult::read));
  }
}
