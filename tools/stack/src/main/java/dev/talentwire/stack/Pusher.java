package dev.talentwire.stack;

import com.google.pubsub.v1.PubsubMessage;
import com.google.pubsub.v1.RetryPolicy;
import com.google.pubsub.v1.Subscription;
import dev.talentwire.runtime.Json;
import dev.talentwire.runtime.Outage;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Pushes the messages of the subscriptions that share an endpoint, so many at a time. */
final class Pusher implements AutoCloseable {
  private static final Logger LOG = Logger.getLogger(Pusher.class.getName());
  private static final Set<Integer> ACKNOWLEDGING = Set.of(102, 200, 201, 202, 204);
  private static final Duration IDLE_POLL = Duration.ofMillis(500);
  private static final int MAX_DOUBLINGS = 20;

  /** A lease outlasts its push, so that a push that timed out still gets its backoff. */
  private static final Duration LEASE_MARGIN = Duration.ofSeconds(5);

  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  private final List<Subscription> subscriptions;
  private final Backlog backlog;
  private final BiConsumer<String, List<PubsubMessage>> publisher;
  private final int concurrency;
  private final Semaphore news = new Semaphore(0);
  private final BlockingQueue<Outcome> outcomes = new LinkedBlockingQueue<>();
  private final Thread thread = new Thread(this::run, "pusher");
  private int underWay;
  private volatile boolean closed;

  private record Outcome(Subscription subscription, Backlog.Leased leased, boolean acknowledged) {}

  Pusher(
      List<Subscription> subscriptions,
      int concurrency,
      Backlog backlog,
      BiConsumer<String, List<PubsubMessage>> publisher) {
    this.subscriptions = new ArrayList<>(subscriptions);
    this.backlog = backlog;
    this.publisher = publisher;
    this.concurrency = concurrency;
    thread.setDaemon(true);
    thread.start();
  }

  /** Says that there may be something to do. */
  void wake() {
    news.release();
  }

  /** Pushes that are under way still settle, if the database is there when they end. */
  @Override
  public void close() {
    closed = true;
    wake();
  }

  private void run() {
    try {
      while (!closed || underWay > 0) {
        try {
          settle();
          pushWhatIsDue();
        } catch (Outage outage) {
          LOG.log(Level.WARNING, "Pushes wait for the stand-ins' database.", outage);
        }
        if (news.tryAcquire(IDLE_POLL.toMillis(), TimeUnit.MILLISECONDS)) {
          news.drainPermits();
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (RuntimeException failure) {
      // A stack that stops closes the database under a call. Unsettled messages come again.
      if (!closed) {
        throw failure;
      }
    }
  }

  private void pushWhatIsDue() {
    // Taking turns at going first keeps one long backlog from starving the others.
    Collections.rotate(subscriptions, 1);
    for (Subscription subscription : subscriptions) {
      int free = concurrency - underWay;
      if (free == 0 || closed) {
        return;
      }
      Duration deadline = Duration.ofSeconds(subscription.getAckDeadlineSeconds());
      backlog
          .lease(subscription.getName(), free, deadline.plus(LEASE_MARGIN))
          .forEach(leased -> push(subscription, leased, deadline));
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Its outcome, good or bad, goes to the queue.
  private void push(Subscription subscription, Backlog.Leased leased, Duration deadline) {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(subscription.getPushConfig().getPushEndpoint()))
            .timeout(deadline)
            .header("Content-Type", "application/json")
            .POST(HttpRequest.BodyPublishers.ofString(envelope(subscription, leased)))
            .build();
    underWay++;

    HTTP.sendAsync(request, HttpResponse.BodyHandlers.discarding())
        .thenApply(response -> ACKNOWLEDGING.contains(response.statusCode()))
        .exceptionally(unanswered -> false)
        .thenAccept(
            acknowledged -> {
              outcomes.add(new Outcome(subscription, leased, acknowledged));
              wake();
            });
  }

  /** Records what has ended. If that fails, the leases run out and the messages come again. */
  private void settle() {
    var ended = new ArrayList<Outcome>();
    outcomes.drainTo(ended);
    underWay -= ended.size();
    var finished = new ArrayList<Long>();
    var refusedByDelay = new HashMap<Duration, List<Long>>();
    for (Outcome outcome : ended) {
      if (outcome.acknowledged()) {
        finished.add(outcome.leased().id());
      } else if (isExhausted(outcome)) {
        bury(outcome.subscription(), outcome.leased());
        finished.add(outcome.leased().id());
      } else {
        refusedByDelay
            .computeIfAbsent(backoff(outcome), delay -> new ArrayList<>())
            .add(outcome.leased().id());
      }
    }
    backlog.remove(finished);
    refusedByDelay.forEach((delay, ids) -> backlog.postpone(ids, delay));
  }

  private static boolean isExhausted(Outcome refused) {
    return refused.subscription().hasDeadLetterPolicy()
        && refused.leased().attempt()
            >= refused.subscription().getDeadLetterPolicy().getMaxDeliveryAttempts();
  }

  private static Duration backoff(Outcome refused) {
    RetryPolicy policy = refused.subscription().getRetryPolicy();
    Duration doubled =
        ProtoTime.duration(policy.getMinimumBackoff())
            .multipliedBy(1L << Math.min(refused.leased().attempt() - 1, MAX_DOUBLINGS));
    return Collections.min(List.of(doubled, ProtoTime.duration(policy.getMaximumBackoff())));
  }

  private void bury(Subscription source, Backlog.Leased leased) {
    String[] name = source.getName().split("/", -1);
    String prefix = "CloudPubSubDeadLetterSource";
    PubsubMessage letter =
        leased.message().toBuilder()
            .putAttributes(prefix + "DeliveryCount", Integer.toString(leased.attempt()))
            .putAttributes(prefix + "SubscriptionProject", name[1])
            .putAttributes(prefix + "Subscription", name[3])
            .putAttributes(prefix + "TopicPublishTime", publishTime(leased.message()))
            .build();
    publisher.accept(source.getDeadLetterPolicy().getDeadLetterTopic(), List.of(letter));
  }

  private static String envelope(Subscription subscription, Backlog.Leased leased) {
    PubsubMessage pushed = leased.message();
    var message = new LinkedHashMap<String, Object>();
    if (pushed.getAttributesCount() > 0) {
      message.put("attributes", new TreeMap<>(pushed.getAttributesMap()));
    }
    message.put("data", Base64.getEncoder().encodeToString(pushed.getData().toByteArray()));
    message.put("messageId", pushed.getMessageId());
    message.put("publishTime", publishTime(pushed));
    var envelope = new LinkedHashMap<String, Object>();
    envelope.put("message", message);
    envelope.put("subscription", subscription.getName());
    if (subscription.hasDeadLetterPolicy()) {
      envelope.put("deliveryAttempt", leased.attempt());
    }
    return Json.write(envelope);
  }

  private static String publishTime(PubsubMessage message) {
    return ProtoTime.instant(message.getPublishTime()).toString();
  }
}
