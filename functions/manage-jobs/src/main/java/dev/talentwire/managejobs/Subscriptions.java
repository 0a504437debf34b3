package dev.talentwire.managejobs;

import com.google.gson.JsonObject;
import dev.talentwire.postgres.Database;
import dev.talentwire.postgres.Sql;
import dev.talentwire.pubsub.Message;
import dev.talentwire.pubsub.Topics;
import dev.talentwire.query.Aliases;
import dev.talentwire.runtime.Caller;
import dev.talentwire.runtime.Callers;
import dev.talentwire.runtime.Fields;
import dev.talentwire.runtime.Forms;
import dev.talentwire.runtime.Json;
import dev.talentwire.runtime.Problem;
import dev.talentwire.runtime.Reply;
import dev.talentwire.runtime.Request;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** A board's subscriptions. It sees only its own, and never a token. */
record Subscriptions(Database database, Topics topics, Aliases aliases, String jobsUrl) {
  private static final int MAX_PER_BOARD = 20;
  private static final int MAX_MAILS_A_DAY = 10;

  private record Saved(Reply reply, Optional<UUID> notice) {}

  /**
   * The same again gives 200, and after a few minutes another confirmation mail if it still needs
   * one.
   */
  Reply subscribe(String board, Request request) {
    Fields body = request.json().only("email", "query", "companies", "filters", "alert");
    String email = body.need("email", body::optionalEmail);
    Subscription wanted = Subscription.read(UUID.randomUUID(), body, aliases);
    Saved saved = database.inTransaction(tx -> save(tx, board, email, wanted));
    // The sweep makes up for a failure.
    saved
        .notice()
        .ifPresent(
            id ->
                topics.tryPublishAll(
                    List.of(new Message("notices", Json.write(Map.of("noticeId", id)), Map.of()))));
    return saved.reply();
  }

  /** All of one address's, which are few. */
  Reply list(String board, Request request) {
    Fields query = request.query();
    String email = query.need("email", query::optionalEmail);
    return Reply.ok(
        Map.of(
            "subscriptions",
            database.call(
                sql ->
                    sql.list(
                        "SELECT s.* FROM job_subscriptions s JOIN subscribers p ON p.id = s.subscriber_id WHERE email = ? AND board = ? ORDER BY created_at",
                        row -> Subscription.of(row).json(email, aliases),
                        email,
                        board))));
  }

  Reply show(String board, Request request) {
    UUID id = request.pathId("id", "subscription");
    return database
        .call(
            sql ->
                sql.first(
                    "SELECT s.*, email FROM job_subscriptions s JOIN subscribers p ON p.id = s.subscriber_id WHERE s.id = ? AND board = ?",
                    row -> Reply.ok(Subscription.of(row).json(row.text("email"), aliases)),
                    id,
                    board))
        .orElseThrow(() -> Problem.notFound("subscription"));
  }

  Reply end(String board, Request request) {
    UUID id = request.pathId("id", "subscription");
    int ended =
        database.inTransaction(
            tx -> {
              tx.update(
                  "UPDATE subscribers SET review_at = now() + interval '7 days' WHERE id = (SELECT subscriber_id FROM job_subscriptions WHERE id = ? AND board = ?)",
                  id,
                  board);
              return tx.update(
                  "DELETE FROM job_subscriptions WHERE id = ? AND board = ?", id, board);
            });
    if (ended == 0) {
      throw Problem.notFound("subscription");
    }
    return Reply.noContent();
  }

  /**
   * A board erases what it brought, and an admin everything. The answer is the same if there was
   * nothing.
   */
  Reply erase(Caller caller, Request request) {
    if (caller instanceof Caller.TokenHolder) {
      throw Callers.wrongKind("a board or an admin");
    }
    String email =
        Forms.email(request.path("email"))
            .orElseThrow(
                () -> new Problem(400, "email must be one email address such as ann@example.com."));
    database.call(
        sql ->
            sql.exists(
                "SELECT erase_subscriber(?, ?)",
                email,
                caller instanceof Caller.Board board ? board.name() : null));
    return Reply.noContent();
  }

  private Saved save(Sql tx, String board, String email, Subscription wanted) {
    // First, since an erasure too takes the batch's lock before the subscriber's.
    long start =
        tx.one(
            "SELECT alert_start(?) AS batch",
            row -> row.number("batch"),
            wanted.timing().startsNow());
    UUID subscriber =
        tx.one(
            """
        INSERT INTO subscribers (email, review_at) VALUES (?, now() + interval '7 days')
        ON CONFLICT (email) DO UPDATE SET review_at = excluded.review_at RETURNING id
        """,
            row -> row.uuid("id"),
            email);
    long search = wanted.search(tx, aliases, start);
    // By its text too, since a search's key changes with the aliases and with how it is compiled.
    Optional<Subscription> same =
        tx.first(
            """
            SELECT * FROM job_subscriptions
            WHERE subscriber_id = ? AND (board, slot, days) = (?, ?, ?::text[]) AND (search_id + 0 = ? OR criteria::text = ?)
            """,
            Subscription::of,
            subscriber,
            board,
            wanted.timing().slot(),
            wanted.timing().days(),
            search,
            wanted.criteria().json().toString());
    if (same.isEmpty()
        && tx.update(
                """
        INSERT INTO job_subscriptions (id, subscriber_id, board, search_id, criteria, slot, days, covered_batch)
        SELECT ?, ?, ?, ?, ?::json, ?, ?, ?
        WHERE (SELECT count(*) FROM job_subscriptions WHERE subscriber_id = ? AND board = ?) < ?
        """,
                wanted.id(),
                subscriber,
                board,
                search,
                wanted.criteria().json().toString(),
                wanted.timing().slot(),
                wanted.timing().days(),
                start,
                subscriber,
                board,
                MAX_PER_BOARD)
            == 0) {
      throw new Problem(
          409, "email has " + MAX_PER_BOARD + " subscriptions, which is the limit. End one first.");
    }
    Subscription saved = same.orElse(wanted);
    JsonObject answer = saved.json(email, aliases);
    answer.add("warnings", Json.tree(JobSearch.warnings(tx, saved.criteria())));
    return new Saved(
        Reply.json(same.isEmpty() ? 201 : 200, answer), ask(tx, subscriber, email, saved));
  }

  /** Queues the confirmation mail, unless it is confirmed or one has only just gone. */
  private Optional<UUID> ask(Sql tx, UUID subscriber, String email, Subscription subscription) {
    return tx.first(
            """
            UPDATE job_subscriptions SET asked_at = now()
            WHERE id = ? AND confirmed_at IS NULL AND asked_at < now() - interval '5 minutes' RETURNING confirm_token
            """,
            row -> row.text("confirm_token"),
            subscription.id())
        .map(
            token -> {
              if (tx.one(
                      """
              UPDATE subscribers SET asked_on = utc.day, asked = CASE WHEN asked_on = utc.day THEN asked + 1 ELSE 1 END
              FROM (SELECT (now() AT TIME ZONE 'UTC')::date AS day) utc WHERE id = ? RETURNING asked
              """,
                      row -> row.number("asked"),
                      subscriber)
                  > MAX_MAILS_A_DAY) {
                throw new Problem(
                    429,
                    "email has had "
                        + MAX_MAILS_A_DAY
                        + " confirmation mails today, which is the limit. Try again tomorrow.");
              }
              UUID notice = UUID.randomUUID();
              tx.update(
                  "INSERT INTO notices (id, recipient, template, model, subscription_id) VALUES (?, ?, 'job-confirm', ?::jsonb, ?)",
                  notice,
                  email,
                  Json.write(
                      Map.of(
                          "url",
                          jobsUrl + "/jobs/confirm/" + token,
                          "summary",
                          subscription.summary())),
                  subscription.id());
              return notice;
            });
  }
}
