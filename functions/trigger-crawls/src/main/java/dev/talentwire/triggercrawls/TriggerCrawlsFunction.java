package dev.talentwire.triggercrawls;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.cloud.functions.HttpFunction;
import com.google.cloud.functions.HttpRequest;
import com.google.cloud.functions.HttpResponse;
import dev.talentwire.postgres.Database;
import dev.talentwire.pubsub.Message;
import dev.talentwire.pubsub.Topics;
import dev.talentwire.runtime.Json;
import dev.talentwire.runtime.Log;
import dev.talentwire.runtime.Push;
import dev.talentwire.runtime.Routes;
import dev.talentwire.runtime.Settings;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * Publishes one message per feed: for the crawl that a message names, or for a new one on the
 * schedule.
 */
public final class TriggerCrawlsFunction implements HttpFunction {
  private static final int PAGE_SIZE = 1000;

  private final Database database;
  private final Topics topics;
  private final Routes routes;

  /** Called once per instance by the framework. */
  public TriggerCrawlsFunction() {
    this(Settings.fromEnvironment());
  }

  private TriggerCrawlsFunction(Settings settings) {
    this(settings, new Database(settings), new Topics(settings));
  }

  TriggerCrawlsFunction(Settings settings, Database database, Topics topics) {
    this.database = database;
    this.topics = topics;
    this.routes = Push.routes(settings, this::trigger);
  }

  @Override
  public void service(HttpRequest request, HttpResponse response) throws IOException {
    routes.serve(request, response);
  }

  private void trigger(Push push) {
    UUID crawl =
        push.json().optionalUuid("crawlId").orElseGet(() -> openScheduledCrawl(push.publishTime()));
    List<Message> tasks =
        database.call(
            sql ->
                sql.statement(
                        "SELECT id FROM crawl_tasks WHERE crawl_id = :crawlId AND status = 'pending' AND attempt = 0")
                    .bind("crawlId", crawl)
                    .list(
                        row ->
                            new Message(
                                "feeds-due",
                                Json.write(Map.of("taskId", row.uuid("id"))),
                                Map.of())));
    for (int from = 0; from < tasks.size(); from += PAGE_SIZE) {
      topics.publishAll(tasks.subList(from, Math.min(from + PAGE_SIZE, tasks.size())));
    }
    Log.info("crawl triggered", Map.of("crawlId", crawl, "published", tasks.size()));
  }

  /** The id follows from the publish time, so a message that comes again opens no second crawl. */
  private UUID openScheduledCrawl(Instant publishTime) {
    UUID crawl = UUID.nameUUIDFromBytes(publishTime.toString().getBytes(UTF_8));
    database.inLongTransaction(
        tx ->
            tx.statement("SELECT open_crawl(:crawlId, scheduled => true)")
                .bind("crawlId", crawl)
                .exists());
    return crawl;
  }
}
