package dev.talentwire.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.awaitility.Awaitility.await;

import dev.talentwire.runtime.Outage;
import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

class RecoveryTest {
  private static final int CALLERS = 20;

  @Test
  void aStoppedServerIsAnOutageForTheWholeQueueAndRecoveryNeedsNoRestart() throws Exception {
    EmbeddedPostgres first = Server.builder().start();
    ExecutorService threads = Executors.newFixedThreadPool(CALLERS);
    try (var database = new Database(Server.settings(first))) {
      try (first) {
        assertThat(answers(database)).isTrue();
      }
      assertThatThrownBy(() -> answers(database)).isInstanceOf(Outage.class);

      var start = new CyclicBarrier(CALLERS);
      Callable<Outage> caller =
          () -> {
            start.await();
            return catchThrowableOfType(Outage.class, () -> answers(database));
          };
      var outages = new ArrayList<Outage>();
      for (Future<Outage> outage : threads.invokeAll(Collections.nCopies(CALLERS, caller))) {
        outages.add(outage.get());
      }
      assertThat(outages)
          .doesNotContainNull()
          .filteredOn(outage -> outage.getCause() != null)
          .as("the callers who waited for a connection themselves")
          .hasSize(1);

      try (EmbeddedPostgres second = Server.builder().setPort(first.getPort()).start()) {
        assertThat(second.getPort()).isEqualTo(first.getPort());
        await()
            .atMost(Duration.ofSeconds(30))
            .ignoreException(Outage.class)
            .until(() -> answers(database));
      }
    } finally {
      threads.shutdownNow();
    }
  }

  private static boolean answers(Database database) {
    return database.call(sql -> sql.statement("SELECT 1").exists());
  }
}
