package dev.talentwire.crawlfeed;

import dev.talentwire.postgres.Sql;
import dev.talentwire.runtime.Forms;
import dev.talentwire.runtime.Outage;
import dev.talentwire.work.Outcome;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;

/**
 * Reads a feed to its last page. What it finds is stored at once, but only a whole crawl closes
 * anything.
 */
final class Crawl {
  private static final int MAX_PAGES = 200;
  private static final Duration MAX_TIME = Duration.ofMinutes(8);

  /**
   * Held while a page is parsed, so that an instance's crawls have one page in memory between them.
   */
  static final Lock PARSING_LOCK = new ReentrantLock(true);

  private final CrawlTask task;
  private final FeedFormat format;
  private final PoliteFetcher requests;
  private final PostingIntake intake;
  private final Set<Set<UUID>> jobIdsOfPages = new HashSet<>();
  private final Instant deadline = Instant.now().plus(MAX_TIME);
  private Optional<String> etag = Optional.empty();
  private Optional<String> lastModified = Optional.empty();

  /** Whether it ended on a page that should have held jobs, but was empty, gone or a repeat. */
  private boolean endedBeforeLastPage;

  Crawl(
      CrawlTask task,
      FeedFormat format,
      PostingIntake intake,
      Fetcher fetcher,
      Consumer<Duration> pause) {
    this.task = task;
    this.format = format;
    this.intake = intake;
    this.requests = new PoliteFetcher(fetcher, pause, this::renewWhileTimeIsLeft);
  }

  void run() {
    try {
      boolean changed = readPages();
      task.underLease(
          tx ->
              changed
                  ? finish(tx)
                  : task.end(tx, Outcome.UNCHANGED, intake.counts(), Optional.empty()));
    } catch (CrawlFailure failure) {
      intake.flush();
      task.underLease(tx -> task.fail(tx, intake.counts(), failure));
    }
  }

  /** False if the publisher says that nothing has changed. */
  private boolean readPages() {
    var visited = new HashSet<URI>();
    var next = FeedFormat.NextPage.linked(Optional.of(format.first(task.url())));
    boolean expectsJobs = true;
    while (next.url().isPresent()) {
      endedBeforeLastPage = expectsJobs;
      if (!visited.add(next.url().get())) {
        return true;
      }
      if (visited.size() > MAX_PAGES + 1) {
        throw CrawlFailure.pastLimit("The feed has more pages", MAX_PAGES);
      }
      boolean first = visited.size() == 1;
      try (Download page =
          requests.get(
              next.url().get(),
              first ? task.conditions() : Map.of(),
              format.maxBytes(),
              format instanceof JobPostings)) {
        if (page.status() == 304) {
          return false;
        }
        var ids = new HashSet<UUID>();
        FeedFormat.NextPage following = page.status() == 410 ? next : read(page, ids);
        if (ids.isEmpty() || !jobIdsOfPages.add(ids)) {
          return true;
        }
        expectsJobs =
            following.url().isPresent() && (!following.guessed() || ids.size() >= Lever.PAGE_SIZE);
        // A 304 for the first page says nothing of later ones, so only a feed of one page keeps
        // these.
        boolean isOnlyPage = first && !expectsJobs;
        etag = page.header("etag").filter(value -> isOnlyPage && Forms.isStorable(value));
        lastModified =
            page.header("last-modified").filter(value -> isOnlyPage && Forms.isStorable(value));
        next = following;
      }
    }
    endedBeforeLastPage = false;
    return true;
  }

  private FeedFormat.NextPage read(Download page, Set<UUID> ids) {
    lockForParsing();
    try {
      FeedFormat.NextPage next =
          format.read(
              page,
              written -> {
                requireTimeLeft();
                intake.add(written, page.url()).ifPresent(ids::add);
              });
      intake.flush();
      return next;
    } catch (IOException e) {
      throw new CrawlFailure("The answer cannot be read: " + e);
    } finally {
      PARSING_LOCK.unlock();
    }
  }

  /** Another crawl's page can take longer to store than a lease lasts. */
  private void lockForParsing() {
    try {
      do {
        renewWhileTimeIsLeft();
      } while (!PARSING_LOCK.tryLock(2, TimeUnit.SECONDS));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new Outage("The crawler", e);
    }
  }

  private void renewWhileTimeIsLeft() {
    requireTimeLeft();
    task.renewLease();
  }

  private void requireTimeLeft() {
    if (Instant.now().isAfter(deadline)) {
      throw new CrawlFailure("The crawl took longer than " + MAX_TIME.toMinutes() + " minutes.");
    }
  }

  /**
   * Closes the jobs that have left the feed. A site under maintenance often answers with an empty
   * page, so a feed that has lost pages fails instead, until it has stayed so for 3 days.
   */
  private int finish(Sql tx) {
    if (endedBeforeLastPage
        && intake.missesAny(tx)
        && tx.statement(
                """
    WITH shrunk AS (UPDATE feeds SET empty_since = coalesce(empty_since, now()) WHERE id = :feedId AND pages > :pages RETURNING empty_since)
    SELECT FROM shrunk WHERE empty_since > now() - interval '3 days'
    """)
            .bind("feedId", task.feedId())
            .bind("pages", jobIdsOfPages.size())
            .exists()) {
      task.fail(
          tx,
          intake.counts(),
          new CrawlFailure(
              "The feed, or a page of it, is suddenly empty, gone or repeated. Its jobs close if it stays so for 3 days."));
      // The publisher does answer, so the next crawl is not put off as after other failures.
      return tx.statement("UPDATE feeds SET resting_until = '-infinity' WHERE id = :feedId")
          .bind("feedId", task.feedId())
          .update();
    }
    intake.closeMissing(tx);
    tx.statement(
            """
        UPDATE feeds SET pages = :pages, etag = :etag, last_modified = :lastModified, read_at = now(), failures = 0, error = NULL,
            resting_until = '-infinity', empty_since = NULL
        WHERE id = :feedId
        """)
        .bind("pages", jobIdsOfPages.size())
        .bind("etag", etag)
        .bind("lastModified", lastModified)
        .bind("feedId", task.feedId())
        .update();
    return task.end(tx, Outcome.DONE, intake.counts(), intake.remarks());
  }
}
