package dev.talentwire.pubsub;

import com.google.api.core.ApiFuture;
import com.google.api.core.ApiFutures;
import com.google.protobuf.ByteString;
import com.google.pubsub.v1.PubsubMessage;
import dev.talentwire.runtime.Log;
import dev.talentwire.runtime.Message;
import dev.talentwire.runtime.Outage;
import dev.talentwire.runtime.Push;
import dev.talentwire.runtime.Settings;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Publishes to Pub/Sub and waits for the acknowledgements, for under 4 seconds a call. A message
 * that was not acknowledged may still have been published.
 */
public final class Topics {
  private static final Duration DEADLINE = Duration.ofMillis(3500);

  private final Publishers publishers;

  /** Connects on the first publish, not here. */
  public Topics(Settings settings) {
    publishers = new Publishers(settings, DEADLINE);
  }

  /** Connects and loads the client's classes on other threads, while the invoker starts. */
  public Topics warmedUp() {
    for (Runnable step : List.<Runnable>of(publishers::connect, publishers::loadClasses)) {
      var thread = new Thread(step, "warm-up");
      thread.setDaemon(true);
      thread.start();
    }
    return this;
  }

  /** Returns once the message is acknowledged, or throws {@link Outage}. */
  public void publish(Message message) {
    publishAll(List.of(message));
  }

  /** Returns once every message is acknowledged, or throws {@link Outage}. */
  public void publishAll(List<Message> messages) {
    for (Optional<Exception> failure : send(messages)) {
      if (failure.isPresent()) {
        throw new Outage("Pub/Sub", failure.get());
      }
    }
  }

  /** Says for each message, in order, whether it was acknowledged. */
  public List<Boolean> tryPublishAll(List<Message> messages) {
    List<Optional<Exception>> failures = send(messages);
    failures.stream()
        .flatMap(Optional::stream)
        .findFirst()
        .ifPresent(cause -> Log.warning("publish failed", Map.of(), cause));
    return failures.stream().map(Optional::isEmpty).toList();
  }

  private List<Optional<Exception>> send(List<Message> messages) {
    var lastBySender = new HashMap<TopicSender, ApiFuture<String>>();
    var acknowledgements = new ArrayList<Future<String>>(messages.size());
    for (Message message : messages) {
      try {
        TopicSender sender = publishers.of(message.topic());
        ApiFuture<String> acknowledgement = sender.add(onTheWire(message));
        lastBySender.put(sender, acknowledgement);
        acknowledgements.add(acknowledgement);
      } catch (UncheckedIOException e) {
        acknowledgements.add(ApiFutures.immediateFailedFuture(e));
      }
    }
    lastBySender.forEach(TopicSender::sendSoon);
    long endNanos = System.nanoTime() + DEADLINE.toNanos();
    var failures = new ArrayList<Optional<Exception>>(messages.size());
    acknowledgements.forEach(pending -> failures.add(failureOf(pending, endNanos)));
    if (Collections.frequency(failures, Optional.empty()) < failures.size()) {
      publishers.reconnectOnNextUse();
    }
    return failures;
  }

  private static PubsubMessage onTheWire(Message message) {
    PubsubMessage.Builder wire =
        PubsubMessage.newBuilder().setData(ByteString.copyFromUtf8(message.data()));
    Log.correlationId().ifPresent(id -> wire.putAttributes(Push.CORRELATION_ID, id));
    return wire.putAllAttributes(message.attributes()).build();
  }

  private static Optional<Exception> failureOf(Future<String> acknowledgement, long endNanos) {
    try {
      acknowledgement.get(endNanos - System.nanoTime(), TimeUnit.NANOSECONDS);
      return Optional.empty();
    } catch (ExecutionException | TimeoutException e) {
      return Optional.of(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return Optional.of(e);
    }
  }
}
