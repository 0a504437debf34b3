package dev.talentwire.debitcredits;

import static dev.talentwire.debitcredits.Customer.view;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.talentwire.testing.TestDatabase;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AuditTest {
  @RegisterExtension final TestDatabase database = new TestDatabase();
  private Customer north;

  @BeforeEach
  void trade() {
    north = Customer.open(database, "north.example");
    north.topUp(5);
    north.debit("d-1", view(north.newCandidate()));
    north.debit("d-2", view(north.newCandidate()));
    north.refund("d-2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      UPDATE credit_packs SET remaining = 9                        | The packs hold 9 credits, and the entries sum to 4.
      UPDATE credit_packs SET remaining = 9                        | holds 9 credits, and its entries leave 4.
      UPDATE credit_packs SET expires_at = now() - interval '1 h'  | Entry 2 drew on pack
      UPDATE credit_entries SET balance_after = 1 WHERE number = 2 | Entry 2 states a balance of 1
      UPDATE credit_entries SET number = 9 WHERE number = 4        | Entry 4 is missing.
      UPDATE credit_lines SET cost = 2                             | Entry 4 is for 1 credits, and its lines come to 2.
      DELETE FROM credit_moves WHERE line = 0                      | Entry 2 is for -1 credits, and moved 0
      DELETE FROM unlocks                                          | is locked, and is paid for until
      UPDATE unlocks SET expires_at = now() + interval '1 day'     | and is not paid for.
      """)
  void namesEachKindOfDifference(String tampering, String finding) {
    assertThat(differences()).isEmpty();
    north.allowTampering();
    database.update(tampering);

    assertThat(differences()).anyMatch(detail -> detail.contains(finding));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "UPDATE credit_entries SET credits = 0",
        "UPDATE credit_lines SET cost = 9",
        "DELETE FROM credit_moves",
        "DELETE FROM credit_refunded_lines",
        "TRUNCATE credit_entries CASCADE"
      })
  void notEvenTheOwnerMayRewriteTheLedger(String statement) {
    assertThatThrownBy(() -> database.update(statement)).hasMessageContaining("42501");
  }

  private List<String> differences() {
    return north.admin().get("/credits/audit").each("differences", "detail");
  }
}
