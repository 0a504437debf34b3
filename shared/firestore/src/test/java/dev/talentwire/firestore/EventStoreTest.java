package dev.talentwire.firestore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.api.gax.rpc.DeadlineExceededException;
import com.google.api.gax.rpc.UnavailableException;
import com.google.firestore.v1.Document;
import com.google.firestore.v1.FirestoreGrpc;
import com.google.firestore.v1.RunAggregationQueryRequest;
import com.google.firestore.v1.RunAggregationQueryResponse;
import com.google.firestore.v1.RunQueryRequest;
import com.google.firestore.v1.RunQueryResponse;
import com.google.firestore.v1.StructuredQuery;
import com.google.firestore.v1.StructuredQuery.FieldFilter;
import com.google.firestore.v1.Value;
import dev.talentwire.runtime.Outage;
import dev.talentwire.runtime.Settings;
import io.grpc.Context;
import io.grpc.Metadata;
import io.grpc.Server;
import io.grpc.ServerCall;
import io.grpc.ServerCallHandler;
import io.grpc.ServerInterceptor;
import io.grpc.Status;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import io.grpc.stub.StreamObserver;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Outages and the merging of shards. The acceptance tests run the queries on whole Firestores. */
class EventStoreTest {
  private static final Optional<String> ANY = Optional.empty();
  private static final EventFilter JOBS = new EventFilter(ANY, Optional.of("job"), ANY, ANY);
  private static final Instant NOON = Instant.parse("2030-01-31T12:00:00Z");

  private final ScriptedFirestore firestore = new ScriptedFirestore();
  private Server server;
  private int port;
  private Settings settings;
  private EventStore store;

  @BeforeEach
  void start() throws IOException {
    listen();
    settings =
        new Settings(
            Map.of(
                "GOOGLE_CLOUD_PROJECT", "sample", "FIRESTORE_EMULATOR_HOST", "127.0.0.1:" + port));
    // So long that no call reaches it on a busy machine.
    store = new EventStore(settings, Duration.ofMinutes(1), Duration.ofMinutes(1));
  }

  @AfterEach
  void stop() throws InterruptedException {
    server.shutdownNow().awaitTermination();
  }

  @Test
  void aTypesListMergesEveryShardByDateAndThenByIdAsText() {
    var random = new Random(7);
    List<StoredEvent> newestFirst =
        IntStream.range(0, 20)
            .boxed()
            .flatMap(
                age ->
                    Stream.of("f", "8", "7", "0")
                        .map(
                            first ->
                                first + new UUID(age, random.nextLong()).toString().substring(1))
                        .map(id -> event(UUID.fromString(id), NOON.minusSeconds(age))))
            .toList();
    var layout = new EventDocuments("sample");
    newestFirst.forEach(
        event -> firestore.documents.add(layout.document(event, Optional.empty(), NOON)));

    assertThat(store.newest(JOBS, Optional.empty(), 100)).isEqualTo(newestFirst);
    assertThat(store.newest(JOBS, Optional.empty(), 6)).isEqualTo(newestFirst.subList(0, 6));
    assertThat(firestore.documents.stream().map(one -> one.getFieldsOrThrow("shard")).distinct())
        .hasSize(8);
  }

  @Test
  void anEntitysListIsOneQuery() {
    var filter =
        new EventFilter(Optional.of("career"), Optional.of("job"), Optional.of("j-1"), ANY);

    store.newest(filter, Optional.empty(), 5);

    assertThat(firestore.queries).hasSize(1);
    assertThat(equalities(firestore.queries.get(0)).map(one -> one.getField().getFieldPath()))
        .containsExactly("board", "type", "entity");
  }

  @Test
  void aReadRidesOutAPassingFailure() {
    firestore.failuresToCome.set(1);

    assertThat(store.newest(JOBS, Optional.empty(), 5)).isEmpty();
    assertThat(firestore.failuresToCome).hasValue(0);
  }

  @Test
  void aRefusingFirestoreIsAnOutageThatEndsAsSoonAsItIsBack() throws Exception {
    stop();
    everyCall()
        .forEach(
            call ->
                assertThatThrownBy(call::run)
                    .isInstanceOf(Outage.class)
                    .hasCauseInstanceOf(UnavailableException.class));
    listen();

    assertThat(store.newest(JOBS, Optional.empty(), 5)).isEmpty();
  }

  @Test
  void everyCallToASilentFirestoreEndsAtItsDeadline() {
    firestore.silent = true;
    store = new EventStore(settings, Duration.ofMillis(200), Duration.ofMillis(400));

    List<CompletableFuture<Void>> calls =
        everyCall()
            .map(call -> CompletableFuture.runAsync(call, work -> new Thread(work).start()))
            .toList();

    for (CompletableFuture<Void> call : calls) {
      assertThatThrownBy(() -> call.get(20, TimeUnit.SECONDS))
          .cause()
          .isInstanceOf(Outage.class)
          .hasCauseInstanceOf(DeadlineExceededException.class);
    }
  }

  @Test
  void onlyACountMayTakeLongAndEvenThatEndsBeforeTheFunctionDoes() {
    store = new EventStore(settings);

    assertThat(store.count(JOBS)).isEqualTo(7);
    store.newest(
        new EventFilter(ANY, Optional.of("job"), Optional.of("j-1"), ANY), Optional.empty(), 1);

    assertThat(firestore.secondsAllowed)
        .satisfiesExactly(
            count -> assertThat(count).isBetween(30L, 50L), list -> assertThat(list).isLessThan(4));
  }

  private Stream<Runnable> everyCall() {
    return Stream.of(
        () -> store.addIfAbsent(event(UUID.randomUUID(), NOON), Optional.empty(), NOON),
        () -> store.find(UUID.randomUUID()),
        () -> store.newest(JOBS, Optional.empty(), 5),
        () -> store.count(JOBS));
  }

  private void listen() throws IOException {
    server =
        NettyServerBuilder.forAddress(new InetSocketAddress("127.0.0.1", port))
            .addService(firestore)
            .intercept(firestore)
            .build()
            .start();
    port = server.getPort();
  }

  private static StoredEvent event(UUID id, Instant date) {
    return new StoredEvent(id, Optional.of("career"), "job", "j-1", "view", date, "{}");
  }

  private static Stream<FieldFilter> equalities(StructuredQuery query) {
    return query.getWhere().getCompositeFilter().getFiltersList().stream()
        .map(StructuredQuery.Filter::getFieldFilter);
  }

  /** Answers a query with the documents that match, in the order in which they were added. */
  private static final class ScriptedFirestore extends FirestoreGrpc.FirestoreImplBase
      implements ServerInterceptor {
    final List<Document> documents = new CopyOnWriteArrayList<>();
    final List<StructuredQuery> queries = new CopyOnWriteArrayList<>();
    final AtomicInteger failuresToCome = new AtomicInteger();
    final List<Long> secondsAllowed = new CopyOnWriteArrayList<>();
    volatile boolean silent;

    @Override
    public <Q, A> ServerCall.Listener<Q> interceptCall(
        ServerCall<Q, A> call, Metadata headers, ServerCallHandler<Q, A> next) {
      secondsAllowed.add(Context.current().getDeadline().timeRemaining(TimeUnit.SECONDS));
      return silent ? new ServerCall.Listener<>() {} : next.startCall(call, headers);
    }

    @Override
    public void runAggregationQuery(
        RunAggregationQueryRequest request, StreamObserver<RunAggregationQueryResponse> answer) {
      RunAggregationQueryResponse.Builder seven = RunAggregationQueryResponse.newBuilder();
      seven
          .getResultBuilder()
          .putAggregateFields("total", Value.newBuilder().setIntegerValue(7).build());
      answer.onNext(seven.build());
      answer.onCompleted();
    }

    @Override
    public void runQuery(RunQueryRequest request, StreamObserver<RunQueryResponse> answer) {
      if (failuresToCome.compareAndSet(1, 0)) {
        answer.onError(Status.UNAVAILABLE.asException());
        return;
      }
      StructuredQuery query = request.getStructuredQuery();
      queries.add(query);
      for (Document document : documents) {
        if (equalities(query)
            .allMatch(
                one ->
                    one.getValue()
                        .equals(document.getFieldsOrThrow(one.getField().getFieldPath())))) {
          answer.onNext(RunQueryResponse.newBuilder().setDocument(document).build());
        }
      }
      answer.onNext(RunQueryResponse.getDefaultInstance());
      answer.onCompleted();
    }
  }
}
