package dev.talentwire.managejobs;

import dev.talentwire.jobs.JobCard;
import dev.talentwire.jobs.JobCriteria;
import dev.talentwire.pages.Templates;
import dev.talentwire.postgres.Database;
import dev.talentwire.postgres.Sql;
import dev.talentwire.query.Aliases;
import dev.talentwire.runtime.Fields;
import dev.talentwire.runtime.Problem;
import dev.talentwire.runtime.Reply;
import dev.talentwire.runtime.Request;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiFunction;

/**
 * The pages behind the links in a candidate's mails. Scanners open every link, so only a POST
 * changes anything.
 */
record SubscriberPages(Database database, Templates templates, Aliases aliases, String jobsUrl) {
  private static final int JOBS_PER_PAGE = 200;

  private record ShownSubscription(
      UUID id,
      List<String> summary,
      boolean confirmed,
      String offReason,
      Map<String, Object> form,
      boolean refused) {}

  /** What a candidate typed into one subscription's form, and why it was not saved. */
  private record RefusedForm(UUID id, Map<String, String> values, String cause) {}

  Reply askToConfirm(Request request) {
    return confirmation(request, false);
  }

  Reply confirm(Request request) {
    return confirmation(request, true);
  }

  Reply askToUnsubscribe(Request request) {
    return forSubscriber(
        request,
        false,
        (tx, subscriber) -> unsubscription(request, !subscriptions(tx, subscriber).isEmpty()));
  }

  /** RFC 8058: whatever the body, it ends every subscription. */
  Reply unsubscribe(Request request) {
    return forSubscriber(
        request,
        true,
        (tx, subscriber) -> {
          tx.statement("DELETE FROM job_subscriptions WHERE subscriber_id = :subscriberId")
              .bind("subscriberId", subscriber)
              .update();
          return unsubscription(request, false);
        });
  }

  Reply manage(Request request) {
    return forSubscriber(
        request, false, (tx, subscriber) -> overview(tx, subscriber, "", Optional.empty()));
  }

  Reply change(Request request) {
    Fields form = request.form();
    String action = form.text("action", JobCriteria.MAX_COMPANY_LENGTH);
    Problem.require(
        Set.of("save", "end", "erase").contains(action), "action must be save, end or erase.");
    return forSubscriber(
        request,
        true,
        (tx, subscriber) -> {
          if (action.equals("erase")) {
            tx.statement(
                    "SELECT erase_subscriber(email, NULL) FROM subscribers WHERE id = :subscriberId")
                .bind("subscriberId", subscriber)
                .exists();
            return message(
                200, "Your data is erased", "We have deleted your alerts and your address.");
          }
          UUID id = form.need("id", form::optionalUuid);
          Optional<Subscription> before =
              subscriptions(tx, subscriber).stream().filter(one -> one.id().equals(id)).findFirst();
          if (before.isEmpty() || action.equals("end")) {
            before.ifPresent(
                ended ->
                    tx.statement("DELETE FROM job_subscriptions WHERE id = :id")
                        .bind("id", id)
                        .update());
            return overview(tx, subscriber, "That alert has ended.", Optional.empty());
          }
          return save(tx, subscriber, before.get(), AlertForm.values(form));
        });
  }

  /** Every job of one mail that is still open. */
  Reply mail(Request request) {
    long mailNumber = number(Optional.of(request.path("id")));
    long skip = number(request.query().optionalText("skip", JobCriteria.MAX_COMPANY_LENGTH));
    return forSubscriber(
        request,
        false,
        (tx, subscriber) -> {
          JobCard.Listing listing = JobCard.listed(tx, subscriber, mailNumber, skip, JOBS_PER_PAGE);
          return page(
              200,
              "jobs.html",
              Map.of(
                  "title",
                  "Your new jobs",
                  "jobs",
                  listing.jobs(),
                  "hasMore",
                  listing.total() > skip + JOBS_PER_PAGE,
                  "skip",
                  skip + JOBS_PER_PAGE,
                  "manageLink",
                  manageLink(request.path("token"))));
        });
  }

  /**
   * The subscription keeps its covered batch, so the new search covers all that came since the last
   * mail.
   */
  private Reply save(Sql tx, UUID subscriber, Subscription before, Map<String, String> values) {
    Subscription after;
    try {
      after = AlertForm.changed(before, values, aliases);
    } catch (Problem wrong) {
      return overview(
          tx,
          subscriber,
          "",
          Optional.of(
              new RefusedForm(before.id(), values, AlertForm.withFormLabels(wrong.detail()))));
    }
    long covered =
        tx.statement("SELECT covered_batch FROM job_subscriptions WHERE id = :id")
            .bind("id", before.id())
            .one(row -> row.number("covered_batch"));
    tx.statement(
            """
            UPDATE job_subscriptions SET search_id = :searchId, criteria = :criteria::json, slot = :slot, days = :days,
              rescheduled_at = CASE WHEN (slot, days) = (:slot, :days::text[]) THEN rescheduled_at ELSE now() END,
              confirmed_at = coalesce(confirmed_at, now())
            WHERE id = :id
            """)
        .bind("searchId", after.saveSharedSearch(tx, aliases, covered))
        .bind("criteria", after.criteria().json().toString())
        .bind("slot", after.timing().slot())
        .bind("days", after.timing().days())
        .bind("id", before.id())
        .update();
    return overview(
        tx,
        subscriber,
        ("Saved. " + String.join(" ", JobSearch.warnings(tx, after.criteria()))).strip(),
        Optional.empty());
  }

  private Reply overview(Sql tx, UUID subscriber, String news, Optional<RefusedForm> refused) {
    List<ShownSubscription> shown =
        subscriptions(tx, subscriber).stream()
            .map(
                one -> {
                  Optional<RefusedForm> own = refused.filter(form -> form.id().equals(one.id()));
                  return new ShownSubscription(
                      one.id(),
                      one.summary(),
                      one.confirmed(),
                      one.criteria().offReason(aliases).orElse(""),
                      AlertForm.model(
                          own.map(RefusedForm::values).orElseGet(() -> AlertForm.values(one))),
                      own.isPresent());
                })
            .toList();
    return page(
        refused.isPresent() ? 400 : 200,
        "manage.html",
        Map.of(
            "title",
            "Your job alerts",
            "news",
            refused.map(form -> "Not saved: " + form.cause()).orElse(news),
            "alerts",
            shown));
  }

  private Reply confirmation(Request request, boolean confirms) {
    String token = request.path("token");
    return database
        .inTransaction(
            tx -> {
              if (confirms) {
                tx.statement(
                        """
                        SELECT FROM subscribers
                        WHERE id = (SELECT subscriber_id FROM job_subscriptions WHERE confirm_token = :token) FOR NO KEY UPDATE
                        """)
                    .bind("token", token)
                    .exists();
                tx.statement(
                        "UPDATE job_subscriptions SET confirmed_at = now() WHERE confirm_token = :token AND confirmed_at IS NULL")
                    .bind("token", token)
                    .update();
              }
              return tx.statement(
                      """
                      SELECT s.*, token FROM job_subscriptions s JOIN subscribers p ON p.id = s.subscriber_id
                      WHERE confirm_token = :token
                      """)
                  .bind("token", token)
                  .first(
                      row -> {
                        Subscription one = Subscription.of(row);
                        return page(
                            200,
                            "confirm.html",
                            Map.of(
                                "title",
                                one.confirmed()
                                    ? "Your job alert is on"
                                    : "Turn this job alert on?",
                                "confirmed",
                                one.confirmed(),
                                "summary",
                                one.summary(),
                                "manageLink",
                                manageLink(row.text("token"))));
                      });
            })
        .orElseGet(this::gone);
  }

  private Reply unsubscription(Request request, boolean on) {
    return page(
        200,
        "unsubscribe.html",
        Map.of(
            "title",
            on ? "End all your job alerts?" : "You are unsubscribed",
            "on",
            on,
            "manageLink",
            manageLink(request.path("token"))));
  }

  /**
   * Runs the work for the subscriber whose token is in the path. A change first puts off the review
   * that deletes unused addresses. That locks their row, and so waits for an alert that is being
   * composed.
   */
  private Reply forSubscriber(Request request, boolean changes, BiFunction<Sql, UUID, Reply> work) {
    String token = request.path("token");
    return database
        .inTransaction(
            tx ->
                tx.statement(
                        changes
                            ? "UPDATE subscribers SET review_at = now() + interval '7 days' WHERE token = :token RETURNING id"
                            : "SELECT id FROM subscribers WHERE token = :token")
                    .bind("token", token)
                    .first(row -> row.uuid("id"))
                    .map(subscriber -> work.apply(tx, subscriber)))
        .orElseGet(this::gone);
  }

  private static List<Subscription> subscriptions(Sql sql, UUID subscriber) {
    return sql.statement(
            "SELECT * FROM job_subscriptions WHERE subscriber_id = :subscriberId ORDER BY created_at")
        .bind("subscriberId", subscriber)
        .list(Subscription::of);
  }

  private static long number(Optional<String> text) {
    return text.filter(digits -> digits.matches("\\d{1,15}")).map(Long::parseLong).orElse(0L);
  }

  private String manageLink(String token) {
    return jobsUrl + "/jobs/manage/" + token;
  }

  private Reply gone() {
    return message(
        404, "This link leads nowhere now", "The alert has ended, or the link is incomplete.");
  }

  private Reply message(int status, String title, String text) {
    return page(status, "message.html", Map.of("title", title, "text", text));
  }

  private Reply page(int status, String template, Map<String, ?> model) {
    return Reply.html(status, templates.render(template, model));
  }
}
