package dev.talentwire.trackevent;

import com.google.cloud.functions.HttpFunction;
import com.google.cloud.functions.HttpRequest;
import com.google.cloud.functions.HttpResponse;
import dev.talentwire.pubsub.Topics;
import dev.talentwire.runtime.Caller;
import dev.talentwire.runtime.Callers;
import dev.talentwire.runtime.Fields;
import dev.talentwire.runtime.Message;
import dev.talentwire.runtime.Permits;
import dev.talentwire.runtime.Problem;
import dev.talentwire.runtime.Reply;
import dev.talentwire.runtime.Request;
import dev.talentwire.runtime.Routes;
import dev.talentwire.runtime.Settings;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;

/** Takes in boards' events, and answers once Pub/Sub has them. A retry gets the same id. */
public final class TrackEventFunction implements HttpFunction {
  private final Permits batches =
      new Permits("The event intake", 2, Batch.MAX_BYTES, Duration.ofSeconds(1));
  private final Callers callers;
  private final Map<String, EventType> types;
  private final Topics topics;
  private final Clock clock;
  private final Routes routes;

  /** Called once per instance by the framework. */
  public TrackEventFunction() {
    this(Settings.fromEnvironment());
  }

  private TrackEventFunction(Settings settings) {
    this(settings, new Topics(settings).warmedUp(), Clock.systemUTC());
  }

  TrackEventFunction(Settings settings, Topics topics, Clock clock) {
    callers = new Callers(settings);
    types = settings.json("EVENT_TYPES", EventType::readAll);
    this.topics = topics;
    this.clock = clock;
    routes =
        new Routes("/track")
            .on("POST", "/batch", this::trackBatch)
            .on("POST", "/{type}", this::track);
  }

  @Override
  public void service(HttpRequest request, HttpResponse response) throws IOException {
    routes.serve(request, response);
  }

  private Reply track(Request request) {
    Caller.Board board = callers.board(request);
    EventType type = type(request.path("type"));
    // No variable holds the tree, so it is gone while the publish waits.
    Message message =
        Event.accept(
                Fields.parse(request.text(Event.MAX_BYTES), Event.MAX_VALUES),
                type,
                board,
                clock.instant())
            .message();
    topics.publish(message);
    return Reply.jsonText(201, message.data());
  }

  private Reply trackBatch(Request request) {
    Caller.Board board = callers.board(request);
    return batches.withBody(request, body -> trackAll(body, board));
  }

  private Reply trackAll(String body, Caller.Board board) {
    Batch batch =
        Batch.read(
            body,
            sent -> Event.accept(sent, type(sent.text("domainType", 256)), board, clock.instant()));
    // An outage fails the whole batch: sending it again is safe, and no loss hides behind a 200.
    topics.publishAll(batch.messages());
    return Reply.ok(Map.of("results", batch.results()));
  }

  private EventType type(String name) {
    EventType type = types.get(name);
    if (type == null) {
      throw Problem.notFound("event type; the types are " + String.join(", ", types.keySet()));
    }
    return type;
  }
}
