package dev.talentwire.managejobs;

import com.google.gson.JsonElement;
import dev.talentwire.postgres.Database;
import dev.talentwire.pubsub.Message;
import dev.talentwire.pubsub.Topics;
import dev.talentwire.runtime.Json;
import dev.talentwire.runtime.Problem;
import dev.talentwire.runtime.Reply;
import dev.talentwire.runtime.Request;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Starts a crawl of every feed by hand, and shows what came of each. */
record Crawls(Database database, Topics topics) {
  private record Crawl(UUID id, Instant startedAt, String state, JsonElement tasks) {}

  Reply start(Request request) {
    request.requireNoFields();
    UUID id = UUID.randomUUID();
    database.inLongTransaction(
        tx -> tx.statement("SELECT open_crawl(:id, scheduled => false)").bind("id", id).exists());
    // If this fails, the sweep publishes the crawl's tasks once they are overdue.
    topics.tryPublishAll(
        List.of(new Message("crawls", Json.write(Map.of("crawlId", id)), Map.of())));
    return Reply.json(202, Map.of("id", id));
  }

  Reply show(Request request) {
    UUID id = request.pathId("id", "crawl");
    return database
        .call(
            sql ->
                sql.statement(
                        """
            SELECT started_at, CASE WHEN bool_or(status = 'pending') THEN 'running' ELSE 'done' END AS state,
                   coalesce(json_agg(json_build_object(
                     'feedId', f.id, 'url', url, 'company', company, 'status', status, 'counts', counts, 'error', t.error)
                     ORDER BY url) FILTER (WHERE f.id IS NOT NULL), '[]') AS tasks
            FROM crawls c LEFT JOIN (crawl_tasks t JOIN feeds f ON f.id = t.feed_id) ON t.crawl_id = c.id
            WHERE c.id = :id GROUP BY c.id
            """)
                    .bind("id", id)
                    .first(
                        row ->
                            new Crawl(
                                id,
                                row.instant("started_at"),
                                row.text("state"),
                                row.json("tasks"))))
        .map(Reply::ok)
        .orElseThrow(() -> Problem.notFound("crawl"));
  }
}
