package dev.talentwire.firestore;

import com.google.api.gax.core.NoCredentialsProvider;
import com.google.api.gax.grpc.GrpcTransportChannel;
import com.google.api.gax.retrying.RetrySettings;
import com.google.api.gax.rpc.ApiException;
import com.google.api.gax.rpc.FixedTransportChannelProvider;
import com.google.api.gax.rpc.ServerStreamingCallSettings;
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
import org.jspecify.annotations.Nullable;

/**
 * Google's Firestore client, opened on first use, with a deadline on every call. It is the
 * low-level client because only that one takes our channel, which has to be reset after an outage.
 */
final class FirestoreConnection {
  private static final String SERVICE = "The event store";

  /** Left to itself, gRPC buffers up to 8 MB of each stream, and a list reads eight. */
  private static final int STREAM_WINDOW_BYTES = 256 * 1024;

  private final Optional<String> emulator;
  private final Duration deadline;
  private final Duration countDeadline;
  private @Nullable OpenClient open;

  FirestoreConnection(Settings settings, Duration deadline, Duration countDeadline) {
    this.deadline = deadline;
    this.countDeadline = countDeadline;
    emulator = settings.optional("FIRESTORE_EMULATOR_HOST");
  }

  /** Runs the work, and turns any failure of Firestore's into an {@link Outage}. */
  <T> T call(Function<FirestoreClient, T> work) {
    OpenClient current = open();
    try {
      return work.apply(current.client());
    } catch (ApiException e) {
      // The next call connects afresh, rather than wait out a backoff or trust a silent peer.
      current.channel().enterIdle();
      throw new Outage(SERVICE, e);
    }
  }

  private synchronized OpenClient open() {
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
    client.commitSettings().setSimpleTimeoutNoRetriesDuration(deadline);
    limitRead(client.batchGetDocumentsSettings(), deadline);
    limitRead(client.runQuerySettings(), deadline);
    limitRead(client.runAggregationQuerySettings(), countDeadline);
    ManagedChannel channel = target.build();
    client.setTransportChannelProvider(
        FixedTransportChannelProvider.create(GrpcTransportChannel.create(channel)));
    try {
      open = new OpenClient(channel, FirestoreClient.create(client.build()));
      return open;
    } catch (IOException e) {
      channel.shutdownNow();
      throw new Outage(SERVICE, e);
    }
  }

  /** A refused connection uses up the three attempts within a second, whatever the deadline. */
  private static void limitRead(ServerStreamingCallSettings.Builder<?, ?> read, Duration deadline) {
    read.setRetryableCodes(StatusCode.Code.UNAVAILABLE)
        .setRetrySettings(
            RetrySettings.newBuilder()
                .setMaxAttempts(3)
                .setInitialRetryDelayDuration(Duration.ofMillis(100))
                .setMaxRetryDelayDuration(Duration.ofMillis(200))
                .setRetryDelayMultiplier(2)
                .setLogicalTimeout(deadline)
                .build());
  }

  private record OpenClient(ManagedChannel channel, FirestoreClient client) {}
}
