package dev.talentwire.pubsub;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.mockito.Mockito.mockStatic;

import com.google.api.core.ApiFuture;
import com.google.pubsub.v1.PublishRequest;
import com.google.pubsub.v1.PubsubMessage;
import dev.talentwire.runtime.Log;
import dev.talentwire.runtime.Message;
import dev.talentwire.runtime.Outage;
import dev.talentwire.runtime.Push;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TopicsTest {
  private final ScriptedPubSub pubSub = new ScriptedPubSub();
  private Topics topics;

  @BeforeEach
  void start() throws IOException {
    pubSub.start();
    topics = new Topics(pubSub.settings());
  }

  @AfterEach
  void stop() throws InterruptedException {
    pubSub.stop();
  }

  @Test
  void publishesTextAndAttributesToTheProjectsTopic() {
    topics.publish(new Message("jobs", "Développeur 工程师", Map.of("board", "career")));

    PublishRequest request = pubSub.acknowledged.get(0);
    assertThat(request.getTopic()).isEqualTo("projects/sample/topics/jobs");
    assertThat(request.getMessages(0).getData().toStringUtf8()).isEqualTo("Développeur 工程师");
    assertThat(request.getMessages(0).getAttributesMap()).isEqualTo(Map.of("board", "career"));
  }

  @Test
  void addsTheRequestsCorrelationIdUnlessTheMessageHasOne() {
    try (var log = mockStatic(Log.class)) {
      log.when(Log::correlationId).thenReturn(Optional.of("of-the-request"));
      topics.publish(message("jobs"));
      topics.publish(new Message("jobs", "x", Map.of(Push.CORRELATION_ID, "its-own")));
    }

    assertThat(pubSub.messages())
        .extracting(message -> message.getAttributesOrThrow(Push.CORRELATION_ID))
        .containsExactly("of-the-request", "its-own");
  }

  @Test
  void sendsManyMessagesInBatchesOverOneConnection() {
    List<Message> messages =
        IntStream.range(0, 600).mapToObj(i -> new Message("t" + i % 2, "m" + i, Map.of())).toList();

    topics.publishAll(messages);

    assertThat(pubSub.messages())
        .extracting(message -> message.getData().toStringUtf8())
        .containsExactlyInAnyOrderElementsOf(messages.stream().map(Message::data).toList());
    assertThat(pubSub.acknowledged).anyMatch(request -> request.getMessagesCount() > 1);
    assertThat(pubSub.connections).hasValue(1);
  }

  @Test
  void simultaneousCallersAreAllAcknowledged() {
    CompletableFuture.allOf(
            IntStream.range(0, 20)
                .mapToObj(
                    i ->
                        CompletableFuture.runAsync(
                            () -> topics.publish(message("jobs")),
                            work -> new Thread(work).start()))
                .toArray(CompletableFuture[]::new))
        .join();

    assertThat(pubSub.messages()).hasSize(20);
    assertThat(pubSub.connections).hasValue(1);
  }

  @Test
  void aConnectionThatFailedDuringTheStartDoesNotFailTheFirstPublish() throws Exception {
    var publishers = new Publishers(pubSub.settings(), Duration.ofSeconds(30));
    pubSub.stop();
    publishers.connect();
    await().until(publishers::connectionHasFailed);
    pubSub.start();

    TopicSender sender = publishers.of("jobs");
    ApiFuture<String> acknowledgement =
        sender.add(PubsubMessage.newBuilder().putAttributes("a", "b").build());
    sender.sendSoon(acknowledgement);

    assertThat(acknowledgement.get()).isEqualTo("1");
  }

  @Test
  void saysWhichMessagesWereAcknowledged() {
    List<Message> messages = List.of(message("jobs"), message("missing"), message("jobs"));

    assertThat(topics.tryPublishAll(messages)).containsExactly(true, false, true);
    assertThatThrownBy(() -> topics.publishAll(messages)).isInstanceOf(Outage.class);
  }

  @Test
  void ridesOutTwoPassingFailuresButNotThree() {
    pubSub.failuresToCome.set(2);
    topics.publish(message("jobs"));
    pubSub.failuresToCome.set(3);

    assertThatThrownBy(() -> topics.publish(message("jobs"))).isInstanceOf(Outage.class);
    assertThat(pubSub.messages()).hasSize(1);
  }

  @Test
  void theFirstPublishAfterARefusingPubSubIsBackSucceeds() throws Exception {
    pubSub.stop();
    for (int i = 0; i < 5; i++) {
      assertThatThrownBy(() -> topics.publish(message("jobs"))).isInstanceOf(Outage.class);
    }
    pubSub.start();

    topics.publish(message("jobs"));

    assertThat(pubSub.messages()).hasSize(1);
  }

  @Test
  void aSilentPubSubIsAnOutageAndItsConnectionIsNotUsedAgain() {
    pubSub.silent = true;
    assertThatThrownBy(() -> topics.publish(message("jobs")))
        .isInstanceOf(Outage.class)
        .hasCauseInstanceOf(TimeoutException.class);
    pubSub.silent = false;

    topics.publish(message("jobs"));

    assertThat(pubSub.connections).hasValue(2);
  }

  private static Message message(String topic) {
    return new Message(topic, "{}", Map.of());
  }
}
