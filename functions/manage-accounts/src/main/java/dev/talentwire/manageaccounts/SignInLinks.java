package dev.talentwire.manageaccounts;

import dev.talentwire.postgres.Database;
import dev.talentwire.postgres.Sql;
import dev.talentwire.pubsub.Topics;
import dev.talentwire.runtime.Json;
import dev.talentwire.runtime.Problem;
import dev.talentwire.runtime.Secrets;
import dev.talentwire.work.WorkKind;
import dev.talentwire.work.WorkPage;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Links that sign a recruiter in: each works once, for a short time, and only through a POST. */
record SignInLinks(Database database, Topics topics, String consoleUrl) {
  private static final Duration LINK_LIFE = Duration.ofMinutes(15);
  private static final int MAX_PER_LINK_LIFE = 3;
  private static final int MAX_PER_DAY = 20;

  record Link(String url, Instant expiresAt) {}

  /**
   * Mails a link for each account that has this recruiter. Nothing tells the caller whether one
   * does.
   */
  void mail(String email) {
    UUID notice = UUID.randomUUID();
    database.inTransaction(
        tx -> {
          // Racing requests take turns, so that they cannot pass the limit together.
          tx.statement("SELECT FROM recruiters WHERE email = :email ORDER BY id FOR NO KEY UPDATE")
              .bind("email", email)
              .exists();
          List<Map<String, String>> links =
              tx
                  .statement(
                      """
          SELECT r.id, a.name FROM active_recruiters r JOIN accounts a ON a.id = r.account_id
          WHERE r.email = :email AND (
            SELECT count(*) < :maxPerDay
               AND count(*) FILTER (WHERE made_at > now() - make_interval(secs => :lifeSeconds)) < :maxLive
            FROM sign_in_links WHERE recruiter_id = r.id AND made_at > now() - interval '1 day')
          ORDER BY a.name
          """)
                  .bind("email", email)
                  .bind("maxPerDay", MAX_PER_DAY)
                  .bind("lifeSeconds", LINK_LIFE.toSeconds())
                  .bind("maxLive", MAX_PER_LINK_LIFE)
                  .list(row -> Map.entry(row.uuid("id"), row.text("name")))
                  .stream()
                  .map(
                      one -> Map.of("account", one.getValue(), "url", make(tx, one.getKey()).url()))
                  .toList();
          return tx.statement(
                  """
            INSERT INTO notices (id, recipient, template, model)
            SELECT :noticeId, :email, 'sign-in', :model::jsonb WHERE :hasLinks
            """)
              .bind("noticeId", notice)
              .bind("email", email)
              .bind("model", Json.write(Map.of("links", links)))
              .bind("hasLinks", !links.isEmpty())
              .update();
        });
    // Published even if no notice was stored, so that the answer's timing does not reveal whether
    // the address is known. If the publish fails, the sweep publishes the notice later.
    var page = new WorkPage(WorkKind.NOTICE, List.of(notice));
    topics.tryPublishAll(List.of(page.message()));
  }

  /** A link for an admin to pass on. */
  Link make(UUID recruiter) {
    return database.call(sql -> make(sql, recruiter));
  }

  /** Uses the link up, or refuses with 401. */
  Tokens.SignInProof spend(Sql tx, String secret) {
    return tx.statement(
            """
            UPDATE sign_in_links SET spent = true WHERE hash = :hash AND NOT spent AND made_at > now(
              ) - make_interval(secs => :lifeSeconds) RETURNING recruiter_id, made_at
            """)
        .bind("hash", Secrets.hash(secret))
        .bind("lifeSeconds", LINK_LIFE.toSeconds())
        .first(row -> new Tokens.SignInProof(row.uuid("recruiter_id"), row.instant("made_at")))
        .orElseThrow(
            () -> new Problem(401, "This link has been used, or is too old. Ask for a new one."));
  }

  private Link make(Sql sql, UUID recruiter) {
    String secret = Secrets.generate("twl_");
    return sql.statement(
            """
        WITH old AS (DELETE FROM sign_in_links WHERE recruiter_id = :recruiterId AND made_at < now() - interval '1 day')
        INSERT INTO sign_in_links (hash, recruiter_id) VALUES (:hash, :recruiterId) RETURNING made_at
        """)
        .bind("recruiterId", recruiter)
        .bind("hash", Secrets.hash(secret))
        .one(
            row ->
                new Link(
                    consoleUrl + "/console#/sign-in/" + secret,
                    row.instant("made_at").plus(LINK_LIFE)));
  }
}
