package dev.talentwire.ingestresume;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.testing.Board;
import dev.talentwire.testing.Client;
import dev.talentwire.testing.Employer;
import dev.talentwire.testing.Race;
import dev.talentwire.testing.TestDatabase;
import dev.talentwire.testing.Wired;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class IngestResumeTest {
  private static final String ANN = Board.resume("Ann", "Welder");

  @RegisterExtension final TestDatabase database = new TestDatabase();

  private Client career;
  private Client partner;

  @BeforeEach
  void start() {
    career = instance(Wired.CAREER_KEY);
    partner = instance(Wired.PARTNER_KEY);
  }

  @Test
  void givesBackWhatWasSentToItsOwnBoardOnly() {
    String sent =
        "{\"basics\": {\"name\": \"A\\u0000nn\", \"whatsapp\": 9007199254740993}, \"z\": 1.50}";

    assertThat(career.put("/resumes/r%C3%A9%201", "\uFEFF" + sent + "\0").status()).isEqualTo(201);
    assertThat(career.get("/resumes/r%C3%A9%201").body()).isEqualTo(sent);
    assertThat(partner.get("/resumes/r%C3%A9%201").status()).isEqualTo(404);
    assertThat(partner.delete("/resumes/r%C3%A9%201").status()).isEqualTo(404);
  }

  @Test
  void onlyAChangeOfContentOrPrivacyIsNew() {
    String id = career.put("/resumes/1", ANN).text("candidateId");
    assertThat(drainChanges()).containsExactly(id);

    assertThat(career.put("/resumes/1", ANN).status()).isEqualTo(200);
    career.put(
        "/resumes/1",
        with(ANN, "{\"lastModified\": \"2020-01-01\", \"lastActiveAt\": \"2021-01-01T00:00:00\"}"));
    partner.put("/resumes/9", ANN);
    assertThat(drainChanges()).isEmpty();

    career.put("/resumes/1", Board.resume("Ann", "Foreman"));
    assertThat(drainChanges()).containsExactly(id);

    career.put("/resumes/1", with(Board.resume("Ann", "Foreman"), "{\"visibility\": \"hidden\"}"));
    drainChanges();
    career.put(
        "/resumes/1", with(Board.resume("Ann", "Foreman"), "{\"visibility\": \"searchable\"}"));
    assertThat(drainChanges()).containsExactly(id);
  }

  @Test
  void theNewestResumeStandsUnderTheStrictestPrivacy() {
    String first =
        career
            .put(
                "/resumes/1",
                with(
                    Board.resume("Zoé", "Foreman"),
                    "{\"lastModified\": \"2024-01-01\", \"blockedDomains\": [\"a.example\"]}"))
            .text("candidateId");
    String second =
        partner
            .put(
                "/resumes/1",
                with(
                    Board.resume("ZOE", "Welder"),
                    "{\"lastModified\": \"2020-01-01\", \"visibility\": \"hidden\"}"))
            .text("candidateId");

    assertThat(second).isEqualTo(first);
    assertThat(candidates()).containsExactly("Foreman hidden {a.example}");

    career.delete("/resumes/1");
    assertThat(candidates()).containsExactly("Welder hidden {a.example}");
    assertThat(
            database.values(
                "SELECT vector::text AS value FROM changes JOIN candidates c ON c.id = candidate_id"))
        .singleElement()
        .asString()
        .doesNotContain("foreman");
  }

  @Test
  void anEditIsNewWhenItComesToStandButCopiesThatTakeTurnsAreNot() {
    String id =
        partner.put("/resumes/1", with(ANN, "{\"lastModified\": \"2022\"}")).text("candidateId");
    drainChanges();
    career.put("/resumes/1", with(Board.resume("Ann", "Foreman"), "{\"lastModified\": \"2021\"}"));
    assertThat(drainChanges()).isEmpty();

    career.put("/resumes/1", with(Board.resume("Ann", "Foreman"), "{\"lastModified\": \"2023\"}"));
    assertThat(drainChanges()).containsExactly(id);

    partner.put("/resumes/1", with(ANN, "{\"lastModified\": \"2024\"}"));
    assertThat(drainChanges()).isEmpty();
  }

  @Test
  void someoneOnTwoBoardsWhoChangesEmailStaysPaidForAndListed() {
    String old = career.put("/resumes/1", ANN).text("candidateId");
    partner.put("/resumes/1", ANN);
    Employer acme = Employer.open(database, "acme.example");
    acme.pay(database, old);
    List<String> listedAs = database.values("SELECT number AS value FROM candidate_numbers");

    String heir = career.put("/resumes/1", ANN.replace("Ann@", "new@")).text("candidateId");
    partner.put("/resumes/1", ANN.replace("Ann@", "new@"));

    assertThat(database.values("SELECT DISTINCT candidate_id AS value FROM unlocks"))
        .containsExactly(heir);
    assertThat(
            database.values(
                "SELECT unnest(former) AS value FROM candidate_numbers WHERE candidate_id = ?::uuid",
                heir))
        .hasSize(1)
        .isEqualTo(listedAs);
  }

  @Test
  void omittedPrivacyIsKept() {
    career.put(
        "/resumes/1",
        with(
            ANN,
            "{\"visibility\": \"confidential\", \"blockedDomains\": [\"https://www.Acme.example/\"]}"));
    career.put("/resumes/1", Board.resume("Ann", "Foreman"));

    assertThat(candidates()).containsExactly("Foreman confidential {acme.example}");
  }

  @Test
  void aNewEmailKeepsTheCandidateButANewPersonDoesNot() {
    String id = career.put("/resumes/1", ANN).text("candidateId");

    assertThat(career.put("/resumes/1", ANN.replace("Ann@", "new@")).text("candidateId"))
        .isEqualTo(id);
    assertThat(career.put("/resumes/1", Board.resume("Bob", "Cook")).text("candidateId"))
        .isNotEqualTo(id);
    assertThat(candidates()).containsExactly("Cook searchable {}");
  }

  @Test
  void peopleWithoutAnEmailAreNeverMerged() {
    String noEmail = "{\"basics\": {\"name\": \"Ann Fictional\", \"email\": \"\"}}";

    assertThat(career.put("/resumes/1", noEmail).text("candidateId"))
        .isNotEqualTo(career.put("/resumes/2", noEmail).text("candidateId"));
  }

  @Test
  void anErasedResumeComesBackOnlyWithALaterConsent() {
    String consented = with(ANN, "{\"consentedAt\": \"" + Instant.now().plusSeconds(600) + "\"}");
    career.put("/resumes/1", consented);

    assertThat(career.delete("/resumes/1").status()).isEqualTo(204);
    assertThat(career.delete("/resumes/1").status()).isEqualTo(204);
    assertThat(candidates()).isEmpty();
    assertThat(drainChanges()).isEmpty();
    assertThat(career.put("/resumes/1", ANN).status()).isEqualTo(410);
    assertThat(career.put("/resumes/1", consented).status()).isEqualTo(410);
    assertThat(
            career
                .put(
                    "/resumes/1",
                    with(ANN, "{\"consentedAt\": \"" + Instant.now().plusSeconds(900) + "\"}"))
                .status())
        .isEqualTo(201);
  }

  @Test
  void racingBoardsCreateOneCandidate() {
    List<Client.Answer> answers =
        Race.run(8, i -> (i % 2 == 0 ? career : partner).put("/resumes/" + i / 4, ANN));

    assertThat(answers)
        .extracting(Client.Answer::status)
        .filteredOn(status -> status == 201)
        .hasSize(4);
    assertThat(answers.stream().map(answer -> answer.text("candidateId")).distinct()).hasSize(1);
  }

  @Test
  void idsThatDifferInHalfAnEmojiAreRefusedAndNotTakenForOne() {
    Client.Answer answer =
        career.post("/resumes/batch", line("\"u\\ud83d\"", ANN) + "\n" + line("\"u\\ud83e\"", ANN));

    assertThat(answer.each("results", "status")).containsExactly("400", "400");
    assertThat(candidates()).isEmpty();
  }

  @Test
  void aBatchAnswersEachLineInOrder() {
    career.put("/resumes/gone", ANN);
    career.delete("/resumes/gone");
    String body =
        "\uFEFF"
            + line("7", ANN)
            + "\r\n\r\n{oops\n"
            + line("\"gone\"", ANN)
            + "\n"
            + line("\"batch\"", ANN)
            + "\n"
            + line("\"7\"", ANN)
            + "\n\n";

    Client.Answer answer = career.post("/resumes/batch?alert=false", body);

    assertThat(answer.each("results", "status")).containsExactly("201", "400", "410", "400", "200");
    assertThat(answer.each("results", "line")).containsExactly("1", "3", "4", "5", "6");
    assertThat(candidates()).hasSize(1);
    assertThat(drainChanges()).isEmpty();
  }

  @Test
  void limitsAreExact() {
    IntFunction<String> lines =
        count ->
            IntStream.range(0, count)
                .mapToObj(i -> line("" + i, Board.resume("P" + i, "Cook")))
                .collect(Collectors.joining("\n"));

    assertThat(career.post("/resumes/batch", lines.apply(501)).status()).isEqualTo(413);
    assertThat(career.put("/resumes/1", ANN + " ".repeat(1024 * 1024)).status()).isEqualTo(413);
    assertThat(career.post("/resumes/batch?alert=no", lines.apply(1)).status()).isEqualTo(400);
    assertThat(career.post("/resumes/batch", "[" + lines.apply(1) + "]").text("detail"))
        .contains("JSON Lines");
    assertThat(career.put("/resumes/health", ANN).status()).isEqualTo(400);
    assertThat(candidates()).isEmpty();
    assertThat(career.post("/resumes/batch", lines.apply(500)).each("results", "status"))
        .hasSize(500)
        .containsOnly("201");
    assertThat(drainChanges()).hasSize(500);
  }

  private Client instance(String key) {
    return new Client(
        new IngestResumeFunction(
            Wired.settings(), database.connectAs("ingest-resume"), Clock.systemUTC()),
        key);
  }

  private List<String> drainChanges() {
    return database.values("DELETE FROM changes RETURNING candidate_id AS value");
  }

  private List<String> candidates() {
    return database.values(
        "SELECT concat_ws(' ', card->>'headline', visibility, blocked_domains) AS value FROM candidates");
  }

  private static String with(String resume, String meta) {
    return "{\"meta\": " + meta + ", " + resume.substring(1);
  }

  private static String line(String externalId, String resume) {
    return "{\"externalId\": " + externalId + ", \"resume\": " + resume + "}";
  }
}
