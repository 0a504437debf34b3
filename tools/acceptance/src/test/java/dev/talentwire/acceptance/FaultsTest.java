package dev.talentwire.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.firestore.v1.CommitRequest;
import com.google.firestore.v1.FirestoreGrpc;
import com.google.firestore.v1.Write;
import dev.talentwire.faults.Fault;
import dev.talentwire.faults.Trial;
import dev.talentwire.stack.CaughtMail;
import dev.talentwire.stack.Http;
import dev.talentwire.stack.Stack;
import dev.talentwire.stack.Wiring;
import io.grpc.ManagedChannel;
import io.grpc.ManagedChannelBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The short form of the fault suite, and proof that each of its checks can fail. */
class FaultsTest {
  @TempDir Path data;

  @Test
  void everyPromiseHoldsUnderFaultsAndABrokenOneIsCaught() throws Exception {
    try (var trial = new Trial(data, 7)) {
      Trial.Tally tally = trial.run(60, System.out::println);

      assertThat(trial.check()).isEmpty();
      assertThat(tally.faults())
          .containsOnlyKeys(EnumSet.complementOf(EnumSet.of(Fault.POISON_SEARCH)));
      assertThat(tally.repeatedMails()).isPositive();
      assertThat(trial.drill().findings()).isEmpty();

      breakTheEvents(trial.stack());
      breakTheBooks(trial.stack());
      breakTheMail(trial.stack());
      await()
          .atMost(Duration.ofSeconds(60))
          .untilAsserted(
              () ->
                  assertThat(String.join("\n", trial.check()))
                      .contains(
                          "events stored, and",
                          "got a 201 and is not stored",
                          "and its entries sum to",
                          "that were answered",
                          "that it paid for",
                          "should have heard of",
                          "in two different mails",
                          "Subscriber 1 was due",
                          "repeated with no kill"));
    }
  }

  /** One event is deleted straight from Firestore, and another job gets one too many. */
  private static void breakTheEvents(Stack stack) throws Exception {
    var board = new Http(stack.url(), stack.boardKey("career"));
    String id = board.all("/events?type=job&entity=j-0", "events").get(0).get("id").getAsString();
    String database = "projects/" + Wiring.PROJECT + "/databases/(default)";
    ManagedChannel channel =
        ManagedChannelBuilder.forTarget(stack.firestoreHost()).usePlaintext().build();
    FirestoreGrpc.newBlockingStub(channel)
        .commit(
            CommitRequest.newBuilder()
                .setDatabase(database)
                .addWrites(Write.newBuilder().setDelete(database + "/documents/events/" + id))
                .build());
    channel.shutdownNow();
    board
        .post(
            "/track/job",
            Map.of(
                "uuid",
                "stray",
                "action",
                "view",
                "jobId",
                "j-1",
                "source",
                "web",
                "date",
                System.currentTimeMillis()))
        .ok();
  }

  private static void breakTheBooks(Stack stack) throws SQLException {
    try (Connection connection = DriverManager.getConnection(stack.jdbcUrl());
        Statement statement = connection.createStatement()) {
      statement.execute(
          """
          SELECT credit_append(account_id, 'debit', 0, made_by, correlation_id, now()) FROM credit_entries WHERE kind = 'debit' LIMIT 1;
          UPDATE credit_packs SET remaining = remaining + 1;
          INSERT INTO unlocks (account_id, candidate_id, resume_id, expires_at, entry_id, line)
          SELECT DISTINCT ON (e.account_id, r.id) e.account_id, r.candidate_id, r.id, 'infinity', l.entry_id, l.line
          FROM resumes r, credit_entries e JOIN credit_lines l ON l.entry_id = e.id ON CONFLICT DO NOTHING
          """);
    }
  }

  private static void breakTheMail(Stack stack) throws IOException {
    for (CaughtMail mail : stack.mails()) {
      if (mail.to().contains("@firm1.") || mail.to().startsWith("seeker1@")) {
        Files.delete(mail.file());
      } else if (mail.to().contains("@firm2.")) {
        String source = Files.readString(mail.file());
        Files.writeString(Path.of(mail.file() + ".copy.eml"), source);
        Files.writeString(Path.of(mail.file() + ".again.eml"), source);
        Files.writeString(
            Path.of(mail.file() + ".other.eml"), source.replace("<alert.", "<other."));
      }
    }
  }
}
