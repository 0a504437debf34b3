package dev.talentwire.sweepdatabase;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.talentwire.pubsub.Topics;
import dev.talentwire.runtime.Message;
import dev.talentwire.runtime.Outage;
import dev.talentwire.testing.Client;
import dev.talentwire.testing.QueuedWork;
import dev.talentwire.testing.Race;
import dev.talentwire.testing.TestDatabase;
import dev.talentwire.testing.Wired;
import dev.talentwire.work.WorkKind;
import dev.talentwire.work.WorkPage;
import dev.talentwire.work.WorkQueue;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PublishingTest {
  private static final Map<String, Boolean> CRAWL = Map.of("crawl", true);

  @RegisterExtension final TestDatabase database = new TestDatabase();

  private final QueuedWork work = new QueuedWork(database);
  private final Topics topics = mock(Topics.class);
  private final Set<String> failingTopics = new HashSet<>();
  private final List<Message> published = new ArrayList<>();
  private final List<Integer> callSizes = new ArrayList<>();

  @BeforeEach
  void start() {
    when(topics.tryPublishAll(any())).thenAnswer(call -> take(call.getArgument(0)));
    doAnswer(
            call -> {
              if (take(call.getArgument(0)).contains(false)) {
                throw new Outage("Pub/Sub", null);
              }
              return null;
            })
        .when(topics)
        .publishAll(any());
  }

  @Test
  void anOutboxRowStaysUntilPubSubHasAcknowledgedIt() {
    database.values(
        "SELECT 1 AS value FROM queue_message('up', 'one', 'c1') a, queue_message('down', 'two', NULL) b");
    failingTopics.add("down");

    sweep();
    assertThat(published).containsExactly(new Message("up", "one", Map.of("correlationId", "c1")));
    assertThat(database.values("SELECT data AS value FROM outbox")).containsExactly("two");

    failingTopics.clear();
    sweep();
    assertThat(published).hasSize(2).endsWith(new Message("down", "two", Map.of()));
    assertThat(database.values("SELECT id AS value FROM outbox UNION ALL SELECT subject FROM work"))
        .isEmpty();
  }

  @Test
  void racingSweepsPublishABacklogOnceInBoundedParts() {
    queueMessages(2500);

    Race.run(2, i -> sweep());

    assertThat(published).hasSize(2500).doesNotHaveDuplicates();
    assertThat(callSizes).allMatch(size -> size <= 1000);
  }

  @Test
  void theMessagesOfASweepThatDiedGoInOneCall() {
    queueMessages(30);
    WorkPage page = work.open(WorkKind.MESSAGE);
    database.owner().call(sql -> new WorkQueue(sql).claim(page));
    sweep();
    assertThat(published).isEmpty();

    work.expireLeasesAndWaits();
    sweep();
    assertThat(callSizes).containsExactly(30);
  }

  @Test
  void publishesEachKindOfDueWorkOnceToItsTopic() {
    List.of("alert", "widening", "job-alert", "notice", "crawl").forEach(kind -> addDue(kind, 1));

    sweep();
    sweep();

    assertThat(published)
        .extracting(Message::topic)
        .containsExactly("alerts-due", "alerts-empty", "alerts-due", "notices", "feeds-due");
  }

  @Test
  void aTopicThatFailsIsTriedOnceASweepAndHoldsUpNoOtherKind() {
    addDue("notice", 1500);
    addDue("crawl", 2500);
    failingTopics.add("notices");

    sweep();
    assertThat(published).hasSize(2500);
    assertThat(callSizes).containsExactly(1000, 1000, 1000, 500);

    failingTopics.clear();
    sweep();
    assertThat(published).hasSize(4000).doesNotHaveDuplicates();
  }

  @Test
  void anOutageCostsTheOutboxOneCallASweep() {
    queueMessages(2500);
    failingTopics.add("events-credit");

    sweep();

    assertThat(callSizes).containsExactly(1000);
    assertThat(database.values("SELECT id AS value FROM outbox")).hasSize(2500);
  }

  @Test
  void aScheduledMessageThatComesAgainIsOneCrawlWithAMessageAFeed() {
    database.update(
        "INSERT INTO feeds (url, format, company, company_key) SELECT 'https://acme.example/' || i, 'rss', 'Acme', 'acme' FROM generate_series(1, 1200) i");
    SweepDatabaseFunction function = instance();
    Instant time = Instant.parse("2030-01-01T00:30:00Z");

    failingTopics.add("feeds-due");
    assertThat(Client.push(function, CRAWL, Map.of(), time).status()).isEqualTo(503);
    failingTopics.clear();
    assertThat(Client.push(function, CRAWL, Map.of(), time).status()).isEqualTo(204);
    assertThat(database.values("SELECT id AS value FROM crawls")).hasSize(1);

    Client.push(function, CRAWL, Map.of(), time.plusSeconds(3600));
    assertThat(published).hasSize(1200).doesNotHaveDuplicates();
    assertThat(work.states(WorkKind.CRAWL)).filteredOn("skipped"::equals).hasSize(1200);
  }

  @Test
  void aCrawlThatCannotBeOpenedIsRefused() {
    database.update("ALTER TABLE crawls ADD CHECK (false)");

    assertThat(Client.push(instance(), CRAWL).status()).isEqualTo(500);
  }

  private synchronized List<Boolean> take(List<Message> messages) {
    callSizes.add(messages.size());
    messages.stream()
        .filter(message -> !failingTopics.contains(message.topic()))
        .forEach(published::add);
    return messages.stream().map(message -> !failingTopics.contains(message.topic())).toList();
  }

  private void queueMessages(int count) {
    database.values(
        "SELECT count(*) AS value FROM generate_series(1, ?) i, queue_message('events-credit', i::text, NULL)",
        count);
  }

  private void addDue(String kind, int count) {
    database.update(
        "INSERT INTO work (kind, subject, due_at) SELECT ?, gen_random_uuid(), now() FROM generate_series(1, ?)",
        kind,
        count);
  }

  private Client.Answer sweep() {
    Client.Answer answer = Client.push(instance(), Map.of());
    assertThat(answer.status()).isEqualTo(204);
    return answer;
  }

  private SweepDatabaseFunction instance() {
    return new SweepDatabaseFunction(
        Wired.settings(), database.connectAs("sweep-database"), topics, Clock.systemUTC());
  }
}
