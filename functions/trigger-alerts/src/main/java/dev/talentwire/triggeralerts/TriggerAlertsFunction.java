package dev.talentwire.triggeralerts;

import com.google.cloud.functions.HttpFunction;
import com.google.cloud.functions.HttpRequest;
import com.google.cloud.functions.HttpResponse;
import dev.talentwire.alerts.DeliveryTable;
import dev.talentwire.alerts.Slot;
import dev.talentwire.jobs.Matches;
import dev.talentwire.postgres.Database;
import dev.talentwire.pubsub.Message;
import dev.talentwire.pubsub.Topics;
import dev.talentwire.query.Aliases;
import dev.talentwire.runtime.Fields;
import dev.talentwire.runtime.Forms;
import dev.talentwire.runtime.Json;
import dev.talentwire.runtime.Log;
import dev.talentwire.runtime.Push;
import dev.talentwire.runtime.Routes;
import dev.talentwire.runtime.Settings;
import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * Opens a run and publishes one message per due search and subscriber. A second message for the
 * same date and slot finds the run open, and publishes only what no worker has taken yet.
 */
public final class TriggerAlertsFunction implements HttpFunction {
  /** The most that Pub/Sub takes in one publish. */
  private static final int PAGE_SIZE = 1000;

  private final Database database;
  private final Topics topics;
  private final ZoneId zone;
  private final Matches matches;
  private final Routes routes;

  /** Called once per instance by the framework. */
  public TriggerAlertsFunction() {
    this(Settings.fromEnvironment());
  }

  private TriggerAlertsFunction(Settings settings) {
    this(settings, new Database(settings), new Topics(settings));
  }

  TriggerAlertsFunction(Settings settings, Database database, Topics topics) {
    this.database = database;
    this.topics = topics;
    this.matches = new Matches(new Aliases(settings));
    this.zone = settings.parsed("TIME_ZONE", ZoneId::of);
    this.routes = Push.routes(settings, this::trigger);
  }

  @Override
  public void service(HttpRequest request, HttpResponse response) throws IOException {
    routes.serve(request, response);
  }

  private void trigger(Push push) {
    Fields message = push.json();
    String slot = Slot.of(message).label();
    // Not this machine's clock: a message that comes again after midnight is still the same run.
    LocalDate date =
        message
            .optionalForm("date", Forms::date, "a date")
            .orElse(LocalDate.ofInstant(push.publishTime(), zone));
    UUID run =
        database.inLongTransaction(
            tx -> tx.one("SELECT open_run(?, ?) AS id", row -> row.uuid("id"), date, slot));
    long published = publish(DeliveryTable.RESUMES, run);
    int jobSearches =
        matches.advanceAll(
            database,
            database.call(
                sql ->
                    sql.one(
                        "SELECT batch FROM runs WHERE id = ?", row -> row.number("batch"), run)));
    published += publish(DeliveryTable.JOBS, run);
    Log.info(
        "run triggered",
        Map.of(
            "runId",
            run,
            "date",
            date,
            "slot",
            slot,
            "published",
            published,
            "jobSearches",
            jobSearches));
  }

  private long publish(DeliveryTable table, UUID run) {
    long published = 0;
    for (List<Long> page = untaken(table, run, 0);
        !page.isEmpty();
        page = untaken(table, run, page.get(page.size() - 1))) {
      topics.publishAll(
          page.stream()
              .map(
                  id ->
                      new Message(
                          table.topic(), Json.write(Map.of("deliveryId", id.toString())), Map.of()))
              .toList());
      published += page.size();
    }
    return published;
  }

  private List<Long> untaken(DeliveryTable table, UUID run, long afterId) {
    return database.call(
        sql ->
            sql.list(
                table.sql(
                    """
                SELECT id FROM {deliveries}
                WHERE run_id = ? AND id > ? AND state = 'pending' AND attempt = uncounted
                ORDER BY id LIMIT ?
                """),
                row -> row.number("id"),
                run,
                afterId,
                PAGE_SIZE));
  }
}
