package dev.talentwire.managealerts;

import dev.talentwire.pages.Templates;
import dev.talentwire.postgres.Database;
import dev.talentwire.runtime.Reply;
import dev.talentwire.runtime.Request;
import java.util.Map;

/**
 * The pages on which someone stops a kind of mail. Scanners open every link, so only a POST changes
 * anything.
 */
record MailPages(Database database, Templates templates) {
  private record MailSetting(String name, boolean on) {}

  Reply askToUnsubscribe(Request request) {
    return alertPage(
        "SELECT name, alert_on AS on FROM searches WHERE unsubscribe_token = :token", request);
  }

  Reply unsubscribe(Request request) {
    return alertPage(
        "UPDATE searches SET alert_on = false WHERE unsubscribe_token = :token RETURNING name, alert_on AS on",
        request);
  }

  Reply askToOptOut(Request request) {
    return contactPage(
        "SELECT '' AS name, NOT refuses AS on FROM contact_choices WHERE token = :token", request);
  }

  Reply optOut(Request request) {
    return contactPage(
        "UPDATE contact_choices SET refuses = true WHERE token = :token RETURNING '' AS name, false AS on",
        request);
  }

  private Reply alertPage(String statement, Request request) {
    return page(
        "unsubscribe.html",
        "Turn this alert off?",
        "This alert is off",
        statement,
        request.path("token"));
  }

  private Reply contactPage(String statement, Request request) {
    return page(
        "opt-out.html",
        "Stop recruiters' messages?",
        "Recruiters' messages are stopped",
        statement,
        request.path("token"));
  }

  private Reply page(
      String template, String question, String done, String statement, String token) {
    return database
        .call(
            sql ->
                sql.statement(statement)
                    .bind("token", token)
                    .first(row -> new MailSetting(row.text("name"), row.flag("on"))))
        .map(
            setting ->
                Reply.html(
                    200,
                    templates.render(
                        template,
                        Map.of("title", setting.on() ? question : done, "alert", setting))))
        .orElseGet(
            () ->
                Reply.html(
                    404,
                    templates.render("gone.html", Map.of("title", "This link leads nowhere now"))));
  }
}
