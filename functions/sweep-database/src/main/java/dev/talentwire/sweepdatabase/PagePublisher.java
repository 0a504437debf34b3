package dev.talentwire.sweepdatabase;

import dev.talentwire.postgres.Database;
import dev.talentwire.pubsub.Topics;
import dev.talentwire.runtime.Outage;
import dev.talentwire.work.WorkKind;
import dev.talentwire.work.WorkPage;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Publishes pages of work for the length of one sweep. A kind that has failed fails at once from
 * then on, so that its deadline is waited out only once.
 */
final class PagePublisher {
  private final Topics topics;
  private final Outbox outbox;
  private final Map<WorkKind, Outage> outages = new EnumMap<>(WorkKind.class);

  PagePublisher(Database database, Topics topics) {
    this.topics = topics;
    this.outbox = new Outbox(database, topics);
  }

  /** Takes one or more pages, all of one kind. */
  void publish(List<WorkPage> pages) {
    WorkKind kind = pages.get(0).kind();
    Outage earlier = outages.get(kind);
    if (earlier != null) {
      throw earlier;
    }
    try {
      if (kind == WorkKind.MESSAGE) {
        outbox.publish(pages);
      } else {
        topics.publishAll(pages.stream().map(WorkPage::message).toList());
      }
    } catch (Outage outage) {
      outages.put(kind, outage);
      throw outage;
    }
  }
}
