package dev.talentwire.testing;

import java.util.List;
import java.util.Map;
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

  /** Opens the next morning's run, and gives the message of each of its deliveries. */
  public List<Map<String, String>> run() {
    String run =
        database
            .values(
                "SELECT open_run(date '2024-01-01' + count(*)::int, 'morning') AS value FROM runs")
            .get(0);
    return database
        .values("SELECT id AS value FROM deliveries WHERE run_id = ?::uuid ORDER BY id", run)
        .stream()
        .map(id -> Map.of("deliveryId", id))
        .toList();
  }

  /** The state of every delivery, oldest first. */
  public List<String> states() {
    return database.values("SELECT state AS value FROM deliveries ORDER BY id");
  }

  /** Lets every lease and every wait run out. */
  public void expireLeasesAndWaits() {
    database.update("UPDATE deliveries SET leased_until = '-infinity', next_attempt_at = now()");
  }
}
