package dev.talentwire.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.work.Lease;
import dev.talentwire.work.Verdict;
import dev.talentwire.work.WorkKind;
import dev.talentwire.work.WorkPage;
import dev.talentwire.work.WorkQueue;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A queue, and a worker's moves on it. */
abstract class OneQueue {
  static final UUID ROUND = UUID.randomUUID();

  @RegisterExtension final TestDatabase database = new TestDatabase();

  final QueuedWork work = new QueuedWork(database);

  /** Adds due work for so many new subjects, and gives one page of them all. */
  WorkPage add(WorkKind kind, int count) {
    return add(new WorkPage(kind, Stream.generate(UUID::randomUUID).limit(count).toList()));
  }

  WorkPage add(WorkPage page) {
    database.update(
        "INSERT INTO work (kind, subject, round, due_at) SELECT ?, unnest(?::uuid[]), ?, now()",
        page.kind().label(),
        page.subjects(),
        ROUND);
    return page;
  }

  static WorkPage only(WorkPage page, int position) {
    return new WorkPage(page.kind(), List.of(page.subjects().get(position)));
  }

  List<Lease> claim(WorkPage page) {
    return database.owner().call(sql -> new WorkQueue(sql).claim(page));
  }

  Lease claimOne(WorkPage page) {
    List<Lease> leases = claim(page);
    assertThat(leases).hasSize(1);
    return leases.get(0);
  }

  List<Lease> hold(Lease... leases) {
    return database.owner().inTransaction(tx -> new WorkQueue(tx).hold(List.of(leases)));
  }

  Set<Long> settle(Verdict... verdicts) {
    return database.owner().call(sql -> new WorkQueue(sql).settle(List.of(verdicts)));
  }

  /** The whole seconds until the oldest work is due. */
  int secondsUntilDue() {
    return Integer.parseInt(
        database
            .values(
                "SELECT ceil(extract(epoch FROM due_at - now())) AS value FROM work ORDER BY id")
            .get(0));
  }
}
