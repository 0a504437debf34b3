package dev.talentwire.work;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The kinds of deferred work. R__work.sql shows the states that all of them pass through. */
public enum WorkKind {
  ALERT("alerts-due", 100, RetryPolicy.ALERTS),
  WIDENING("alerts-empty", 100, RetryPolicy.ALERTS),
  JOB_ALERT("alerts-due", 100, RetryPolicy.ALERTS),
  NOTICE("notices", 1, RetryPolicy.NOTICES),
  CRAWL("feeds-due", 1, RetryPolicy.CRAWLS),
  /** A row of the outbox, which names its own topic. The sweep is its worker. */
  MESSAGE("", 500, RetryPolicy.MESSAGES);

  private final String topic;
  private final int pageSize;

  @SuppressWarnings("ImmutableEnumChecker") // A record of numbers and durations.
  private final RetryPolicy policy;

  WorkKind(String topic, int pageSize, RetryPolicy policy) {
    this.topic = topic;
    this.pageSize = pageSize;
    this.policy = policy;
  }

  /** The kind with this label. */
  public static Optional<WorkKind> named(String label) {
    return Arrays.stream(values()).filter(kind -> kind.label().equals(label)).findFirst();
  }

  /** The name in messages, in answers and in the database. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  String topic() {
    return topic;
  }

  int pageSize() {
    return pageSize;
  }

  RetryPolicy policy() {
    return policy;
  }
}
