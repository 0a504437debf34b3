package dev.talentwire.cli.importer;

import dev.talentwire.cli.importer.LegacyReport.Outcome;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Moves what accounts have paid for, in batches of one account's rows. */
final class LegacyUnlocks {
  /** With ids of 200 characters, the most that fit one request. */
  private static final int BATCH_ROWS = 50;

  private final LegacyMove move;
  private final LegacyAccounts accounts;
  private final List<Map.Entry<Sheet.Row, Map<String, Object>>> batch = new ArrayList<>();
  private String account = "";

  LegacyUnlocks(LegacyMove move, LegacyAccounts accounts) {
    this.move = move;
    this.accounts = accounts;
  }

  void add(Sheet.Row row) {
    if (!move.takes(LegacyMove.key(row, "account_id"))) {
      return;
    }
    String owner = accounts.id(row);
    var unlock = new HashMap<String, Object>(Map.of("resumeId", LegacyMove.id(row, "resume_id")));
    if (!row.get("board").isEmpty()) {
      unlock.put("board", row.need("board", LegacyMove.MAX_LENGTH));
    }
    move.expiry().of(row).ifPresent(end -> unlock.put("expiresAt", end));
    if (!owner.equals(account) || batch.size() == BATCH_ROWS) {
      flush();
    }
    account = owner;
    batch.add(Map.entry(row, unlock));
  }

  void flush() {
    if (batch.isEmpty()) {
      return;
    }
    List<String> outcomes =
        move.outcomes(
            "/credits/imports/unlocks",
            Map.of("accountId", account),
            "unlocks",
            batch.stream().map(Map.Entry::getValue).toList());
    for (int i = 0; i < batch.size(); i++) {
      Sheet.Row row = batch.get(i).getKey();
      switch (outcomes.get(i)) {
        case "new" -> move.report().add(row, Outcome.IMPORTED, "");
        case "known" -> move.report().add(row, Outcome.KNOWN, "");
        case "ended" -> move.report().add(row, Outcome.LEFT, "It has expired.");
        case "ambiguous" ->
            move.report()
                .add(
                    row,
                    Outcome.FAILED,
                    "Several boards have a résumé "
                        + row.get("resume_id")
                        + ". Add a column board.");
        case "unknown" ->
            move.report()
                .add(
                    row,
                    Outcome.FAILED,
                    "There is no résumé " + row.get("resume_id") + ". Load it, and import again.");
        default -> move.report().add(row, Outcome.FAILED, outcomes.get(i));
      }
    }
    batch.clear();
  }
}
