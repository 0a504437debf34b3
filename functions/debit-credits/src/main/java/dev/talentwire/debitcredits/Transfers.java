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
 * Reads what an account brings along from another product, for the routines of
 * R__credit_transfers.sql.
 */
record Transfers(Database database, int unlockDays) {
  private static final int MAX_UNLOCKS = 100;
  private static final int MAX_ID_LENGTH = 200;

  private record Unlock(String resumeId, @Nullable String board, @Nullable Instant expiresAt) {}

  Result balance(Caller.Admin admin, Fields body) {
    UUID account =
        body.only("accountId", "credits", "expiresAt", "dryRun")
            .need("accountId", body::optionalUuid);
    int credits = body.integer("credits", 0, Grant.MAX_CREDITS);
    boolean dryRun = body.optionalBoolean("dryRun").orElse(false);
    return database.call(
        sql ->
            sql.one(
                "SELECT * FROM credit_import_balance(?, ?, ?, ?, ?, ?)",
                Result::read,
                account,
                credits,
                body.optionalInstant("expiresAt"),
                dryRun,
                admin.name(),
                Log.correlationId()));
  }

  Result unlocks(Caller.Admin admin, Fields body) {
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
            sql.one(
                "SELECT * FROM credit_import_unlocks(?, ?::jsonb, ?, ?, ?)",
                Result::read,
                account,
                Json.write(unlocks),
                unlockDays,
                dryRun,
                admin.name()));
  }
}
