package dev.talentwire.readevents;

import com.google.cloud.functions.HttpFunction;
import com.google.cloud.functions.HttpRequest;
import com.google.cloud.functions.HttpResponse;
import dev.talentwire.firestore.EventFilter;
import dev.talentwire.firestore.EventStore;
import dev.talentwire.firestore.StoredEvent;
import dev.talentwire.runtime.Caller;
import dev.talentwire.runtime.Callers;
import dev.talentwire.runtime.Fields;
import dev.talentwire.runtime.Forms;
import dev.talentwire.runtime.Page;
import dev.talentwire.runtime.Permits;
import dev.talentwire.runtime.Problem;
import dev.talentwire.runtime.Reply;
import dev.talentwire.runtime.Request;
import dev.talentwire.runtime.Routes;
import dev.talentwire.runtime.Settings;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Looks up, lists and counts events: a board its own, an admin all. */
public final class ReadEventsFunction implements HttpFunction {
  /** An event of 32 KB can double when it is escaped, and again in a string. */
  private static final int MAX_EVENT_HEAP_BYTES = 128 * 1024;

  /** How many events wait in the shards' streams while those are merged. */
  private static final int EVENTS_READ_AHEAD = 50;

  private final Permits listPermits =
      new Permits("The event store", 3, heapBytesOfPage(Page.MAX_LIMIT), Duration.ofSeconds(20));
  private final Callers callers;
  private final EventStore store;
  private final Routes routes;

  /** Called once per instance by the framework. */
  public ReadEventsFunction() {
    this(Settings.fromEnvironment());
  }

  private ReadEventsFunction(Settings settings) {
    this(settings, new EventStore(settings));
  }

  ReadEventsFunction(Settings settings, EventStore store) {
    callers = new Callers(settings);
    this.store = store;
    routes =
        new Routes("/events")
            .on("GET", "/", this::list)
            .on("GET", "/count", this::count)
            .on("GET", "/{id}", this::show);
  }

  @Override
  public void service(HttpRequest request, HttpResponse response) throws IOException {
    routes.serve(request, response);
  }

  private Reply show(Request request) {
    Optional<String> board = confinedTo(request);
    return store
        .find(request.pathId("id", "event"))
        .filter(event -> board.isEmpty() || board.equals(event.board()))
        .map(event -> Reply.jsonText(200, event.json()))
        .orElseThrow(() -> Problem.notFound("event"));
  }

  private Reply list(Request request) {
    Optional<String> board = confinedTo(request);
    Fields query = request.query().only("type", "entity", "limit", "cursor");
    EventFilter filter = filter(board, query);
    if (filter.type().isEmpty()) {
      throw query.wrong("type", "is missing");
    }
    Page page = Page.ofQuery(query);
    Optional<StoredEvent.Position> after = page.after(ReadEventsFunction::position);
    return listPermits.withAnswer(
        heapBytesOfPage(page.limit()),
        () -> listing(page, store.newest(filter, after, page.fetchSize())));
  }

  /** Events go out as the text that was stored, however many values it holds. */
  private static Reply listing(Page page, List<StoredEvent> fetched) {
    return Reply.jsonList(
        "events",
        page.items(fetched).stream().map(StoredEvent::json).toList(),
        Collections.singletonMap(
            "nextCursor", page.nextCursor(fetched, event -> event.date() + "/" + event.id())));
  }

  private static int heapBytesOfPage(int limit) {
    return (limit + EVENTS_READ_AHEAD) * MAX_EVENT_HEAP_BYTES;
  }

  private Reply count(Request request) {
    Optional<String> board = confinedTo(request);
    Fields query = request.query().only("type", "entity", "action");
    return Reply.ok(Map.of("count", store.count(filter(board, query))));
  }

  /** The board whose events the caller may read; empty for an admin. */
  private Optional<String> confinedTo(Request request) {
    Caller caller = callers.identify(request);
    if (caller instanceof Caller.Board board) {
      return Optional.of(board.name());
    }
    if (caller instanceof Caller.Admin) {
      return Optional.empty();
    }
    throw Callers.wrongKind("a board or an admin");
  }

  private static EventFilter filter(Optional<String> board, Fields query) {
    return new EventFilter(
        board,
        query.optionalText("type", StoredEvent.MAX_KEY_LENGTH),
        query.optionalText("entity", StoredEvent.MAX_KEY_LENGTH),
        query.optionalText("action", StoredEvent.MAX_KEY_LENGTH));
  }

  private static StoredEvent.Position position(String cursor) {
    String[] parts = cursor.split("/", 2);
    return new StoredEvent.Position(
        Forms.instant(parts[0])
            .filter(date -> !date.isBefore(Instant.EPOCH) && parts[0].endsWith("Z"))
            .orElseThrow(),
        Forms.uuid(parts[1]).orElseThrow());
  }
}
