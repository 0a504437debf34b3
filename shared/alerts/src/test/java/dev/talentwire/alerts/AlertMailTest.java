package dev.talentwire.alerts;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.talentwire.mail.Mail;
import dev.talentwire.testing.PlantedResume;
import dev.talentwire.testing.Wired;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AlertMailTest extends OneSearch {

  @Test
  void showsTheBestTwentyAndCountsAll() {
    IntStream.range(0, 24)
        .forEach(
            i ->
                board.put(
                    "r" + i, "{\"basics\": {\"name\": \"Bo Zed\", \"summary\": \"can cook\"}}"));
    String best = board.add("Ann", "Cook");
    deliver(alerts.run());

    assertThat(listed().get(0)).hasSize(20).first().isEqualTo(best);
    assertThat(offered.get(0).subject()).isEqualTo("25 new candidates for “Cooks”");
    assertThat(offered.get(0).text() + offered.get(0).html())
        .contains("And 5 more", "See all 25")
        .doesNotContain("Ann", "Fictional");
    assertThat(database.values("SELECT count(*) AS value FROM listed")).containsExactly("25");
  }

  @Test
  void aMailHoldsNoPlantedIdentity() {
    var random = new Random(5);
    List<PlantedResume> planted =
        Stream.generate(() -> PlantedResume.of(random)).limit(20).toList();
    planted.forEach(one -> board.put(one.secrets().get(0), one.document()));
    database.update("UPDATE searches SET query = 'welder'");
    deliver(alerts.run());

    assertThat(listed().get(0)).hasSize(20);
    assertThat(offered.get(0).toString())
        .doesNotContainIgnoringCase(
            planted.stream().flatMap(one -> one.secrets().stream()).toArray(String[]::new));
  }

  @Test
  void usersTextStaysText() {
    database.update("UPDATE searches SET name = ?", "<b>x</b>\r\nBcc: eve@example.com");
    board.add("Ann", "Cook <script src=x> {{title}}");
    deliver(alerts.run());

    assertThat(offered.get(0).html())
        .contains("&lt;b&gt;x&lt;/b&gt; Bcc:", "&lt;script", "{{title}}")
        .doesNotContain("<b>", "<script");
    assertThat(offered.get(0).text()).contains("<b>x</b> Bcc:");
  }

  @Test
  void theOperatorChoosesTheLogoAndTheWords() {
    board.add("Ann", "Cook");
    courier =
        courier(
            "OPERATOR_LOGO",
            "https://jobs.example/logo.png",
            "WORDING",
            "\uFEFFalert.subject.one = « {name} » <R&D> $1 \r\n");

    deliver(alerts.run());

    assertThat(offered.get(0).subject()).isEqualTo("« Cooks » <R&D> $1");
    assertThat(offered.get(0).html())
        .contains("<img src=\"https://jobs.example/logo.png\"")
        .doesNotContain("<R&D>");
  }

  @Test
  void aLongQueryIsCutAndTheFootNamesTheSlotAndTheWayOut() {
    var search =
        new SavedSearch(
            UUID.randomUUID(),
            "Cooks",
            "é".repeat(301),
            new JsonObject(),
            true,
            0,
            "token",
            acme.accountId(),
            acme.email());
    var lease =
        new Lease<>(
            7,
            1,
            1,
            Lease.Stage.MATCHING,
            false,
            new Lease.Run(UUID.randomUUID(), "afternoon", 1),
            search);

    Mail mail = new AlertMail(Wired.settings()).of(lease, List.of());

    assertThat(mail.text())
        .contains(
            ": " + "é".repeat(300) + "…",
            "its afternoon alert",
            "#/searches/" + search.id() + "/7");
    assertThat(mail.unsubscribeUrl()).contains("https://jobs.example/alerts/unsubscribe/token");
  }
}
