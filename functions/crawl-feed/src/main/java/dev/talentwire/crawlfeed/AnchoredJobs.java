package dev.talentwire.crawlfeed;

import dev.talentwire.postgres.Sql;
import dev.talentwire.runtime.Secrets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/**
 * A feed's stored jobs that have no address of their own, and are told apart on their page by an
 * anchor: an identifier, or else a title and place. They are held by hash, since an address and its
 * anchor can be 2,300 characters long.
 */
final class AnchoredJobs {
  private final Map<String, UUID> jobs = new HashMap<>();
  private final Set<String> pages = new HashSet<>();

  private record Stored(String anchorHash, String pageHash, UUID job) {}

  static AnchoredJobs of(Sql tx, UUID feedId) {
    var anchors = new AnchoredJobs();
    for (Stored stored :
        tx.statement(
                """
            SELECT encode(sha256(convert_to(anchor, 'UTF8')), 'hex') AS anchor_hash,
                   encode(sha256(convert_to(split_part(anchor, ' ', 1), 'UTF8')), 'hex') AS page_hash, job_id
            FROM feed_jobs WHERE feed_id = :feedId AND anchor <> ''
            """)
            .bind("feedId", feedId)
            .list(
                row ->
                    new Stored(
                        row.text("anchor_hash"), row.text("page_hash"), row.uuid("job_id")))) {
      anchors.jobs.put(stored.anchorHash(), stored.job());
      anchors.pages.add(stored.pageHash());
    }
    return anchors;
  }

  /** The anchor is as it is stored: the page's address, a space, and what tells the job apart. */
  Optional<UUID> job(String anchor) {
    return Optional.ofNullable(jobs.get(Secrets.hash(anchor)));
  }

  boolean anyOn(String url) {
    return pages.contains(Secrets.hash(url));
  }
}
