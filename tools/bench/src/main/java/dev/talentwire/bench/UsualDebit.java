package dev.talentwire.bench;

import com.google.cloud.functions.HttpFunction;
import com.google.cloud.functions.HttpRequest;
import com.google.cloud.functions.HttpResponse;
import dev.talentwire.postgres.Database;
import dev.talentwire.postgres.Recruiter;
import dev.talentwire.runtime.Callers;
import dev.talentwire.runtime.Fields;
import dev.talentwire.runtime.Reply;
import dev.talentwire.runtime.Request;
import dev.talentwire.runtime.Routes;
import dev.talentwire.runtime.Settings;
import java.io.IOException;
import java.util.Map;
import java.util.UUID;

/** The baseline for debits: record each action, debit, and delete the records if that fails. */
public final class UsualDebit implements HttpFunction {
  private final Settings settings = Settings.fromEnvironment();
  private final Callers callers = new Callers(settings);
  private final Database database = new Database(settings);
  private final Routes routes = new Routes("/credits").on("POST", "/debit", this::debit);

  @Override
  public void service(HttpRequest request, HttpResponse response) throws IOException {
    routes.serve(request, response);
  }

  private Reply debit(Request request) {
    UUID account =
        Recruiter.signedIn(database, callers.tokenHash(request))
            .orElseThrow(Callers::unknown)
            .accountId();
    Fields body = request.json();
    String id = body.text("correlationId", 100);
    return database.call(
        sql -> {
          int cost = 0;
          for (Fields action : body.optionalObjects("actions", 100).orElseThrow()) {
            UUID candidate = action.need("candidateId", action::optionalUuid);
            cost +=
                sql.statement(
                            "SELECT FROM usual_actions WHERE account_id = :account AND candidate_id = :candidate")
                        .bind("account", account)
                        .bind("candidate", candidate)
                        .exists()
                    ? 0
                    : 1;
            sql.statement("INSERT INTO usual_actions VALUES (:account, :candidate, :id)")
                .bind("account", account)
                .bind("candidate", candidate)
                .bind("id", id)
                .update();
          }
          if (sql.statement(
                      "UPDATE usual_balances SET credits = credits - :cost WHERE account_id = :account AND credits >= :cost")
                  .bind("cost", cost)
                  .bind("account", account)
                  .update()
              == 0) {
            sql.statement(
                    "DELETE FROM usual_actions WHERE account_id = :account AND correlation_id = :id")
                .bind("account", account)
                .bind("id", id)
                .update();
            return Reply.problem(402, "Not enough credits.");
          }
          return Reply.ok(Map.of("cost", cost));
        });
  }
}
