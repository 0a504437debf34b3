package dev.talentwire.sweepdatabase;

import com.google.cloud.functions.HttpFunction;
import com.google.cloud.functions.HttpRequest;
import com.google.cloud.functions.HttpResponse;
import dev.talentwire.alerts.DeliveryTable;
import dev.talentwire.alerts.Timetable;
import dev.talentwire.postgres.Database;
import dev.talentwire.pubsub.Topics;
import dev.talentwire.runtime.Log;
import dev.talentwire.runtime.Push;
import dev.talentwire.runtime.Routes;
import dev.talentwire.runtime.Settings;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntSupplier;

/** Each minute, finishes what others left, and applies retention, each in bounded steps. */
public final class SweepDatabaseFunction implements HttpFunction {
  /** Rows that a step takes at once. */
  static final int ROWS_PER_STEP = 500;

  /** What is left after this is the next sweep's. */
  private static final Duration TIME_PER_CHORE = Duration.ofSeconds(10);

  private static final int MAX_RETENTION_DAYS = 36_500;

  private final Routes routes;

  /** Called once per instance by the framework. */
  public SweepDatabaseFunction() {
    this(Settings.fromEnvironment());
  }

  private SweepDatabaseFunction(Settings settings) {
    this(settings, new Database(settings), new Topics(settings), Clock.systemUTC());
  }

  SweepDatabaseFunction(Settings settings, Database database, Topics topics, Clock clock) {

    var chores = new LinkedHashMap<String, IntSupplier>();
    chores.put("publish the outbox", new Outbox(database, topics)::publishSome);
    for (DeliveryTable table : DeliveryTable.values()) {
      var deliveries = new OverdueDeliveries(database, topics, table);
      chores.put(table.sql("fail exhausted {deliveries}"), deliveries::failSome);
      chores.put(table.sql("revive overdue {deliveries}"), deliveries::reviveSome);
    }
    chores.put(
        "forget covered changes",
        deletingStep(database, "SELECT forget_covered_changes(:limit) AS rows"));
    chores.put(
        "forget old jobs", deletingStep(database, "SELECT forget_old_jobs(:limit / 5) AS rows"));
    chores.put(
        "tend expiring packs",
        () ->
            database.call(
                sql -> sql.statement("SELECT WHERE credit_tend_a_pack()").exists() ? 1 : 0));
    chores.put(
        "publish due notices",
        new DueRows(database, topics, "notices", "notices", "noticeId")::publishSome);
    chores.put(
        "revive overdue crawls",
        new DueRows(database, topics, "crawl_tasks", "feeds-due", "taskId")::publishSome);
    var watch = new RunWatch(database, topics, Timetable.of(settings), clock);
    chores.put(
        "watch the runs",
        () -> {
          watch.startMissedAndReport();
          return 0;
        });
    var upkeep =
        new Upkeep(
            database,
            Duration.ofDays(settings.positive("RETENTION_DAYS", MAX_RETENTION_DAYS)),
            clock);
    chores.put("erase lapsed résumés", upkeep::eraseLapsed);
    chores.put("re-index", upkeep::reindex);
    routes = Push.routes(settings, push -> chores.forEach(SweepDatabaseFunction::run));
  }

  @Override
  public void service(HttpRequest request, HttpResponse response) throws IOException {
    routes.serve(request, response);
  }

  private static IntSupplier deletingStep(Database database, String statement) {
    return () ->
        database.call(
            sql ->
                sql.statement(statement)
                    .bind("limit", ROWS_PER_STEP)
                    .one(row -> Math.toIntExact(row.number("rows"))));
  }

  /** A chore that fails holds up no other, and needs no redelivery: the next sweep is its retry. */
  private static void run(String chore, IntSupplier step) {
    long deadline = System.nanoTime() + TIME_PER_CHORE.toNanos();
    try {
      int total = 0;
      int rows;
      do {
        rows = step.getAsInt();
        total += rows;
      } while (rows > 0 && System.nanoTime() - deadline < 0);
      if (total > 0) {
        Log.info("swept", Map.of("chore", chore, "rows", total));
      }
    } catch (RuntimeException e) {
      Log.error("sweep failed", Map.of("chore", chore), e);
    }
  }
}
