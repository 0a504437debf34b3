package dev.talentwire.triggeralerts;

import com.google.cloud.functions.HttpFunction;
import com.google.cloud.functions.HttpRequest;
import com.google.cloud.functions.HttpResponse;
import dev.talentwire.alerts.Slot;
import dev.talentwire.jobs.JobMatcher;
import dev.talentwire.postgres.Database;
import dev.talentwire.pubsub.Topics;
import dev.talentwire.query.Aliases;
import dev.talentwire.runtime.Fields;
import dev.talentwire.runtime.Forms;
import dev.talentwire.runtime.Log;
import dev.talentwire.runtime.Push;
import dev.talentwire.runtime.Routes;
import dev.talentwire.runtime.Settings;
import dev.talentwire.work.WaitingWork;
import dev.talentwire.work.WorkKind;
import dev.talentwire.work.WorkPage;
import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * Opens a run and publishes the pages of its due searches and subscribers. A second message for the
 * same date and slot finds the run open, and publishes only what no worker has taken yet.
 */
public final class TriggerAlertsFunction implements HttpFunction {
  private final Database database;
  private final Topics topics;
  private final ZoneId zone;
  private final JobMatcher matcher;
  private final Routes routes;

  /** Called once per instance by the framework. */
  public TriggerAlertsFunction() {
    this(Settings.fromEnvironment());
  }

  private TriggerAlertsFunction(Settings settings) {
    this(settings, new Database(settings), new Topics(settings).warmedUp());
  }

  TriggerAlertsFunction(Settings settings, Database database, Topics topics) {
    this.database = database;
    this.topics = topics;
    this.matcher = new JobMatcher(new Aliases(settings));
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
    // The date is that of the message, so one that comes again after midnight opens no new run.
    LocalDate date =
        message
            .optionalForm("date", Forms::date, "a date")
            .orElse(LocalDate.ofInstant(push.publishTime(), zone));
    UUID run =
        database.inLongTransaction(
            tx ->
                tx.statement("SELECT open_run(:date, :slot) AS id")
                    .bind("date", date)
                    .bind("slot", slot)
                    .one(row -> row.uuid("id")));
    long published = publish(run, WorkKind.ALERT, WorkKind.WIDENING);
    int jobSearches =
        matcher.advanceAll(
            database,
            database.call(
                sql ->
                    sql.statement("SELECT batch FROM runs WHERE id = :runId")
                        .bind("runId", run)
                        .one(row -> row.number("batch"))));
    published += publish(run, WorkKind.JOB_ALERT);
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

  private long publish(UUID run, WorkKind... kinds) {
    return new WaitingWork(database)
        .publishUntried(
            run,
            List.of(kinds),
            pages -> topics.publishAll(pages.stream().map(WorkPage::message).toList()));
  }
}
