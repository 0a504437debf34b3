package dev.talentwire.managejobs;

import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoInteractions;
import static org.mockito.Mockito.when;

import dev.talentwire.runtime.Reply;
import dev.talentwire.runtime.Request;
import dev.talentwire.search.Turns;
import dev.talentwire.testing.Jobs;
import dev.talentwire.testing.TestDatabase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SubscriberPagesTest {
  @RegisterExtension final TestDatabase database = new TestDatabase();

  private final Turns turns = mock();
  private final ErasurePages erasure = mock();
  private final Request request = mock();

  @Test
  void aSubscriberWaitsForATurnOfTheirOwn() {
    new Jobs(database).subscribe("ann@example.com", "cook", "morning");

    show(database.values("SELECT token AS value FROM subscribers").get(0));

    verify(turns).serve(eq(database.values("SELECT id AS value FROM subscribers").get(0)), any());
  }

  @Test
  void aMadeUpTokenGetsNoTurn() {
    show("made-up");

    verifyNoInteractions(turns);
    verify(erasure).show(request);
  }

  private void show(String token) {
    when(request.path("token")).thenReturn(token);
    new SubscriberPages(database.connectAs("manage-jobs"), mock(), "", erasure)
        .showInTurn(turns, request, asked -> Reply.noContent());
  }
}
