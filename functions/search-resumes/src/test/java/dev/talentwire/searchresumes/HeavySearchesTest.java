package dev.talentwire.searchresumes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.runtime.Secrets;
import dev.talentwire.testing.Board;
import dev.talentwire.testing.Client;
import dev.talentwire.testing.Employer;
import dev.talentwire.testing.Queries;
import dev.talentwire.testing.Race;
import dev.talentwire.testing.TestDatabase;
import dev.talentwire.testing.Wired;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class HeavySearchesTest {
  @RegisterExtension final TestDatabase database = new TestDatabase();

  private Client heavy;
  private Client other;

  @BeforeEach
  void start() {
    var function =
        new SearchResumesFunction(Wired.settings(), database.connectAs("search-resumes"));
    heavy = new Client(function, Employer.open(database, "acme.example").token());
    other = new Client(function, Employer.open(database, "other.example").token());
    new Board(database).add("Ann", "Cook " + Queries.ENDLESS_TEXT);
  }

  @Test
  void aQueryPastALimitIsRefusedWithItsName() {
    assertThat(search(heavy, Queries.TOO_COSTLY).body()).contains(":400", "over 10,000 words");
    assertThat(search(heavy, Queries.TOO_LARGE).body()).contains(":400", "beside NEAR");
  }

  @Test
  void aSearchThatRunsOutOfTimeFailsAlone() {
    Queries.makeEndless(database);

    List<Client.Answer> answers =
        Race.run(8, i -> i < 6 ? search(heavy, Queries.ENDLESS) : search(other, "cook"));

    assertThat(answers.subList(0, 6))
        .allMatch(answer -> answer.body().contains("too long"))
        .extracting(Client.Answer::status)
        .containsOnly(422, 429);
    assertThat(answers.subList(6, 8)).allMatch(answer -> answer.text("total").equals("1"));
    assertThat(search(heavy, "cook").text("total")).isEqualTo("1");
  }

  @Test
  void moreTokensGiveARecruiterNoMoreTurns() {
    Queries.makeEndless(database);
    database.update(
        """
            INSERT INTO tokens SELECT hash, id, 'infinity' FROM recruiters, unnest(?) hash
            WHERE email LIKE '%@acme.example'
            """,
        IntStream.range(0, 4).mapToObj(i -> Secrets.hash("twr_" + i)).toList());

    List<Integer> statuses =
        Race.run(
            5,
            i ->
                (i < 4
                        ? search(new Client(heavy.function(), "twr_" + i), Queries.ENDLESS)
                        : search(other, "cook"))
                    .status());

    assertThat(statuses.subList(0, 4)).containsOnly(422, 429);
    assertThat(statuses.get(4)).isEqualTo(200);
  }

  @Test
  void aVariantThatRunsOutOfTimeLeavesTheEmptyAnswer() {
    Queries.makeEndless(database);

    assertThat(search(heavy, Queries.ENDLESS + " cook zzqx").text("total")).isEqualTo("0");
  }

  @Test
  void aSearchThatWaitsForALockIsAnOutage() {
    int status =
        database
            .owner()
            .inTransaction(
                tx -> {
                  tx.statement("LOCK TABLE candidates").update();
                  return search(other, "cook").status();
                });

    assertThat(status).isEqualTo(503);
  }

  @Test
  void noVariantIsOfferedThatCouldNotBeSaved() {
    new Board(database).add("Bob", "mason printer dealer");
    String phrase = "\"pr* ma* de*\"";
    String nearlyTooCostly = phrase + " NOT " + Queries.anyOf(185, i -> "\"zz* w" + i + "\"");

    assertThat(search(heavy, phrase).each("variants", "relaxed"))
        .singleElement()
        .asString()
        .contains("close together");
    assertThat(search(heavy, nearlyTooCostly).each("variants", "relaxed"))
        .singleElement()
        .asString()
        .contains("not as a phrase");
  }

  private static Client.Answer search(Client recruiter, String query) {
    return recruiter.post("/candidates/search", Map.of("query", query));
  }
}
