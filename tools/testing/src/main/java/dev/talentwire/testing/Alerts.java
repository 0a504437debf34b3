package dev.talentwire.testing;

import dev.talentwire.work.WorkKind;
import dev.talentwire.work.WorkPage;
import java.util.List;
import java.util.UUID;

/** Saves searches and opens runs straight in the database, and reads what came of them. */
public record Alerts(TestDatabase database) {
  /** Saves a search that is mailed every morning, and gives its id. */
  public UUID save(Employer employer, String name, String query) {
    UUID id = UUID.randomUUID();
    database.update(
        """
        INSERT INTO searches (id, recruiter_id, name, query, slot, days, widen, alert_on, covered_batch)
        VALUES (?, ?, ?, ?, 'morning', '{MON,TUE,WED,THU,FRI,SAT,SUN}', true, true, alert_start(false))
        """,
        id,
        employer.recruiterId(),
        name,
        query);
    return id;
  }

  /** Opens the next morning's run, and gives the page of all its saved searches. */
  public WorkPage run() {
    return new QueuedWork(database).openRun("morning", WorkKind.ALERT);
  }

  /** The outcome of every delivery, or else its kind, oldest first. */
  public List<String> states() {
    return new QueuedWork(database).states(WorkKind.ALERT, WorkKind.WIDENING);
  }
}
