package dev.talentwire.testing;

import dev.talentwire.work.WorkKind;
import dev.talentwire.work.WorkPage;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;

/** Reads the queue, and moves its clock, straight in the database. */
public record QueuedWork(TestDatabase database) {
  /** The outcome of all work of these kinds, or else its kind, oldest first. */
  public List<String> states(WorkKind... kinds) {
    return database.values(
        "SELECT coalesce(outcome, kind) AS value FROM work WHERE kind = ANY (?) ORDER BY id",
        Arrays.stream(kinds).map(WorkKind::label).toList());
  }

  /** The reason of all work that has one, oldest first. */
  public List<String> reasons() {
    return database.values("SELECT reason AS value FROM work WHERE reason IS NOT NULL ORDER BY id");
  }

  /** One page of all open work of a kind. */
  public WorkPage open(WorkKind kind) {
    return page(
        kind,
        database.values(
            "SELECT subject AS value FROM work WHERE kind = ? AND outcome IS NULL GROUP BY 1 ORDER BY min(id)",
            kind.label()));
  }

  /** Lets every lease and every wait run out. */
  public void expireLeasesAndWaits() {
    database.update(
        "UPDATE work SET due_at = now(), leased_until = leased_until - interval '1 hour' WHERE outcome IS NULL");
  }

  WorkPage openRun(String slot, WorkKind kind) {
    String run =
        database
            .values(
                "SELECT open_run(date '2024-01-01' + count(*)::int, ?) AS value FROM runs", slot)
            .get(0);
    return page(
        kind,
        database.values(
            "SELECT subject AS value FROM work WHERE round = ?::uuid AND kind = ? ORDER BY id",
            run,
            kind.label()));
  }

  private static WorkPage page(WorkKind kind, List<String> subjects) {
    return new WorkPage(kind, subjects.stream().map(UUID::fromString).toList());
  }
}
