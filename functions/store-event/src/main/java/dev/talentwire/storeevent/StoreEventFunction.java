package dev.talentwire.storeevent;

import com.google.cloud.functions.HttpFunction;
import com.google.cloud.functions.HttpRequest;
import com.google.cloud.functions.HttpResponse;
import com.google.gson.JsonElement;
import dev.talentwire.firestore.EventStore;
import dev.talentwire.firestore.StoredEvent;
import dev.talentwire.runtime.Fields;
import dev.talentwire.runtime.Log;
import dev.talentwire.runtime.Push;
import dev.talentwire.runtime.Routes;
import dev.talentwire.runtime.Secrets;
import dev.talentwire.runtime.Settings;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/** Keeps each published event once, under its id, and deletes those of an erased résumé. */
public final class StoreEventFunction implements HttpFunction {
  private static final int MAX_EVENT_DAYS = 36_500;
  private static final int ERASED_AT_ONCE = 100;

  private final EventStore store;
  private final Duration retention;
  private final Clock clock;
  private final Routes routes;

  /** Called once per instance by the framework. */
  public StoreEventFunction() {
    this(Settings.fromEnvironment(), Clock.systemUTC());
  }

  StoreEventFunction(Settings settings, Clock clock) {
    store = new EventStore(settings);
    retention = Duration.ofDays(settings.positive("EVENT_DAYS", MAX_EVENT_DAYS));
    this.clock = clock;
    routes = Push.routes(settings, this::storeOrErase);
  }

  @Override
  public void service(HttpRequest request, HttpResponse response) throws IOException {
    routes.serve(request, response);
  }

  /**
   * Only a message without the attribute {@code board} can erase. track-event sets that on every
   * event, so a board cannot erase by sending the field.
   */
  private void storeOrErase(Push push) {
    Fields fields =
        push.pick("eraseResume", "id", "domainType", "entity", "action", "date", "resumeId");
    if (!push.attributes().containsKey("board") && fields.optional("eraseResume").isPresent()) {
      erase(fields.text("eraseResume", StoredEvent.MAX_KEY_LENGTH));
    } else {
      storeOnce(push, fields);
    }
  }

  private void erase(String resumeKey) {
    int erased;
    do {
      erased = store.eraseSome(resumeKey, ERASED_AT_ONCE);
    } while (erased == ERASED_AT_ONCE);
  }

  /**
   * An event is about a résumé if that is its entity, or if it names one, as an application does.
   */
  private static Optional<String> resumeKey(StoredEvent event, Fields fields) {
    Optional<String> resumeId =
        event.type().equals("resume")
            ? Optional.of(event.entity())
            : fields
                .optional("resumeId")
                .filter(JsonElement::isJsonPrimitive)
                .map(JsonElement::getAsString);
    return event.board().flatMap(board -> resumeId.map(id -> Secrets.resumeKey(board, id)));
  }

  private void storeOnce(Push push, Fields fields) {
    var event =
        new StoredEvent(
            fields.need("id", fields::optionalUuid),
            Optional.ofNullable(push.attributes().get("board")),
            fields.text("domainType", StoredEvent.MAX_KEY_LENGTH),
            fields.text("entity", StoredEvent.MAX_KEY_LENGTH),
            fields.text("action", StoredEvent.MAX_KEY_LENGTH),
            fields.need("date", fields::optionalInstant),
            push.data());

    if (!store.addIfAbsent(event, resumeKey(event, fields), clock.instant().plus(retention))) {
      Log.info("event repeated", Map.of("eventId", event.id()));
    }
  }
}
