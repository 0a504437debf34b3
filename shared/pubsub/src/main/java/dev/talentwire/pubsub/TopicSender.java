package dev.talentwire.pubsub;

import com.google.api.core.ApiFuture;
import com.google.cloud.pubsub.v1.Publisher;
import com.google.pubsub.v1.PubsubMessage;
import org.jspecify.annotations.Nullable;

/**
 * Decides when one topic's batch leaves: at once if no call to Pub/Sub is under way, and else when
 * that call ends. So a lone message never waits, and under load many share a call. If the call is
 * slow, the publisher's own timer sends the batch first.
 */
final class TopicSender {
  private final Publisher publisher;
  private boolean callUnderWay;
  private @Nullable ApiFuture<String> lastWaiting;

  TopicSender(Publisher publisher) {
    this.publisher = publisher;
  }

  /** Adds a message to the open batch, and gives its acknowledgement. */
  ApiFuture<String> add(PubsubMessage message) {
    return publisher.publish(message);
  }

  /** Asks for the open batch to leave, naming the last message that the caller added. */
  void sendSoon(ApiFuture<String> lastAdded) {
    synchronized (this) {
      if (callUnderWay) {
        lastWaiting = lastAdded;
        return;
      }
      callUnderWay = true;
    }
    send(lastAdded);
  }

  private void send(ApiFuture<String> lastAdded) {
    publisher.publishAllOutstanding();
    lastAdded.addListener(this::sendWhatWaited, Runnable::run);
  }

  private void sendWhatWaited() {
    ApiFuture<String> waited;
    synchronized (this) {
      waited = lastWaiting;
      lastWaiting = null;
      callUnderWay = waited != null;
    }
    if (waited != null) {
      send(waited);
    }
  }
}
