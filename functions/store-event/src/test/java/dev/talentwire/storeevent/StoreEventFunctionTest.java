package dev.talentwire.storeevent;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.firestore.v1.CommitRequest;
import com.google.firestore.v1.CommitResponse;
import com.google.firestore.v1.Document;
import com.google.firestore.v1.FirestoreGrpc;
import com.google.firestore.v1.Value;
import com.google.firestore.v1.Write;
import dev.talentwire.runtime.Settings;
import dev.talentwire.testing.Client;
import dev.talentwire.testing.Race;
import dev.talentwire.testing.Wired;
import io.grpc.Server;
import io.grpc.Status;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import io.grpc.stub.StreamObserver;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class StoreEventFunctionTest {
  private static final Instant NOW = Instant.parse("2030-01-01T00:00:00Z");
  private static final String ID = "0b1c5f0e-6f4d-5a3b-8c2d-1e0f9a8b7c6d";
  private static final String EVENT =
      """
      {"id":"%s","domainType":"job","action":"view","entity":"j-1",
       "date":"2023-11-14T22:13:20Z","n":9007199254740993,"m":3,"grid":[[1]]}"""
          .formatted(ID);

  private final ScriptedFirestore firestore = new ScriptedFirestore();
  private Server server;
  private StoreEventFunction function;

  @BeforeEach
  void start() throws IOException {
    var loopback = new InetSocketAddress("127.0.0.1", 0);
    server = NettyServerBuilder.forAddress(loopback).addService(firestore).build().start();
    Settings settings =
        Wired.settings(
            "GOOGLE_CLOUD_PROJECT", "sample",
            "FIRESTORE_EMULATOR_HOST", "127.0.0.1:" + server.getPort(),
            "EVENT_DAYS", "30");
    function = new StoreEventFunction(settings, Clock.fixed(NOW, ZoneOffset.UTC));
  }

  @AfterEach
  void stop() {
    server.shutdownNow();
  }

  @Test
  void keepsAQueuedEventWholeHoweverManyValuesItHolds() {
    String event = "{\"list\":[" + "{\"id\":1},".repeat(3_500) + "1]," + EVENT.substring(1);

    assertThat(deliver(event)).isEqualTo(204);
    assertThat(Stream.of("json", "entity").map(this::text)).containsExactly(event, "j-1");
  }

  @Test
  void keepsTheEventAsItCameBesideTheFieldsThatAreQueried() {
    assertThat(deliver(EVENT)).isEqualTo(204);

    assertThat(firestore.documents)
        .containsOnlyKeys("projects/sample/databases/(default)/documents/events/" + ID);
    assertThat(Stream.of("json", "board", "type", "entity", "action").map(this::text))
        .containsExactly(EVENT, "career", "job", "j-1", "view");
    assertThat(Stream.of("date", "expireAt").map(this::time))
        .containsExactly("2023-11-14T22:13:20Z", "2030-01-31T00:00:00Z");
  }

  @Test
  void aCreditEventBelongsToNoBoard() {
    assertThat(Client.push(function, EVENT.replace("job", "credit")).status()).isEqualTo(204);

    assertThat(text("type")).isEqualTo("credit");
    assertThat(stored()).doesNotContainKey("board");
  }

  @Test
  void aLaterCopyIsAcknowledgedAndTheFirstIsKept() {
    deliver(EVENT);

    assertThat(deliver(EVENT.replace("2023-11-14", "2023-11-15"))).isEqualTo(204);
    assertThat(text("json")).isEqualTo(EVENT);
  }

  @Test
  void racingCopiesAreAllAcknowledgedAndOneIsWritten() {
    assertThat(Race.run(8, runner -> deliver(EVENT))).containsOnly(204);
    assertThat(firestore.writes).hasValue(1);
  }

  @Test
  void aFailedWriteRefusesTheMessageAndItsReturnIsStoredOnce() {
    firestore.failNext.set(true);

    assertThat(deliver(EVENT)).isEqualTo(503);
    assertThat(firestore.documents).isEmpty();
    assertThat(deliver(EVENT)).isEqualTo(204);
    assertThat(firestore.writes).hasValue(1);
  }

  @Test
  void aMessageThatIsNoEventIsAcknowledgedAndNotStored() {
    assertThat(Stream.of("not JSON", "{}", EVENT.replace(ID, "a/b/c")).map(this::deliver))
        .containsOnly(204);
    assertThat(firestore.documents).isEmpty();
  }

  private int deliver(String event) {
    return Client.push(function, event, Map.of("board", "career"), NOW).status();
  }

  private Map<String, Value> stored() {
    assertThat(firestore.documents).hasSize(1);
    return firestore.documents.values().iterator().next().getFieldsMap();
  }

  private String text(String field) {
    return stored().get(field).getStringValue();
  }

  private String time(String field) {
    return Instant.ofEpochSecond(stored().get(field).getTimestampValue().getSeconds()).toString();
  }

  /**
   * Takes single writes, overwrites unless told that the document must be new, and fails on cue.
   */
  private static final class ScriptedFirestore extends FirestoreGrpc.FirestoreImplBase {
    final Map<String, Document> documents = new ConcurrentHashMap<>();
    final AtomicInteger writes = new AtomicInteger();
    final AtomicBoolean failNext = new AtomicBoolean();

    @Override
    public synchronized void commit(CommitRequest request, StreamObserver<CommitResponse> answer) {
      Write write = request.getWrites(0);
      boolean mustBeNew = write.hasCurrentDocument() && !write.getCurrentDocument().getExists();
      if (failNext.getAndSet(false)) {
        answer.onError(Status.UNAVAILABLE.asException());
      } else if (mustBeNew && documents.containsKey(write.getUpdate().getName())) {
        answer.onError(Status.ALREADY_EXISTS.asException());
      } else {
        documents.put(write.getUpdate().getName(), write.getUpdate());
        writes.incrementAndGet();
        answer.onNext(CommitResponse.getDefaultInstance());
        answer.onCompleted();
      }
    }
  }
}
