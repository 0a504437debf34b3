package dev.talentwire.stack;

import com.google.protobuf.ByteString;
import com.google.pubsub.v1.DeadLetterPolicy;
import com.google.pubsub.v1.PublishRequest;
import com.google.pubsub.v1.PublisherGrpc;
import com.google.pubsub.v1.PubsubMessage;
import com.google.pubsub.v1.PushConfig;
import com.google.pubsub.v1.RetryPolicy;
import com.google.pubsub.v1.SubscriberGrpc;
import com.google.pubsub.v1.Subscription;
import com.google.pubsub.v1.SubscriptionName;
import com.google.pubsub.v1.Topic;
import com.google.pubsub.v1.TopicName;
import io.grpc.ManagedChannel;
import io.grpc.netty.shaded.io.grpc.netty.NettyChannelBuilder;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.function.Function;

/** The stack's own client of Pub/Sub, which is the same for the stand-in and for the emulator. */
final class Messaging implements AutoCloseable {
  private static final Duration DEADLINE = Duration.ofSeconds(30);
  private static final int MIN_ACK_SECONDS = 10;
  private static final int MAX_ACK_SECONDS = 600;

  private final ManagedChannel channel;

  Messaging(int port) {
    channel = NettyChannelBuilder.forAddress(Loopback.address(port)).usePlaintext().build();
  }

  /** Makes every topic, a push subscription for each that a function takes, and dead letters. */
  void provision(
      Wiring wiring, Function<String, URI> pushAddress, StackOptions.Redelivery redelivery) {
    wiring.topics().forEach(this::createTopic);
    for (Wiring.Wired function : wiring.functions()) {
      if (function.subscribes().isEmpty()) {
        continue;
      }
      String dead = "dead." + function.name();
      createTopic(dead);
      create(subscription(dead, dead));
      int ackSeconds =
          Math.max(MIN_ACK_SECONDS, Math.min(function.timeoutSeconds(), MAX_ACK_SECONDS));
      for (String topic : function.subscribes()) {
        create(
            subscription(function.name() + "." + topic, topic)
                .setAckDeadlineSeconds(ackSeconds)
                .setPushConfig(
                    PushConfig.newBuilder()
                        .setPushEndpoint(pushAddress.apply(function.name()).toString()))
                .setRetryPolicy(
                    RetryPolicy.newBuilder()
                        .setMinimumBackoff(ProtoTime.proto(redelivery.minBackoff()))
                        .setMaximumBackoff(ProtoTime.proto(redelivery.maxBackoff())))
                .setDeadLetterPolicy(
                    DeadLetterPolicy.newBuilder()
                        .setDeadLetterTopic(TopicName.format(Wiring.PROJECT, dead))
                        .setMaxDeliveryAttempts(redelivery.maxAttempts())));
      }
    }
  }

  void publish(String topic, String data, Map<String, String> attributes) {
    // Without this, gRPC would sit out its backoff after Pub/Sub has come back.
    channel.resetConnectBackoff();

    publisher()
        .publish(
            PublishRequest.newBuilder()
                .setTopic(TopicName.format(Wiring.PROJECT, topic))
                .addMessages(
                    PubsubMessage.newBuilder()
                        .setData(ByteString.copyFromUtf8(data))
                        .putAllAttributes(attributes))
                .build());
  }

  @Override
  public void close() {
    channel.shutdownNow();
  }

  void createTopic(String topic) {

    publisher()
        .createTopic(Topic.newBuilder().setName(TopicName.format(Wiring.PROJECT, topic)).build());
  }

  private void create(Subscription.Builder subscription) {

    SubscriberGrpc.newBlockingStub(channel)
        .withDeadlineAfter(DEADLINE)
        .createSubscription(subscription.build());
  }

  private PublisherGrpc.PublisherBlockingStub publisher() {
    return PublisherGrpc.newBlockingStub(channel).withDeadlineAfter(DEADLINE);
  }

  private static Subscription.Builder subscription(String name, String topic) {
    return Subscription.newBuilder()
        .setName(SubscriptionName.format(Wiring.PROJECT, name))
        .setTopic(TopicName.format(Wiring.PROJECT, topic));
  }
}
