package dev.talentwire.debitcredits;

import static dev.talentwire.debitcredits.Customer.inDays;
import static dev.talentwire.debitcredits.Customer.view;
import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.testing.TestDatabase;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class WarningsTest {
  @RegisterExtension final TestDatabase database = new TestDatabase();
  @RegisterExtension final Books books = new Books(database);
  private Customer north;

  @BeforeEach
  void open() {
    north = Customer.open(database, "north.example");
  }

  @Test
  void aLowBalanceIsWarnedOfOnceAfterEachTopUp() {
    String mistaken = north.topUp(500);
    north.topUp(10);
    north.voidGrant(mistaken);
    north.voidGrant(north.topUp(1000));
    spend(7);
    assertThat(notices()).isEmpty();
    spend(3);
    database.update("UPDATE accounts SET email = 'billing@north.example'");
    north.topUp(2);
    spend(2);

    assertThat(notices())
        .containsExactly(
            "recruiter@north.example low-balance 2", "billing@north.example low-balance 0");
  }

  @Test
  void aPackIsWarnedOfOnceBeforeItExpiresAndThenBooked() {
    north.grant("trial", 5, inDays(20));
    north.topUp(50);
    spend(1);
    assertThat(tend()).isFalse();
    north.pass(Duration.ofDays(7));
    assertThat(List.of(tend(), tend())).containsExactly(true, false);
    north.pass(Duration.ofDays(14));
    assertThat(List.of(tend(), tend())).containsExactly(true, false);

    assertThat(notices()).containsExactly("recruiter@north.example expiring 4");
    assertThat(north.entries()).endsWith("expiry -4");
  }

  private boolean tend() {
    return database
        .connectAs("sweep-database")
        .call(sql -> sql.statement("SELECT WHERE credit_tend_a_pack()").exists());
  }

  private void spend(int credits) {
    IntStream.range(0, credits)
        .forEach(i -> north.debit(UUID.randomUUID().toString(), view(north.newCandidate())));
  }

  private List<String> notices() {
    return database.values(
        """
            SELECT concat_ws(' ', recipient, template, model -> 'balance', model -> 'credits') AS value
            FROM notices ORDER BY created_at
            """);
  }
}
