package dev.talentwire.stack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.google.api.core.ApiFuture;
import com.google.api.core.ApiFutures;
import com.google.api.gax.core.NoCredentialsProvider;
import com.google.api.gax.grpc.GrpcTransportChannel;
import com.google.api.gax.rpc.FixedTransportChannelProvider;
import com.google.api.gax.rpc.NotFoundException;
import com.google.api.gax.rpc.TransportChannelProvider;
import com.google.api.gax.rpc.UnimplementedException;
import com.google.cloud.pubsub.v1.Publisher;
import com.google.cloud.pubsub.v1.SubscriptionAdminClient;
import com.google.cloud.pubsub.v1.SubscriptionAdminSettings;
import com.google.common.collect.Lists;
import com.google.gson.JsonObject;
import com.google.protobuf.ByteString;
import com.google.pubsub.v1.PubsubMessage;
import com.google.pubsub.v1.ReceivedMessage;
import com.google.pubsub.v1.SubscriptionName;
import com.google.pubsub.v1.TopicName;
import com.sun.net.httpserver.HttpServer;
import dev.talentwire.postgres.Database;
import dev.talentwire.runtime.Json;
import dev.talentwire.runtime.Outage;
import io.grpc.ManagedChannel;
import io.grpc.ManagedChannelBuilder;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PubSubStandInTest {
  @RegisterExtension static final StandInDatabase postgres = new StandInDatabase();

  private static final Duration SOON = Duration.ofSeconds(90);
  private static final Duration BACKOFF = Duration.ofMillis(600);
  private static final int CONCURRENCY = 6;
  private static final int ATTEMPTS = 3;
  private static final String DEAD = SubscriptionName.format(Wiring.PROJECT, "dead.send-alert");

  private final int port = Loopback.freePort();
  private final Database database = postgres.fresh();
  private final Collection<Pushed> pushes = new ConcurrentLinkedQueue<>();
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final ManagedChannel channel =
      ManagedChannelBuilder.forAddress(Loopback.HOST, port).usePlaintext().build();
  private final TransportChannelProvider transport =
      FixedTransportChannelProvider.create(GrpcTransportChannel.create(channel));
  private volatile ToIntFunction<Pushed> status = push -> 204;
  private HttpServer consumer;
  private PubSubStandIn standIn;
  private SubscriptionAdminClient subscriber;

  private record Pushed(String target, JsonObject envelope, Instant at) {
    JsonObject message() {
      return envelope.getAsJsonObject("message");
    }

    String data() {
      return new String(Base64.getDecoder().decode(message().get("data").getAsString()), UTF_8);
    }

    int attempt() {
      return envelope.get("deliveryAttempt").getAsInt();
    }
  }

  @BeforeEach
  void start() throws IOException {
    consumer = HttpServer.create(Loopback.address(0), 0);
    consumer.setExecutor(threads);
    consumer.createContext(
        "/",
        exchange -> {
          String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
          var push =
              new Pushed(
                  exchange.getRequestURI().getQuery(),
                  Json.parse(body).getAsJsonObject(),
                  Instant.now());
          pushes.add(push);
          exchange.sendResponseHeaders(status.applyAsInt(push), -1);
          exchange.close();
        });
    consumer.start();
    provision();
    subscriber =
        SubscriptionAdminClient.create(
            SubscriptionAdminSettings.newBuilder()
                .setTransportChannelProvider(transport)
                .setCredentialsProvider(NoCredentialsProvider.create())
                .build());
  }

  @AfterEach
  void stop() {
    standIn.stop();
    subscriber.close();
    channel.shutdownNow();
    consumer.stop(0);
    threads.shutdownNow();
  }

  @Test
  void pushesAMessageInGooglesEnvelopeToTheFunctionThatSubscribes() throws Exception {
    standIn.push(endpoint -> CONCURRENCY);
    Instant before = Instant.now().truncatedTo(ChronoUnit.MICROS);

    List<String> ids = publish("events-job", List.of("résumé"));

    await().atMost(SOON).until(() -> !pushes.isEmpty() && backlog() == 0);
    assertThat(pushes).hasSize(1);
    Pushed push = pushes.iterator().next();
    assertThat(push.target()).isEqualTo("store-event");
    assertThat(push.data()).isEqualTo("résumé");
    assertThat(push.attempt()).isEqualTo(1);
    assertThat(push.envelope().get("subscription").getAsString())
        .isEqualTo("projects/talentwire-local/subscriptions/store-event.events-job");
    assertThat(push.message().get("messageId").getAsString()).isEqualTo(ids.get(0));
    assertThat(push.message().get("attributes").toString()).isEqualTo("{\"from\":\"test\"}");
    assertThat(Instant.parse(push.message().get("publishTime").getAsString()))
        .isBetween(before, push.at());
  }

  @Test
  void aRefusedMessageComesAgainEverLaterAndThenIsADeadLetter() throws Exception {
    status = push -> 503;
    standIn.push(endpoint -> CONCURRENCY);

    publish("alerts-due", List.of("hopeless"));

    ReceivedMessage letter =
        await().atMost(SOON).until(this::pullDead, all -> !all.isEmpty()).get(0);
    List<Pushed> tries = List.copyOf(pushes);
    assertThat(tries).extracting(Pushed::attempt).containsExactly(1, 2, 3);
    assertThat(tries.get(1).at()).isAfter(tries.get(0).at().plus(BACKOFF));
    assertThat(tries.get(2).at()).isAfter(tries.get(1).at().plus(BACKOFF.multipliedBy(2)));
    assertThat(letter.getMessage().getData().toStringUtf8()).isEqualTo("hopeless");
    assertThat(letter.getMessage().getAttributesMap())
        .isEqualTo(
            Map.of(
                "from", "test",
                "CloudPubSubDeadLetterSourceDeliveryCount", "3",
                "CloudPubSubDeadLetterSourceSubscription", "send-alert.alerts-due",
                "CloudPubSubDeadLetterSourceSubscriptionProject", Wiring.PROJECT,
                "CloudPubSubDeadLetterSourceTopicPublishTime",
                    tries.get(0).message().get("publishTime").getAsString()));
  }

  @Test
  void aPulledMessageIsLeasedUntilItIsGivenBackOrAcknowledged() throws Exception {
    publish("dead.send-alert", List.of("letter"));

    String ackId = pullDead().get(0).getAckId();
    assertThat(pullDead()).isEmpty();
    subscriber.modifyAckDeadline(DEAD, List.of(ackId), 0);
    subscriber.acknowledge(DEAD, List.of(pullDead().get(0).getAckId()));

    assertThat(backlog()).isZero();
  }

  @Test
  void aFunctionGetsAsManyPushesAtOnceAsItTakesOverAllItsTopics() throws Exception {
    var release = new CompletableFuture<Integer>();
    status = push -> release.join();
    publish("events-job", numbers(4));
    publish("events-resume", numbers(20));

    standIn.push(endpoint -> CONCURRENCY);

    await().atMost(SOON).during(Duration.ofSeconds(1)).until(() -> pushes.size() == CONCURRENCY);
    release.complete(204);
    await().atMost(SOON).until(() -> backlog() == 0);
    assertThat(pushes).hasSize(24);
  }

  @Test
  void aBacklogOutlivesARestartAndIsPushedOnce() throws Exception {
    List<String> sent = numbers(Integer.getInteger("backlog", 2000));
    for (List<String> page : Lists.partition(sent, 1000)) {
      publish("alerts-due", page);
    }

    standIn.stop();
    postgres.server().stop();
    postgres.server().start();
    await().atMost(SOON).ignoreException(Outage.class).until(() -> backlog() == sent.size());
    provision();
    standIn.push(endpoint -> CONCURRENCY);

    await()
        .atMost(Duration.ofMinutes(5))
        .until(() -> pushes.size() >= sent.size() && backlog() == 0);
    assertThat(pushes.stream().map(Pushed::data).sorted().toList())
        .isEqualTo(sent.stream().sorted().toList());
  }

  @Test
  void refusesAnUnknownTopicAndACallThatItDoesNotSpeak() {
    assertThatThrownBy(() -> publish("misspelt", List.of("x")))
        .hasCauseInstanceOf(NotFoundException.class);
    assertThatExceptionOfType(UnimplementedException.class)
        .isThrownBy(() -> subscriber.deleteSubscription(DEAD));
  }

  private void provision() {
    standIn = new PubSubStandIn(port, database);
    standIn.start();
    try (var messaging = new Messaging(port)) {
      messaging.provision(
          Wiring.read(Installation.current().wiring(), Map.of()),
          function -> Loopback.url(consumer.getAddress().getPort()).resolve("/?" + function),
          new StackOptions.Redelivery(BACKOFF, Duration.ofSeconds(5), ATTEMPTS));
    }
  }

  private List<String> publish(String topic, List<String> texts) throws Exception {
    Publisher publisher =
        Publisher.newBuilder(TopicName.of(Wiring.PROJECT, topic))
            .setChannelProvider(transport)
            .setCredentialsProvider(NoCredentialsProvider.create())
            .build();
    try {
      var ids = new ArrayList<ApiFuture<String>>();
      for (String text : texts) {
        ids.add(
            publisher.publish(
                PubsubMessage.newBuilder()
                    .setData(ByteString.copyFromUtf8(text))
                    .putAttributes("from", "test")
                    .build()));
      }
      return ApiFutures.allAsList(ids).get(SOON.toSeconds(), TimeUnit.SECONDS);
    } finally {
      publisher.shutdown();
    }
  }

  private List<ReceivedMessage> pullDead() {
    return subscriber.pull(DEAD, 10).getReceivedMessagesList();
  }

  private long backlog() {
    return database.call(
        sql -> sql.statement("SELECT count(*) FROM message").one(row -> row.number("count")));
  }

  private static List<String> numbers(int count) {
    return IntStream.range(0, count).mapToObj(Integer::toString).toList();
  }
}
