package dev.talentwire.managejobs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.testing.Board;
import dev.talentwire.testing.LockHolder;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ErasurePagesTest extends SeekerAtHerPages {
  private final Board resumes = new Board(database);

  @Test
  void everyPageOfTheLinkSaysErasedAfterwards() {
    assertThat(anyone.get(manage + "/erase").body()).contains("Erase your data?");
    assertThat(mailed()).containsExactly("cook");

    assertThat(
            List.of(
                press("erase", ""),
                press("erase", ""),
                anyone.get(manage),
                anyone.get(manage.replace("manage", "unsubscribe"))))
        .allSatisfy(
            page ->
                assertThat(page.body())
                    .contains("Your job alerts are erased", "can find no résumé", "Career Quay"));
    assertThat(database.values("SELECT email AS value FROM subscribers")).isEmpty();

    database.update("UPDATE erased_links SET kept_until = kept_until - interval '31 days'");
    database.values("SELECT forget_old_jobs(10) AS value");
    assertThat(anyone.get(manage).status()).isEqualTo(404);
  }

  @Test
  void whoeverAlsoHasAResumeIsToldAndCanStopMessages() {
    String ann = resumes.add("Ann", "Cook");
    String optedOut = "SELECT has_opted_out('" + ann + "') AS value";

    assertThat(press("erase", "").body())
        .contains(
            "Your job alerts are erased",
            "is still on Career Quay",
            "https://career.example",
            "Erase my résumé too");
    press("stop-messages", "");
    assertThat(database.values(optedOut)).containsExactly("t");
    press("allow-messages", "");
    assertThat(database.values(optedOut)).containsExactly("f");
  }

  @Test
  void onlyAFreshMailCanConfirmTheErasureOfAResume() {
    resumes.add("Ann", "Cook");
    press("erase", "");
    String asked = "SELECT external_id AS value FROM resumes_left WHERE erase_resumes";

    String page = press("erase-resume", "").body();
    press("erase-resume", "");
    List<String> links =
        database.values(
            "SELECT substring(model ->> 'url' FROM '/jobs/erase-resume/.*') AS value FROM notices WHERE recipient = ?",
            ANN);

    assertThat(links).hasSize(1);
    assertThat(page).contains("We have mailed you a link").doesNotContain("/jobs/erase-resume/");
    assertThat(anyone.post(manage.replace("manage", "erase-resume"), "").status()).isEqualTo(404);
    assertThat(anyone.get(links.get(0)).body()).contains("Erase your résumé?");
    assertThat(database.values(asked)).isEmpty();
    assertThat(anyone.post(links.get(0), "").body()).contains("is being erased");
    assertThat(database.values(asked)).containsExactly("Ann");
    resumes.erase("Ann");
    assertThat(anyone.get(links.get(0)).body()).contains("and your résumé are erased");
  }

  @Test
  void anAddressOnSeveralPeoplesResumesErasesNone() {
    resumes.add("Ann", "Cook");
    resumes.put(
        "Bo",
        json("{'basics': {'name': 'Bo Zed', 'label': 'Welder', 'email': 'ann@example.com'}}"));
    press("erase", "");

    assertThat(press("erase-resume", "").body())
        .contains("cannot tell which is yours")
        .doesNotContain("Erase my résumé");
    assertThat(database.values("SELECT id AS value FROM notices")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"ASC", "DESC"})
  void anErasureThatWaitsForABatchHoldsNoneOfItsResumes(String batchOrder) {
    resumes.add("Ann", "Cook");
    resumes.put(
        "second",
        json(
            "{'basics': {'name': 'Ann Fictional', 'label': 'Baker', 'email': 'ann@example.com'}}"));

    String page =
        LockHolder.batchOver(database, "resumes", batchOrder)
            .holdUp(() -> press("erase", ""))
            .body();

    assertThat(page).contains("Your job alerts are erased");
    assertThat(database.values("SELECT external_id AS value FROM resumes_left"))
        .containsExactlyInAnyOrder("Ann", "second");
  }

  @Test
  void aResumeThatHasTakenAnotherAddressIsOutOfReach() {
    resumes.add("Ann", "Cook");
    press("erase", "");
    resumes.put(
        "Ann",
        json("{'basics': {'name': 'Ann Fictional', 'label': 'Cook', 'email': 'new@example.com'}}"));

    assertThat(press("erase-resume", "").body()).contains("can find no résumé");
    assertThat(database.values("SELECT id AS value FROM notices")).isEmpty();
  }

  @Test
  void aHiddenResumeLooksLikeNoneAndCanStillBeErased() {
    resumes.add("Ann", "Cook", Map.of("visibility", "hidden"));
    press("erase", "");
    String withHidden = press("erase-resume", "").body();
    assertThat(database.values("SELECT template AS value FROM notices"))
        .containsExactly("erase-resume");

    resumes.erase("Ann");

    assertThat(anyone.get(manage).body()).isEqualTo(withHidden);
  }

  @Test
  void theLinkUndoesNoOptOutThatWasMadeElsewhere() {
    resumes.add("Ann", "Cook");
    database.update(
        "INSERT INTO contact_choices (email_hash, refuses) VALUES (address_hash(?), true)", ANN);
    press("erase", "");

    assertThat(press("stop-messages", "").body()).doesNotContain("Undo");
    press("allow-messages", "");
    assertThat(database.values("SELECT refuses AS value FROM contact_choices"))
        .containsExactly("t");
  }

  @Test
  void anotherBoardsLinkSaysErasedToo() {
    partner.post("/jobs/subscriptions", Map.of("email", ANN, "query", "infirmier"));
    String token =
        database.values("SELECT token AS value FROM subscribers WHERE board = 'partner'").get(0);

    press("erase", "");

    assertThat(anyone.get("/jobs/manage/" + token).body())
        .contains("Vos alertes emploi sont effacées");
  }
}
