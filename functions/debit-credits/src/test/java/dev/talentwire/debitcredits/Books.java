package dev.talentwire.debitcredits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.testing.TestDatabase;
import java.util.List;
import org.junit.jupiter.api.extension.AfterTestExecutionCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** After each test, recomputes balances, packs, unlocks and events from the entries. */
record Books(TestDatabase database) implements AfterTestExecutionCallback {
  @Override
  public void afterTestExecution(ExtensionContext context) {
    assertThat(differences()).as("differences in the books").isEmpty();
  }

  List<String> differences() {
    return database.values(
        """
        SELECT credit_audit(id) AS value FROM accounts
        UNION SELECT 'order'
        FROM (SELECT made_at, lag(made_at) OVER (PARTITION BY account_id ORDER BY number)
              FROM credit_entries) e
        WHERE made_at < lag

        UNION SELECT 'line' FROM credit_lines l
        WHERE cost <> (SELECT coalesce(-sum(credits), 0) FROM credit_moves m
                       WHERE (m.entry_id, m.line) = (l.entry_id, l.line))

        UNION SELECT 'event'
        WHERE ARRAY(SELECT id FROM credit_entries WHERE kind NOT IN ('expiry', 'import') ORDER BY 1)
           <> ARRAY(SELECT (data::json ->> 'id')::uuid FROM outbox WHERE topic = 'events-credit' ORDER BY 1)
        """);
  }
}
