package dev.talentwire.cli.demo;

import static dev.talentwire.cli.TerminalText.count;
import static dev.talentwire.cli.TerminalText.text;

import com.google.gson.JsonObject;
import dev.talentwire.cli.Api;
import java.time.Instant;
import java.util.Map;

/** The demo's event, which is sent twice and stored once. */
record EventStory(Narrator story, Api board) {
  void tell() {
    story.chapter("An event that is sent twice is stored once");
    String id = track("req-7", "sign_contract");
    story.expect(track("req-7", "sign_contract").equals(id), "a retry gets the same id");
    // Events are stored behind the answer. Counting after a later one gives the retry its time.
    track("req-8", "archive_contract");
    story.eventually(() -> stored("archive_contract"), found -> found > 0, "events are stored");
    long signed =
        story.eventually(() -> stored("sign_contract"), found -> found > 0, "events are stored");
    story.expect(signed == 1, "the event is stored once");
    story.say(
        "The store holds %s of %s.",
        count(signed, "event"), text(board.get("/events/" + id).ok(), "action"));
  }

  private String track(String uuid, String action) {
    Api.Answer answer =
        board.post(
            "/track/contract",
            Map.of(
                "uuid",
                uuid,
                "action",
                action,
                "contractId",
                "c-19",
                "source",
                "tracker",
                "date",
                Instant.now()));
    JsonObject event = answer.ok();
    story.say(
        "%-16s gets %d, with id %s", text(event, "action"), answer.status(), text(event, "id"));
    return text(event, "id");
  }

  private long stored(String action) {
    String path = "/events/count?type=contract&entity=c-19&action=" + action;
    return board.get(path).ok().get("count").getAsLong();
  }
}
