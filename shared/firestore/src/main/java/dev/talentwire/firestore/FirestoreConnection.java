package dev.talentwire.firestore;

import com.google.api.gax.core.NoCredentialsProvider;
import com.google.api.gax.grpc.GrpcTransportChannel;
import com.google.api.gax.retrying.RetrySettings;
import com.google.api.gax.rpc.ApiException;
import com.google.api.gax.rpc.FixedTransportChannelProvider;
import com.google.api.gax.rpc.StatusCode;
import com.google.cloud.firestore.v1.FirestoreClient;
import com.google.cloud.firestore.v1.FirestoreSettings;
import dev.talentwire.runtime.Outage;
import dev.talentwire.runtime.Settings;
import io.grpc.ManagedChannel;
import io.grpc.netty.shaded.io.grpc.netty.NettyChannelBuilder;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Google's Firestore client, opened on first use, with a deadline on every call. It is the
 * low-level client because only that one takes our channel, which has to be reset after an outage.
 */
final class FirestoreConnection {
  private static final String SERVICE = "The event store";
  private static final Duration DEADLINE = Duration.ofMillis(3500);
  private static final RetrySettings READ_RETRIES =
      RetrySettings.newBuilder()
          .setMaxAttempts(3)
          .setInitialRetryDelayDuration(Duration.ofMillis(100))
          .setMaxRetryDelayDuration(Duration.ofMillis(200))
          .setRetryDelayMultiplier(2)
          .setLogicalTimeout(DEADLINE)
          .build();

  /** Left to itself, gRPC buffers up to 8 MB of each stream, and a list reads eight. */
  private static final int STREAM_WINDOW_BYTES = 256 * 1024;

  private final Optional<String> emulator;
  private @Nullable Open open;

  FirestoreConnection(Settings settings) {
    emulator = settings.optional("FIRESTORE_EMULATOR_HOST");
  }

  /** Runs the work, and turns any failure of Firestore's into an {@link Outage}. */
  <T> T call(Function<FirestoreClient, T> work) {
    Open current = open();
    try {
      return work.apply(current.client());
    } catch (ApiException e) {
      // The next call connects afresh, rather than wait out a backoff or trust a silent peer.
      current.channel().enterIdle();
      throw new Outage(SERVICE, e);
    }
  }

  private synchronized Open open() {
    if (open != null) {
      return open;
    }
    FirestoreSettings.Builder client = FirestoreSettings.newBuilder();
    NettyChannelBuilder target =
        NettyChannelBuilder.forTarget(emulator.orElse(FirestoreSettings.getDefaultEndpoint()))
            .flowControlWindow(STREAM_WINDOW_BYTES);
    if (emulator.isPresent()) {
      target.usePlaintext();
      client.setCredentialsProvider(NoCredentialsProvider.create());
    }
    // A failed write is not repeated here: Pub/Sub delivers its message again.
    client.commitSettings().setSimpleTimeoutNoRetriesDuration(DEADLINE);
    Stream.of(
            client.batchGetDocumentsSettings(),
            client.runQuerySettings(),
            client.runAggregationQuerySettings())
        .forEach(
            read ->
                read.setRetryableCodes(StatusCode.Code.UNAVAILABLE).setRetrySettings(READ_RETRIES));
    ManagedChannel channel = target.build();
    client.setTransportChannelProvider(
        FixedTransportChannelProvider.create(GrpcTransportChannel.create(channel)));
    try {
      open = new Open(channel, FirestoreClient.create(client.build()));
      return open;
    } catch (IOException e) {
      channel.shutdownNow();
      throw new Outage(SERVICE, e);
    }
  }

  private record Open(ManagedChannel channel, FirestoreClient client) {}
}
