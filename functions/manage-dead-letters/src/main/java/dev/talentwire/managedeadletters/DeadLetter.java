package dev.talentwire.managedeadletters;

import com.google.pubsub.v1.PubsubMessage;
import dev.talentwire.runtime.Forms;
import dev.talentwire.runtime.Message;
import dev.talentwire.runtime.Push;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A message that a consumer gave up on. It has no topic if the consumer no longer takes it. */
record DeadLetter(
    String function,
    @Nullable String topic,
    String messageId,
    Instant publishTime,
    Map<String, String> attributes,
    String data) {
  private static final String GOOGLE_ATTRIBUTE_PREFIX = "CloudPubSubDeadLetter";

  /** Pub/Sub names the source subscription without its project, and ours are FUNCTION.TOPIC. */
  static DeadLetter of(String function, List<String> topics, PubsubMessage message) {
    String source =
        message.getAttributesOrDefault(GOOGLE_ATTRIBUTE_PREFIX + "SourceSubscription", "");
    var attributes = new TreeMap<>(message.getAttributesMap());
    attributes.keySet().removeIf(name -> name.startsWith(GOOGLE_ATTRIBUTE_PREFIX));
    return new DeadLetter(
        function,
        topics.stream()
            .filter(topic -> source.equals(function + "." + topic))
            .findAny()
            .orElse(null),
        message.getMessageId(),
        firstPublished(message),
        attributes,
        message.getData().toStringUtf8());
  }

  /** The message again, with its first time: that is what dates a scheduled run. */
  Message replay() {
    var kept = new TreeMap<>(attributes);
    kept.put(Push.FIRST_PUBLISH_TIME, publishTime.toString());
    return new Message(Objects.requireNonNull(topic), data, kept);
  }

  private static Instant firstPublished(PubsubMessage message) {
    return Stream.of(Push.FIRST_PUBLISH_TIME, GOOGLE_ATTRIBUTE_PREFIX + "SourceTopicPublishTime")
        .flatMap(name -> Forms.instant(message.getAttributesOrDefault(name, "")).stream())
        .findFirst()
        .orElse(Instant.ofEpochSecond(message.getPublishTime().getSeconds()));
  }
}
