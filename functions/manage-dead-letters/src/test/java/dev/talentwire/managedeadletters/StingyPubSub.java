package dev.talentwire.managedeadletters;

import com.google.protobuf.Empty;
import com.google.pubsub.v1.AcknowledgeRequest;
import com.google.pubsub.v1.ModifyAckDeadlineRequest;
import com.google.pubsub.v1.PublishRequest;
import com.google.pubsub.v1.PublishResponse;
import com.google.pubsub.v1.PublisherGrpc;
import com.google.pubsub.v1.PubsubMessage;
import com.google.pubsub.v1.PullRequest;
import com.google.pubsub.v1.PullResponse;
import com.google.pubsub.v1.SubscriberGrpc;
import com.google.pubsub.v1.SubscriptionName;
import com.google.pubsub.v1.TopicName;
import io.grpc.Server;
import io.grpc.Status;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import io.grpc.stub.StreamObserver;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** As awkward as Pub/Sub may be: a pull gives two messages by default, and times out on none. */
final class StingyPubSub implements AutoCloseable {
  record Kept(String subscription, PubsubMessage message) {}

  record Published(String topic, String data, Map<String, String> attributes) {}

  final Map<String, Kept> keptById = new ConcurrentHashMap<>();
  final Set<String> leased = ConcurrentHashMap.newKeySet();
  final List<Published> published = new CopyOnWriteArrayList<>();
  volatile int mostInAPull = 2;
  volatile boolean refusesPublishes;

  private final Server server =
      NettyServerBuilder.forAddress(new InetSocketAddress("127.0.0.1", 0))
          .addService(new Publishing())
          .addService(new Subscribing())
          .build()
          .start();
  private final String host = "127.0.0.1:" + server.getPort();

  StingyPubSub() throws IOException {}

  String host() {
    return host;
  }

  @Override
  public void close() {
    server.shutdownNow();
  }

  private static <T> void answer(StreamObserver<T> caller, T value) {
    caller.onNext(value);
    caller.onCompleted();
  }

  private final class Publishing extends PublisherGrpc.PublisherImplBase {
    @Override
    public void publish(PublishRequest request, StreamObserver<PublishResponse> caller) {
      if (refusesPublishes) {
        caller.onError(Status.PERMISSION_DENIED.asException());
        return;
      }
      String topic = TopicName.parse(request.getTopic()).getTopic();
      PublishResponse.Builder response = PublishResponse.newBuilder();
      for (PubsubMessage each : request.getMessagesList()) {
        published.add(new Published(topic, each.getData().toStringUtf8(), each.getAttributesMap()));
        response.addMessageIds("new");
      }
      answer(caller, response.build());
    }
  }

  private final class Subscribing extends SubscriberGrpc.SubscriberImplBase {
    @Override
    public void pull(PullRequest request, StreamObserver<PullResponse> caller) {
      String subscription = SubscriptionName.parse(request.getSubscription()).getSubscription();
      PullResponse.Builder response = PullResponse.newBuilder();
      keptById.forEach(
          (id, kept) -> {
            if (response.getReceivedMessagesCount()
                    < Math.min(mostInAPull, request.getMaxMessages())
                && kept.subscription().equals(subscription)
                && leased.add(id)) {
              response.addReceivedMessagesBuilder().setAckId(id).setMessage(kept.message());
            }
          });
      if (response.getReceivedMessagesCount() == 0) {
        caller.onError(Status.DEADLINE_EXCEEDED.asException());
      } else {
        answer(caller, response.build());
      }
    }

    @Override
    public void acknowledge(AcknowledgeRequest request, StreamObserver<Empty> caller) {
      request.getAckIdsList().forEach(keptById::remove);
      answer(caller, Empty.getDefaultInstance());
    }

    @Override
    public void modifyAckDeadline(ModifyAckDeadlineRequest request, StreamObserver<Empty> caller) {
      if (request.getAckDeadlineSeconds() == 0) {
        request.getAckIdsList().forEach(leased::remove);
      }
      answer(caller, Empty.getDefaultInstance());
    }
  }
}
