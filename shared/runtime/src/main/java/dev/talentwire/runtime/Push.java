package dev.talentwire.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import java.time.Instant;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** A message that Pub/Sub has pushed. It can come more than once, and in any order. */
public record Push(String data, Map<String, String> attributes, Instant publishTime) {
  /** The attribute that carries a request's correlation id from topic to topic. */
  public static final String CORRELATION_ID = "correlationId";

  /** The attribute in which a replayed message keeps its first publish time, which then counts. */
  public static final String FIRST_PUBLISH_TIME = "firstPublishTime";

  private static final int MAX_BYTES = 1024 * 1024;

  /**
   * The routes of a consumer. A handler that returns acknowledges the message. So does one that
   * throws a {@link Problem}: that message is hopeless, and is logged. Any other failure refuses
   * the message, and it comes again.
   */
  public static Routes routes(Settings settings, Consumer<Push> handler) {
    return guarded(
        settings,
        request -> {
          Push push = read(Fields.parse(request.text(MAX_BYTES), Request.DEFAULT_MAX_VALUES));
          Log.follow(Optional.ofNullable(push.attributes().get(CORRELATION_ID)));
          try {
            handler.accept(push);
          } catch (Problem hopeless) {
            Log.error("message dropped", Map.of("cause", hopeless.detail()), null);
          }
          return Reply.noContent();
        });
  }

  /** One private route, {@code POST /?token=…}. The invoker listens on every interface. */
  public static Routes guarded(Settings settings, Function<Request, Reply> handler) {
    String tokenHash = settings.text("PUSH_TOKEN_HASH");
    return new Routes("")
        .on(
            "POST",
            "/",
            request -> {
              Optional<String> token = request.query().optionalText("token", Forms.MAX_LENGTH);
              if (!token.map(Secrets::hash).orElse("").equals(tokenHash)) {
                throw new Problem(401, "token is missing or wrong.");
              }
              return handler.apply(request);
            });
  }

  /** The data as a JSON object. */
  public Fields json() {
    return Fields.parse(data);
  }

  /** Only these plain members of the data, which may hold any number of other values. */
  public Fields pick(String... names) {
    return Fields.of(Json.pick(data, Set.of(names)), "");
  }

  private static Push read(Fields envelope) {
    Fields message = envelope.need("message", envelope::optionalObject);
    var attributes = new HashMap<String, String>();
    message
        .optionalObject("attributes")
        .ifPresent(
            all -> all.json().asMap().forEach((name, value) -> attributes.put(name, text(value))));
    try {
      byte[] data = Base64.getDecoder().decode(message.optional("data").map(Push::text).orElse(""));
      return new Push(
          new String(data, UTF_8),
          attributes,
          Optional.ofNullable(attributes.get(FIRST_PUBLISH_TIME))
              .flatMap(Forms::instant)
              .orElseGet(() -> message.need("publishTime", message::optionalInstant)));
    } catch (IllegalArgumentException e) {
      throw message.wrong("data", "must be base64");
    }
  }

  private static String text(JsonElement value) {
    Problem.require(value.isJsonPrimitive(), "A message's data and attributes must be text.");
    return value.getAsString();
  }
}
