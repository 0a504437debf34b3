package dev.talentwire.debitcredits;

import dev.talentwire.postgres.Database;
import dev.talentwire.runtime.Fields;
import dev.talentwire.runtime.Page;
import dev.talentwire.runtime.Problem;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One page of accounts, recomputed from their entries, and what differs. */
record Audit(int accounts, List<Difference> differences, @Nullable String nextCursor) {
  private static final int MAX_DIFFERENCES_PER_ACCOUNT = 100;

  record Difference(UUID accountId, String detail) {}

  static Audit of(Database database, Fields query) {
    Page page = Page.ofQuery(query.only("accountId", "limit", "cursor"));
    Optional<UUID> only = query.optionalUuid("accountId");
    UUID after = page.after(UUID::fromString).orElse(new UUID(0, 0));
    List<UUID> fetched =
        database.call(
            sql ->
                sql.statement(
                        "SELECT id FROM accounts WHERE id > :after AND id = coalesce(:only, id) ORDER BY id LIMIT :limit")
                    .bind("after", after)
                    .bind("only", only)
                    .bind("limit", page.fetchSize())
                    .list(row -> row.uuid("id")));
    if (only.isPresent() && fetched.isEmpty()) {
      throw Problem.notFound("account");
    }
    List<UUID> accounts = page.items(fetched);
    return new Audit(
        accounts.size(),
        accounts.stream().flatMap(account -> differences(database, account).stream()).toList(),
        page.nextCursor(fetched, UUID::toString));
  }

  private static List<Difference> differences(Database database, UUID account) {
    return database.inLongTransaction(
        tx ->
            tx.statement("SELECT detail FROM credit_audit(:accountId) detail LIMIT :limit")
                .bind("accountId", account)
                .bind("limit", MAX_DIFFERENCES_PER_ACCOUNT)
                .list(row -> new Difference(account, row.text("detail"))));
  }
}
