package dev.talentwire.pubsub;

import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;

import com.google.api.core.SettableApiFuture;
import com.google.cloud.pubsub.v1.Publisher;
import org.junit.jupiter.api.Test;

class TopicSenderTest {
  private final Publisher publisher = mock(Publisher.class);
  private final TopicSender sender = new TopicSender(publisher);

  @Test
  void aBatchLeavesAtOnceOrWhenTheCallBeforeItEndsHoweverThatEnds() {
    SettableApiFuture<String> first = SettableApiFuture.create();
    SettableApiFuture<String> last = SettableApiFuture.create();

    sender.sendSoon(first);
    sender.sendSoon(SettableApiFuture.create());
    sender.sendSoon(last);
    verify(publisher, times(1)).publishAllOutstanding();

    first.setException(new IllegalStateException("refused"));
    verify(publisher, times(2)).publishAllOutstanding();

    last.set("1");
    verify(publisher, times(2)).publishAllOutstanding();
    sender.sendSoon(SettableApiFuture.create());
    verify(publisher, times(3)).publishAllOutstanding();
  }
}
