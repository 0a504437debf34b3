package dev.talentwire.sendalert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.talentwire.testing.Client;
import dev.talentwire.testing.PlantedResume;
import dev.talentwire.testing.Race;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MailingTest extends OneSearch {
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
  void pastTheSendingRateAMailIsPutOffWithoutUsingUpAnAttempt() {
    IntStream.range(0, 2).forEach(i -> alerts.save(acme, "Cooks", "cook"));
    board.add("Ann", "Cook");
    function = instance("MAILS_PER_MINUTE", "1");

    alerts.run().forEach(message -> Client.push(function, message));

    assertThat(offered).hasSize(1);
    assertThat(
            database.values(
                """
        SELECT concat_ws(' ', attempt - uncounted, in_doubt, round(extract(epoch FROM next_attempt_at - next_turn))) AS value
        FROM deliveries, mail_pace WHERE open ORDER BY id
        """))
        .containsExactly("0 f 60", "0 f 120");
  }

  @Test
  void instancesShareTheSendingRate() {
    IntStream.range(0, 3).forEach(i -> alerts.save(acme, "Cooks", "cook"));
    board.add("Ann", "Cook");
    var run = alerts.run();
    Instant start = Instant.now();

    Race.run(4, i -> Client.push(instance("MAILS_PER_MINUTE", "120"), run.get(i)));

    assertThat(offered).hasSize(4);
    assertThat(Instant.now()).isAfter(start.plusMillis(1490));
  }

  @Test
  void theOperatorChoosesTheLogoAndTheWords() {
    board.add("Ann", "Cook");
    function =
        instance(
            "OPERATOR_LOGO",
            "https://jobs.example/logo.png",
            "WORDING",
            "\uFEFFalert.subject.one = « {name} » <R&D> $1 \r\n");

    deliver(alerts.run());

    assertThat(offered.get(0).subject()).isEqualTo("« Cooks » <R&D> $1");
    assertThat(offered.get(0).html())
        .contains("<img src=\"https://jobs.example/logo.png\"")
        .doesNotContain("<R&D>");
    assertThatThrownBy(() -> instance("WORDING", "alert.intro = {nme}"))
        .hasMessageContaining("alert.intro may have no braces but {operator}");
    assertThatThrownBy(() -> instance("WORDING", "alert.into = Hi"))
        .hasMessageContaining("no phrase called alert.into");
  }
}
