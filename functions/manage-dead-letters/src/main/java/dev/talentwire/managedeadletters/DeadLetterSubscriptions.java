package dev.talentwire.managedeadletters;

import com.google.api.core.ApiFuture;
import com.google.api.core.ApiFutures;
import com.google.api.gax.core.NoCredentialsProvider;
import com.google.api.gax.grpc.GrpcTransportChannel;
import com.google.api.gax.rpc.ApiException;
import com.google.api.gax.rpc.ApiExceptions;
import com.google.api.gax.rpc.DeadlineExceededException;
import com.google.api.gax.rpc.FixedTransportChannelProvider;
import com.google.api.gax.rpc.InvalidArgumentException;
import com.google.cloud.pubsub.v1.stub.SubscriberStub;
import com.google.cloud.pubsub.v1.stub.SubscriberStubSettings;
import com.google.protobuf.Empty;
import com.google.pubsub.v1.AcknowledgeRequest;
import com.google.pubsub.v1.ModifyAckDeadlineRequest;
import com.google.pubsub.v1.PullRequest;
import com.google.pubsub.v1.PullResponse;
import com.google.pubsub.v1.ReceivedMessage;
import com.google.pubsub.v1.SubscriptionName;
import dev.talentwire.runtime.Log;
import dev.talentwire.runtime.Outage;
import io.grpc.ManagedChannel;
import io.grpc.ManagedChannelBuilder;
import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The pull subscriptions {@code dead.FUNCTION}, on a connection that lasts one request. */
final class DeadLetterSubscriptions implements AutoCloseable {
  /** How long a pull waits when there is no message. */
  private static final Duration PULL_DEADLINE = Duration.ofSeconds(4);

  private static final Duration DEADLINE = Duration.ofSeconds(4);

  private final String project;
  private final ManagedChannel channel;
  private final SubscriberStub stub;

  DeadLetterSubscriptions(String project, Optional<String> emulator) {
    this.project = project;
    SubscriberStubSettings.Builder client = SubscriberStubSettings.newBuilder();
    client.pullSettings().setSimpleTimeoutNoRetriesDuration(PULL_DEADLINE);
    client.acknowledgeSettings().setSimpleTimeoutNoRetriesDuration(DEADLINE);
    client.modifyAckDeadlineSettings().setSimpleTimeoutNoRetriesDuration(DEADLINE);
    ManagedChannelBuilder<?> target =
        ManagedChannelBuilder.forTarget(
            emulator.orElse(SubscriberStubSettings.getDefaultEndpoint()));
    if (emulator.isPresent()) {
      target.usePlaintext();
      client.setCredentialsProvider(NoCredentialsProvider.create());
    }
    channel = target.build();
    client.setTransportChannelProvider(
        FixedTransportChannelProvider.create(GrpcTransportChannel.create(channel)));
    try {
      stub = client.build().createStub();
    } catch (IOException e) {
      channel.shutdownNow();
      throw new Outage("Pub/Sub", e);
    }
  }

  /** Asks for each function's messages at once, so that the empty ones are waited for together. */
  Map<String, Supplier<List<ReceivedMessage>>> pull(List<String> functions, int limit) {
    var pending = new LinkedHashMap<String, Supplier<List<ReceivedMessage>>>();
    for (String function : functions) {
      PullRequest request =
          PullRequest.newBuilder().setSubscription(name(function)).setMaxMessages(limit).build();
      ApiFuture<PullResponse> answer =
          ApiFutures.catching(
              stub.pullCallable().futureCall(request),
              DeadlineExceededException.class,
              waited -> PullResponse.getDefaultInstance(),
              Runnable::run);
      // A pull times out both when there is nothing and when Pub/Sub hangs. An acknowledgement
      // without ids tells those apart, since a Pub/Sub that works refuses it at once.
      ApiFuture<Empty> alive =
          ApiFutures.catching(
              stub.acknowledgeCallable()
                  .futureCall(
                      AcknowledgeRequest.newBuilder().setSubscription(name(function)).build()),
              InvalidArgumentException.class,
              refused -> Empty.getDefaultInstance(),
              Runnable::run);
      pending.put(
          function,
          () -> {
            outcome(alive);
            return outcome(answer).getReceivedMessagesList();
          });
    }
    return pending;
  }

  void acknowledge(String function, List<String> ackIds) {
    if (!ackIds.isEmpty()) {
      AcknowledgeRequest.Builder request = AcknowledgeRequest.newBuilder().addAllAckIds(ackIds);
      outcome(
          stub.acknowledgeCallable().futureCall(request.setSubscription(name(function)).build()));
    }
  }

  /** Hands messages back. If that fails, they come back when their lease ends. */
  void release(String function, List<String> ackIds) {
    if (!ackIds.isEmpty()) {
      ModifyAckDeadlineRequest request =
          ModifyAckDeadlineRequest.newBuilder()
              .setSubscription(name(function))
              .addAllAckIds(ackIds)
              .setAckDeadlineSeconds(0)
              .build();
      try {
        stub.modifyAckDeadlineCallable().call(request);
      } catch (ApiException e) {
        Log.warning("dead letters not released", Map.of("consumer", function), e);
      }
    }
  }

  @Override
  public void close() {
    stub.shutdownNow();
    channel.shutdownNow();
  }

  private String name(String function) {
    return SubscriptionName.format(project, "dead." + function);
  }

  private static <T> T outcome(ApiFuture<T> call) {
    try {
      return ApiExceptions.callAndTranslateApiException(call);
    } catch (ApiException e) {
      throw new Outage("Pub/Sub", e);
    }
  }
}
