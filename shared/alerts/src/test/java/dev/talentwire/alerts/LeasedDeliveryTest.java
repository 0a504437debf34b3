package dev.talentwire.alerts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.mail.Mail;
import dev.talentwire.mail.SendOutcome;
import dev.talentwire.testing.Employer;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LeasedDeliveryTest extends OneSearch {
  @Test
  void onlyAnUnknownMailboxIsSuppressedAndNothingIsLost() {
    var results =
        Map.of(
            "gone.example",
            SendOutcome.Result.UNKNOWN_MAILBOX,
            "busy.example",
            SendOutcome.Result.DEFERRED,
            "strict.example",
            SendOutcome.Result.REFUSED);
    Stream.of("gone", "busy", "strict")
        .forEach(name -> alerts.save(Employer.open(database, name + ".example"), "Cooks", "cook"));
    server = mail -> results.getOrDefault(mail.to().split("@")[1], SendOutcome.Result.ACCEPTED);
    String ann = board.add("Ann", "Cook");
    var run = alerts.run();
    deliver(run);

    assertThat(alerts.states()).containsExactlyInAnyOrder("sent", "failed", "pending", "failed");
    assertThat(database.values("SELECT email AS value FROM suppressions"))
        .containsExactly("recruiter@gone.example");
    assertThat(
            database.values(
                "SELECT next_attempt_at < now() + interval '5 s' AS value FROM deliveries WHERE open"))
        .containsExactly("t");

    server = mail -> SendOutcome.Result.ACCEPTED;
    offered.clear();
    deliver(run);
    deliver(alerts.run());
    assertThat(offered)
        .extracting(Mail::to)
        .containsExactly("recruiter@busy.example", "recruiter@strict.example");
    assertThat(listed()).containsOnly(Set.of(ann));
  }

  @Test
  void aWorkerWhoseLeaseHasPassedWritesNothing() {
    board.add("Ann", "Cook");
    var run = alerts.run();
    server =
        slow -> {
          server = mail -> SendOutcome.Result.ACCEPTED;
          alerts.expireLeasesAndWaits();
          deliver(run);
          return SendOutcome.Result.UNKNOWN_MAILBOX;
        };
    deliver(run);

    assertThat(alerts.states()).containsExactly("sent");
    assertThat(database.values("SELECT email AS value FROM suppressions")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "DEFERRED, DEFERRED, f",
    "UNANSWERED, DEFERRED, t",
    "UNANSWERED, REFUSED, t",
    "UNANSWERED, ACCEPTED, f"
  })
  void onlyAnAcceptanceEndsTheDoubtThatAnUnansweredMailLeaves(
      SendOutcome.Result first, SendOutcome.Result second, String inDoubt) {
    board.add("Ann", "Cook");
    var run = alerts.run();

    for (SendOutcome.Result answer : List.of(first, second)) {
      server = mail -> answer;
      deliver(run);
    }

    assertThat(offered).hasSize(2);
    assertThat(database.values("SELECT in_doubt AS value FROM deliveries"))
        .containsExactly(inDoubt);
  }
}
