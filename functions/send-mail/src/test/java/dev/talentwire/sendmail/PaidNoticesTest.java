package dev.talentwire.sendmail;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.talentwire.mail.Mail;
import dev.talentwire.mail.Mailer;
import dev.talentwire.mail.SendOutcome;
import dev.talentwire.mail.SendOutcome.Result;
import dev.talentwire.testing.Board;
import dev.talentwire.testing.Client;
import dev.talentwire.testing.Employer;
import dev.talentwire.testing.PaidMails;
import dev.talentwire.testing.QueuedWork;
import dev.talentwire.testing.TestDatabase;
import dev.talentwire.testing.Wired;
import dev.talentwire.work.WorkKind;
import dev.talentwire.work.WorkPage;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What each end of a paid contact does to its charge, and what its recruiter is told. */
class PaidNoticesTest {
  @RegisterExtension final TestDatabase database = new TestDatabase();
  private final List<Mail> toRecruiter = new CopyOnWriteArrayList<>();
  private volatile Result answerForCandidate = Result.ACCEPTED;
  private SendMailFunction function;
  private PaidMails acme;

  @BeforeEach
  void payForAContact() {
    Mailer mailer = mock(Mailer.class);
    when(mailer.send(any(), any()))
        .thenAnswer(
            call -> {
              Mail mail = call.getArgument(0);
              if (mail.to().equals("ada@example.com")) {
                return new SendOutcome(answerForCandidate, "about <ada@example.com>");
              }
              toRecruiter.add(mail);
              return new SendOutcome(Result.ACCEPTED, "");
            });
    function = new SendMailFunction(Wired.settings(), database.connectAs("send-mail"), mailer);
    acme = new PaidMails(database, Employer.open(database, "acme.example")).grant(100);
    acme.contact(new Board(database).add("Ada", "Cook"));
  }

  @ParameterizedTest
  @CsvSource({
    "REFUSED, a mail server refused it",
    "UNKNOWN_MAILBOX, a mail server refused it",
    "UNANSWERED, cannot tell whether it arrived"
  })
  void aContactThatFailsIsRefundedAndLeavesNoAddressBehind(Result answer, String told) {
    answerForCandidate = answer;

    sendWhatWaits();

    assertRefundedAndTold(told);
    assertThat(database.values("SELECT email AS value FROM suppressions")).isEmpty();
    assertThat(new QueuedWork(database).reasons()).isNotEmpty().noneMatch(one -> one.contains("@"));
    assertThat(database.values("SELECT refuses AS value FROM contact_choices"))
        .containsExactly(answer == Result.UNKNOWN_MAILBOX ? "t" : "f");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "UPDATE candidates SET visibility = 'hidden' | no longer available",
        "DELETE FROM resumes; DELETE FROM candidates | no longer available",
        "UPDATE work SET started_at = now() - interval '8 days' | stopped trying"
      })
  void aContactThatIsWithdrawnOrGivenUpIsRefunded(String change, String told) {
    database.update(change);

    sendWhatWaits();

    assertRefundedAndTold(told);
  }

  @ParameterizedTest
  @CsvSource({"ACCEPTED", "DEFERRED", "SENDER_REFUSED", "OVER_QUOTA"})
  void aContactThatHasGoneOrStillMayStaysCharged(Result answer) {
    answerForCandidate = answer;

    sendWhatWaits();

    assertThat(acme.balance()).isEqualTo(99);
    assertThat(toRecruiter).isEmpty();
  }

  private void assertRefundedAndTold(String told) {
    assertThat(acme.balance()).isEqualTo(100);
    assertThat(toRecruiter).singleElement().extracting(Mail::text).asString().contains(told);
  }

  private void sendWhatWaits() {
    for (int round = 0; round < 4; round++) {
      WorkPage.of(WorkKind.NOTICE, new QueuedWork(database).open(WorkKind.NOTICE).subjects())
          .forEach(
              page ->
                  assertThat(Client.push(function, page.message().data()).status()).isEqualTo(204));
    }
  }
}
