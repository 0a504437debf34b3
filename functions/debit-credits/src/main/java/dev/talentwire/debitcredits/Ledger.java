package dev.talentwire.debitcredits;

import dev.talentwire.postgres.Database;
import dev.talentwire.runtime.Caller;
import dev.talentwire.runtime.Json;
import dev.talentwire.runtime.Log;
import dev.talentwire.runtime.MailProviders;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Calls the routines in migrate-database's {@code R__credit_*.sql}, which hold the rules. Each call
 * is one statement, and so one transaction and one round trip.
 */
final class Ledger {
  private final Database database;
  private final PriceList prices;
  private final int unlockDays;
  private final int dailyUnlocks;

  Ledger(Database database, PriceList prices, int unlockDays, int dailyUnlocks) {
    this.dailyUnlocks = dailyUnlocks;
    this.database = database;
    this.prices = prices;
    this.unlockDays = unlockDays;
  }

  Result preCheck(String tokenHash, Debit debit) {
    return call("SELECT * FROM credit_pre_check(?, ?::jsonb)", tokenHash, priced(debit));
  }

  Result check(String tokenHash, Debit debit) {
    return call(
        "SELECT * FROM credit_check(?, ?, ?, ?::jsonb, ?, ?)",
        tokenHash,
        debit.correlationId(),
        debit.hash(),
        priced(debit),
        debit.maxCost(),
        dailyUnlocks);
  }

  Result debit(String tokenHash, Debit debit) {
    return call(
        "SELECT * FROM credit_debit(?, ?, ?, ?::jsonb, ?, ?, ?, ?)",
        tokenHash,
        debit.correlationId(),
        debit.hash(),
        priced(debit),
        debit.maxCost(),
        dailyUnlocks,
        unlockDays,
        Log.correlationId());
  }

  Result mail(String tokenHash, Letter letter, int dailyMails) {
    return call(
        "SELECT * FROM credit_mail(?, ?, ?, ?::jsonb, ?::jsonb, ?, ?, ?, ?, ?, ?, ?::jsonb, ?)",
        tokenHash,
        letter.correlationId(),
        letter.hash(),
        Json.write(List.of(prices.price(letter.action(true)))),
        Json.write(List.of(prices.price(letter.action(false)))),
        letter.maxCost(),
        dailyUnlocks,
        unlockDays,
        dailyMails,
        letter.colleague(),
        letter.colleague().filter(MailProviders::include).isPresent(),
        Json.write(Map.of("subject", letter.subject(), "message", letter.message())),
        Log.correlationId());
  }

  Result grant(Grant grant, Caller.Admin admin) {
    return call(
        "SELECT * FROM credit_grant(?, ?, ?, ?, ?, ?, ?)",
        grant.accountId(),
        grant.correlationId(),
        grant.hash(),
        grant.credits(),
        grant.expiresAt(),
        admin.name(),
        Log.correlationId());
  }

  Result voidGrant(UUID grant, Caller.Admin admin) {
    return call("SELECT * FROM credit_void(?, ?, ?)", grant, admin.name(), Log.correlationId());
  }

  Result refund(Refund refund, Caller.Admin admin) {
    return call(
        "SELECT * FROM credit_refund(?, ?, ?::uuid[], ?, ?, ?, ?, ?)",
        refund.accountId(),
        refund.correlationId(),
        refund.candidateIds(),
        refund.reason(),
        refund.key(),
        refund.hash(),
        admin.name(),
        Log.correlationId());
  }

  Result balance(UUID account) {
    return call("SELECT * FROM credit_balance(?)", account);
  }

  private String priced(Debit debit) {
    return Json.write(debit.actions().stream().map(prices::price).toList());
  }

  private Result call(String statement, @Nullable Object... parameters) {
    return database.call(sql -> sql.one(statement, Result::read, parameters));
  }
}
