package dev.talentwire.pubsub;

import com.google.api.gax.batching.BatchingSettings;
import com.google.api.gax.core.FixedExecutorProvider;
import com.google.api.gax.core.NoCredentialsProvider;
import com.google.api.gax.grpc.GrpcTransportChannel;
import com.google.api.gax.retrying.RetrySettings;
import com.google.api.gax.rpc.FixedTransportChannelProvider;
import com.google.cloud.pubsub.v1.Publisher;
import com.google.common.base.Suppliers;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.pubsub.v1.PubsubMessage;
import com.google.pubsub.v1.TopicName;
import dev.talentwire.runtime.Settings;
import io.grpc.ConnectivityState;
import io.grpc.ManagedChannel;
import io.grpc.ManagedChannelBuilder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Supplier;

/** One of Google's publishers for each topic, made on first use, all on one channel. */
final class Publishers {
  private static final String GOOGLE = "pubsub.googleapis.com:443";

  private final String project;
  private final Optional<String> emulator;
  private final Duration attemptDeadline;
  private final Map<String, TopicSender> byTopic = new ConcurrentHashMap<>();
  private final ScheduledExecutorService threads =
      Executors.newScheduledThreadPool(
          2, new ThreadFactoryBuilder().setDaemon(true).setNameFormat("pubsub-%d").build());
  private final Supplier<ManagedChannel> channel = Suppliers.memoize(this::openChannel);

  Publishers(Settings settings, Duration attemptDeadline) {
    project = settings.text("GOOGLE_CLOUD_PROJECT");
    emulator = settings.optional("PUBSUB_EMULATOR_HOST");
    this.attemptDeadline = attemptDeadline;
  }

  /** Throws {@link UncheckedIOException} when Google's credentials cannot be had. */
  TopicSender of(String topic) {
    // A connection that failed before this message came says nothing about Pub/Sub now.
    if (connectionHasFailed()) {
      reconnectOnNextUse();
    }
    return byTopic.computeIfAbsent(
        topic, name -> new TopicSender(open(name, emulator.isPresent())));
  }

  /**
   * Left alone, gRPC waits up to two minutes between attempts to connect, and keeps using a
   * connection that has gone silent. Calls that are under way are not disturbed.
   */
  void reconnectOnNextUse() {
    channel.get().enterIdle();
  }

  boolean connectionHasFailed() {
    return channel.get().getState(false) == ConnectivityState.TRANSIENT_FAILURE;
  }

  /** Starts to connect, without waiting for it. */
  void connect() {
    channel.get().getState(true);
  }

  /** Builds a publisher and a message that are never used, since loading their classes is slow. */
  @SuppressWarnings({"CheckReturnValue", "IgnoredPureGetter"})
  void loadClasses() {
    PubsubMessage.newBuilder().putAttributes("warm", "up").build().toByteString();
    open("never-used", true);
  }

  private Publisher open(String topic, boolean anonymous) {
    Publisher.Builder publisher =
        Publisher.newBuilder(TopicName.of(project, topic))
            .setChannelProvider(
                FixedTransportChannelProvider.create(GrpcTransportChannel.create(channel.get())))
            .setExecutorProvider(FixedExecutorProvider.create(threads))
            .setBatchingSettings(
                BatchingSettings.newBuilder()
                    .setElementCountThreshold(100L)
                    .setRequestByteThreshold(1024L * 1024)
                    // The longest that a message waits for the call before it to end.
                    .setDelayThresholdDuration(Duration.ofMillis(4))
                    .build())
            .setRetrySettings(
                RetrySettings.newBuilder()
                    .setMaxAttempts(3)
                    .setInitialRetryDelayDuration(Duration.ofMillis(100))
                    .setRetryDelayMultiplier(3)
                    .setMaxRetryDelayDuration(Duration.ofMillis(300))
                    .setInitialRpcTimeoutDuration(attemptDeadline)
                    .setMaxRpcTimeoutDuration(attemptDeadline)
                    // The least that the library takes. The caller stops waiting sooner.
                    .setTotalTimeoutDuration(Duration.ofSeconds(10))
                    .build());
    if (anonymous) {
      publisher.setCredentialsProvider(NoCredentialsProvider.create());
    }
    try {
      return publisher.build();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private ManagedChannel openChannel() {
    ManagedChannelBuilder<?> builder =
        ManagedChannelBuilder.forTarget(emulator.orElse(GOOGLE)).executor(threads).disableRetry();
    return (emulator.isPresent() ? builder.usePlaintext() : builder).build();
  }
}
