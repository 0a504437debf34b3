package dev.talentwire.alerts;

/**
 * The tables of deliveries, one for each kind of alert. Their rows are leased and retried alike.
 */
public enum DeliveryTable {
  RESUMES("deliveries", "searches", "search_id", "alerts-due"),
  JOBS("job_deliveries", "subscribers", "subscriber_id", "job-alerts-due");

  private final String name;
  private final String owners;
  private final String ownerId;
  private final String topic;

  DeliveryTable(String name, String owners, String ownerId, String topic) {
    this.name = name;
    this.owners = owners;
    this.ownerId = ownerId;
    this.topic = topic;
  }

  /** Puts this table's names in place of {deliveries}, {owners} and {owner_id}. */
  public String sql(String statement) {
    return statement
        .replace("{deliveries}", name)
        .replace("{owners}", owners)
        .replace("{owner_id}", ownerId);
  }

  /** Where a pending delivery's message goes. */
  public String topic() {
    return topic;
  }
}
