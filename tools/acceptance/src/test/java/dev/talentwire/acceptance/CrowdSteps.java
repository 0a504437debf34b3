package dev.talentwire.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.talentwire.testing.Race;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;

/** Steps that send many requests at one moment, while watching the database's connections. */
public final class CrowdSteps {
  private final Story story;
  private final Map<String, Integer> mostConnections = new ConcurrentHashMap<>();
  private List<Answer> answers;

  public CrowdSteps(Story story) {
    this.story = story;
  }

  @When("{caller} pays for each of them, all at once")
  public void debitAll(String recruiter) throws SQLException {
    List<String> people = List.copyOf(story.candidates.keySet());
    race(
        people.size(),
        n -> story.send(recruiter, AccountSteps.debit(List.of(people.get(n)), "order-" + n)));
  }

  @When("{caller} searches for {string} {int} times at once")
  public void searchAll(String recruiter, String query, int times) throws SQLException {
    race(times, n -> searchUntilItsTurn(recruiter, query));
  }

  /** How many searches get their turn at the first try depends on the machine's speed. */
  private Answer searchUntilItsTurn(String recruiter, String query) {
    Answer answer;
    do {
      answer = story.send(recruiter, Call.post("/candidates/search", Map.of("query", query)));
    } while (answer.status() == 429 && answer.text("code").equals("search-busy"));
    return answer;
  }

  @Then("{int} answers are {int}")
  public void count(int count, int status) {
    assertThat(answers).filteredOn(answer -> answer.status() == status).hasSize(count);
  }

  @Then("{int} answers are {int} with {json}")
  public void countHolding(int count, int status, String json) {
    count(count, status);
    answers.stream()
        .filter(answer -> answer.status() == status)
        .forEach(answer -> answer.assertHolds(json));
  }

  @Then("PostgreSQL saw one connection from {word}, and never two from any function")
  public void oneConnection(String function) {
    assertThat(mostConnections).containsKey(function);
    assertThat(mostConnections.values()).as(mostConnections.toString()).containsOnly(1);
  }

  private void race(int runners, IntFunction<Answer> request) throws SQLException {
    mostConnections.clear();
    try (Connection watcher = story.deployment.database()) {
      CompletableFuture<List<Answer>> crowd =
          CompletableFuture.supplyAsync(() -> Race.run(runners, request));
      await()
          .pollInSameThread()
          .pollInterval(Duration.ofMillis(5))
          .atMost(Duration.ofMinutes(2))
          .until(
              () -> {
                boolean over = crowd.isDone();
                noteConnections(watcher);
                return over;
              });
      answers = crowd.join();
    }
  }

  private void noteConnections(Connection watcher) throws SQLException {
    try (Statement statement = watcher.createStatement();
        ResultSet rows =
            statement.executeQuery(
                """
                SELECT application_name, count(*) FROM pg_stat_activity
                WHERE datname = current_database() AND usename IS NOT NULL
                  AND pid <> pg_backend_pid()
                GROUP BY application_name
                """)) {
      while (rows.next()) {
        mostConnections.merge(rows.getString(1), rows.getInt(2), Math::max);
      }
    }
  }
}
