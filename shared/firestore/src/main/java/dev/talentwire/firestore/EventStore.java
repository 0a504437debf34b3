package dev.talentwire.firestore;

import com.google.api.gax.rpc.AlreadyExistsException;
import com.google.api.gax.rpc.ServerStream;
import com.google.common.collect.Iterables;
import com.google.firestore.v1.BatchGetDocumentsRequest;
import com.google.firestore.v1.BatchGetDocumentsResponse;
import com.google.firestore.v1.Precondition;
import com.google.firestore.v1.RunAggregationQueryRequest;
import com.google.firestore.v1.RunAggregationQueryResponse;
import com.google.firestore.v1.RunQueryRequest;
import com.google.firestore.v1.RunQueryResponse;
import com.google.firestore.v1.StructuredAggregationQuery.Aggregation;
import com.google.firestore.v1.StructuredQuery;
import com.google.firestore.v1.Write;
import dev.talentwire.runtime.Settings;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** The events in Firestore. A call that fails or passes its deadline throws {@link Outage}. */
public final class EventStore {
  private static final Duration DEADLINE = Duration.ofMillis(3500);

  /**
   * A count takes longer the more events it counts. This leaves a function that has 60 seconds the
   * time to start and to answer.
   */
  private static final Duration COUNT_DEADLINE = Duration.ofSeconds(50);

  private final FirestoreConnection firestore;
  private final EventDocuments documents;

  /** Connects on the first call, not here. */
  public EventStore(Settings settings) {
    this(settings, DEADLINE, COUNT_DEADLINE);
  }

  EventStore(Settings settings, Duration deadline, Duration countDeadline) {
    firestore = new FirestoreConnection(settings, deadline, countDeadline);
    documents = new EventDocuments(settings.text("GOOGLE_CLOUD_PROJECT"));
  }

  /** Keeps the event until it expires. False if its id is taken: the first copy stays. */
  public boolean addIfAbsent(StoredEvent event, Optional<String> resumeKey, Instant expireAt) {
    Write create =
        Write.newBuilder()
            .setUpdate(documents.document(event, resumeKey, expireAt))
            .setCurrentDocument(Precondition.newBuilder().setExists(false))
            .build();
    return firestore.call(
        client -> {
          try {
            client.commit(documents.database(), List.of(create));
            return true;
          } catch (AlreadyExistsException e) {
            return false;
          }
        });
  }

  /** Deletes up to this many of the events that were kept under a résumé's key; says how many. */
  public int eraseSome(String resumeKey, int limit) {
    List<Write> deletions =
        firestore
            .call(
                client ->
                    client
                        .runQueryCallable()
                        .call(run(EventDocuments.aboutResume(resumeKey, limit)))
                        .stream()
                        .toList())
            .stream()
            .filter(RunQueryResponse::hasDocument)
            .map(found -> Write.newBuilder().setDelete(found.getDocument().getName()).build())
            .toList();
    return deletions.isEmpty()
        ? 0
        : firestore
            .call(client -> client.commit(documents.database(), deletions))
            .getWriteResultsCount();
  }

  /** The event with this id, whichever board sent it. */
  public Optional<StoredEvent> find(UUID id) {
    BatchGetDocumentsRequest request =
        BatchGetDocumentsRequest.newBuilder()
            .setDatabase(documents.database())
            .addDocuments(documents.name(id))
            .build();
    return firestore
        .call(client -> client.batchGetDocumentsCallable().call(request).stream().toList())
        .stream()
        .filter(BatchGetDocumentsResponse::hasFound)
        .map(answer -> EventDocuments.event(answer.getFound()))
        .findFirst();
  }

  /**
   * The newest events by date, after a position if one is given. The filter must have a type and no
   * action, since every other shape would need a composite index of its own.
   */
  public List<StoredEvent> newest(
      EventFilter filter, Optional<StoredEvent.Position> after, int limit) {
    List<StructuredQuery> queries = documents.newestFirst(filter, after, limit);
    return firestore.call(
        client -> {
          List<ServerStream<RunQueryResponse>> streams =
              queries.stream().map(query -> client.runQueryCallable().call(run(query))).toList();
          try {
            return merged(streams, limit);
          } finally {
            streams.forEach(ServerStream::cancel);
          }
        });
  }

  /** How many events match. */
  public long count(EventFilter filter) {
    RunAggregationQueryRequest.Builder request =
        RunAggregationQueryRequest.newBuilder().setParent(documents.root());
    request
        .getStructuredAggregationQueryBuilder()
        .setStructuredQuery(EventDocuments.matching(filter))
        .addAggregations(
            Aggregation.newBuilder()
                .setAlias("total")
                .setCount(Aggregation.Count.getDefaultInstance()));
    return firestore.call(
        client ->
            client.runAggregationQueryCallable().call(request.build()).stream()
                .filter(RunAggregationQueryResponse::hasResult)
                .mapToLong(
                    answer ->
                        answer.getResult().getAggregateFieldsOrThrow("total").getIntegerValue())
                .sum());
  }

  private RunQueryRequest run(StructuredQuery query) {
    return RunQueryRequest.newBuilder()
        .setParent(documents.root())
        .setStructuredQuery(query)
        .build();
  }

  /** Reads no further into any stream than the page needs. */
  private static List<StoredEvent> merged(List<ServerStream<RunQueryResponse>> streams, int limit) {
    List<Iterable<StoredEvent>> sorted =
        streams.stream()
            .map(stream -> Iterables.filter(stream, RunQueryResponse::hasDocument))
            .map(
                found -> Iterables.transform(found, one -> EventDocuments.event(one.getDocument())))
            .toList();
    var events = new ArrayList<StoredEvent>();
    Comparator<StoredEvent> order =
        Comparator.comparing(StoredEvent::position, StoredEvent.Position.NEWEST_FIRST);
    Iterables.limit(Iterables.mergeSorted(sorted, order), limit).forEach(events::add);
    return events;
  }
}
