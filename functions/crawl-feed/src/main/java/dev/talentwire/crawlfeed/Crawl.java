package dev.talentwire.crawlfeed;

import dev.talentwire.postgres.Sql;
import dev.talentwire.runtime.Forms;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/**
 * Reads a feed to its last page. What it finds is stored at once, but only a whole crawl closes
 * anything.
 */
final class Crawl {
  private static final int MAX_PAGES = 200;
  private static final Duration MAX_TIME = Duration.ofMinutes(8);

  /** One page is in memory at a time. */
  private static final Object PARSING = new Object();

  private final Task task;
  private final Format format;
  private final Visit visit;
  private final Intake intake;
  private final Set<Set<UUID>> pages = new HashSet<>();
  private final Instant deadline = Instant.now().plus(MAX_TIME);
  private Optional<String> etag = Optional.empty();
  private Optional<String> lastModified = Optional.empty();

  /** It ended on a page that was promised, and was empty, gone or a repeat. */
  private boolean metDeadEnd;

  Crawl(Task task, Format format, Fetcher fetcher) {
    this.task = task;
    this.format = format;
    this.intake = new Intake(task);
    this.visit =
        new Visit(
            fetcher,
            () -> {
              requireTimeLeft();
              task.leased(tx -> true);
            });
  }

  void run() {
    try {
      boolean changed = readPages();
      task.leased(
          tx ->
              changed ? finish(tx) : task.end(tx, "unchanged", intake.counts(), Optional.empty()));
    } catch (CrawlFailure failure) {
      intake.flush();
      task.leased(tx -> task.fail(tx, intake.counts(), failure));
    }
  }

  /** False if the publisher says that nothing has changed. */
  private boolean readPages() {
    var visited = new HashSet<URI>();
    var sequel = Format.Sequel.linked(Optional.of(format.first(task.url())));
    boolean promised = true;
    while (sequel.next().isPresent()) {
      metDeadEnd = promised;
      if (!visited.add(sequel.next().get())) {
        return true;
      }
      if (visited.size() > MAX_PAGES + 1) {
        throw CrawlFailure.pastLimit("The feed has more pages", MAX_PAGES);
      }
      boolean first = visited.size() == 1;
      try (Download page =
          visit.get(
              sequel.next().get(),
              first ? task.conditions() : Map.of(),
              format.maxBytes(),
              format instanceof JobPostings)) {
        if (page.status() == 304) {
          return false;
        }
        var ids = new HashSet<UUID>();
        Format.Sequel following = page.status() == 410 ? sequel : read(page, ids);
        if (ids.isEmpty() || !pages.add(ids)) {
          return true;
        }
        promised =
            following.next().isPresent() && (!following.guess() || ids.size() >= Lever.PAGE_SIZE);
        // A first page that is unchanged says nothing of the later ones, unless it is the only one.
        boolean alone = first && !promised;
        etag = page.header("etag").filter(value -> alone && Forms.isStorable(value));
        lastModified =
            page.header("last-modified").filter(value -> alone && Forms.isStorable(value));
        sequel = following;
      }
    }
    metDeadEnd = false;
    return true;
  }

  private Format.Sequel read(Download page, Set<UUID> ids) {
    synchronized (PARSING) {
      try {
        Format.Sequel sequel =
            format.read(
                page,
                written -> {
                  requireTimeLeft();
                  intake.add(written, page.url()).ifPresent(ids::add);
                });
        intake.flush();
        return sequel;
      } catch (IOException e) {
        throw new CrawlFailure("The answer cannot be read: " + e);
      }
    }
  }

  private void requireTimeLeft() {
    if (Instant.now().isAfter(deadline)) {
      throw new CrawlFailure("The crawl took longer than " + MAX_TIME.toMinutes() + " minutes.");
    }
  }

  /**
   * A site that is down for work often answers with nothing. An employer with no jobs goes on doing
   * so.
   */
  private int finish(Sql tx) {
    if (metDeadEnd
        && intake.missesAny(tx)
        && tx.exists(
            """
    WITH shrunk AS (UPDATE feeds SET empty_since = coalesce(empty_since, now()) WHERE id = ? AND pages > ? RETURNING empty_since)
    SELECT FROM shrunk WHERE empty_since > now() - interval '3 days'
    """,
            task.feedId(),
            pages.size())) {
      task.fail(
          tx,
          intake.counts(),
          new CrawlFailure(
              "The feed, or a page of it, is suddenly empty, gone or repeated. Its jobs close if it stays so for 3 days."));
      // The publisher does answer, so its new jobs need not wait.
      return tx.update("UPDATE feeds SET resting_until = '-infinity' WHERE id = ?", task.feedId());
    }
    intake.closeMissing(tx);
    tx.update(
        """
        UPDATE feeds SET pages = ?, etag = ?, last_modified = ?, read_at = now(), failures = 0, error = NULL,
            resting_until = '-infinity', empty_since = NULL
        WHERE id = ?
        """,
        pages.size(),
        etag,
        lastModified,
        task.feedId());
    return task.end(tx, "done", intake.counts(), intake.remarks());
  }
}
