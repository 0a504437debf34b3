package dev.talentwire.bench;

import dev.talentwire.runtime.Json;
import dev.talentwire.stack.FunctionProcess;
import dev.talentwire.stack.Http;
import dev.talentwire.stack.Instance;
import dev.talentwire.stack.Relay;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.DoubleSupplier;
import java.util.function.IntFunction;

/**
 * Debits of five new candidates each, over HTTP, with 1 ms added to each round trip to the
 * database.
 */
record Debiting(Lab lab) {
  private static final int DEBITS = 600;
  private static final int ACTIONS = 5;
  private static final int CREDITS = 1_000_000;

  List<Figure> run(int repeats) throws IOException {
    lab.execute(
        """
        CREATE TABLE IF NOT EXISTS usual_balances (account_id uuid PRIMARY KEY, credits bigint);
        CREATE TABLE IF NOT EXISTS usual_actions (account_id uuid, candidate_id uuid, correlation_id text, PRIMARY KEY (account_id, candidate_id));
        GRANT ALL ON usual_balances, usual_actions TO debit_credits
        """);
    FunctionProcess function = lab.stack.function("debit-credits");
    try (var relay = new Relay()) {
      relay.delay(Duration.ofMillis(1));
      Map<String, String> distant =
          Map.of(
              "DATABASE_URL",
              "jdbc:postgresql://127.0.0.1:"
                  + relay.towards(lab.stack.databaseUrl().getPort())
                  + "/talentwire");
      try (Instance ours = function.another(distant);
          Instance usual =
              function.another(
                  distant,
                  Path.of(System.getProperty("java.class.path")),
                  UsualDebit.class.getName())) {
        DoubleSupplier ourRate =
            () -> rate(ours, "SELECT min(balance_after) AS n FROM credit_entries");
        DoubleSupplier usualRate =
            () -> rate(usual, "SELECT min(credits) AS n FROM usual_balances");
        Figure.interleaved("Warming up", "/s", 0, 1, ourRate, usualRate);
        return List.of(
            Figure.interleaved(
                "Debits of five actions, 1 ms a round trip", "/s", 4, repeats, ourRate, usualRate));
      }
    }
  }

  /** A new account with plenty of credits. */
  Http.Employer buyer() {
    Http.Employer buyer = lab.admin.employer("b" + UUID.randomUUID());
    lab.admin
        .post(
            "/credits/grants",
            Map.of("accountId", buyer.accountId(), "correlationId", "all", "credits", CREDITS))
        .ok();
    return buyer;
  }

  /** Bodies that name no candidate twice. */
  IntFunction<String> debits(int count, int actions) {
    List<String> candidates =
        lab.database.call(
            sql ->
                sql.statement("SELECT id FROM candidates ORDER BY id LIMIT :count")
                    .bind("count", count * actions)
                    .list(row -> row.text("id")));
    return number ->
        Json.write(
            Map.of(
                "correlationId",
                "d-" + number,
                "actions",
                candidates.subList(number * actions, (number + 1) * actions).stream()
                    .map(id -> Map.of("action", "resume_view", "candidateId", id))
                    .toList()));
  }

  private double rate(Instance instance, String balance) {
    Http.Employer buyer = buyer();
    lab.execute(
        "INSERT INTO usual_balances VALUES ('%s', %d)".formatted(buyer.accountId(), CREDITS));
    Lab.first(new Http(instance.url(), "none"), "GET", "/credits/health", "");
    Load load =
        Load.of(
            instance.url().resolve("/credits/debit"),
            buyer.recruiter().credential(),
            4,
            200,
            Load.times(DEBITS),
            debits(DEBITS, ACTIONS));
    Figure.requireSame(
        "the credits spent",
        lab.number(balance + " WHERE account_id = '" + buyer.accountId() + "'"),
        (long) CREDITS - DEBITS * ACTIONS);
    return load.perSecond();
  }
}
