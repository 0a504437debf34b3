package dev.talentwire.crawlfeed;

import dev.talentwire.postgres.Row;
import dev.talentwire.postgres.Sql;
import dev.talentwire.postings.Posting;
import java.net.URI;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/**
 * What a feed remembers of its site's pages from one crawl to the next. {@code IN (…) IS TRUE} has
 * PostgreSQL hash the list. It has no statistics of a new site's rows, and would join in quadratic
 * time.
 */
record SitePages(Sql tx, CrawlTask task) {
  /** A page to fetch. It has validators only if what we read of it still holds after a 304. */
  record Due(
      UUID id,
      URI url,
      boolean isLikely,
      boolean isListed,
      boolean hasJobs,
      Validators validators) {
    static Due of(Row row) {
      return new Due(
          row.uuid("id"),
          URI.create(row.text("url")),
          row.flag("is_likely"),
          row.flag("is_listed"),
          row.flag("has_jobs"),
          row.flag("may_be_unchanged") ? Validators.of(row) : Validators.NONE);
    }
  }

  /** Adds the pages that are new, and notes the lastmod of the others. */
  int note(Map<UUID, ListedPage> listed) {
    Collection<ListedPage> pages = listed.values();
    return tx.statement(
            """
            INSERT INTO feed_pages AS p (feed_id, id, url, is_list, is_likely, lastmod)
            SELECT :feedId, * FROM unnest(:ids::uuid[], :urls::text[], :areLists::boolean[], :areLikely::boolean[], :lastmods::text[])
            ON CONFLICT (feed_id, id) DO UPDATE SET (url, is_list, lastmod) = (excluded.url, p.is_list OR excluded.is_list, excluded.lastmod)
            WHERE (p.url, p.is_list, p.lastmod) <> (excluded.url, p.is_list OR excluded.is_list, excluded.lastmod)
            """)
        .bind("feedId", task.feedId())
        .bind("ids", listed.keySet())
        .bind("urls", pages.stream().map(page -> page.url().toString()).toList())
        .bind("areLists", pages.stream().map(ListedPage::isList).toList())
        .bind("areLikely", pages.stream().map(page -> JobLinks.looksLikeAJob(page.url())).toList())
        .bind("lastmods", pages.stream().map(ListedPage::lastmod).toList())
        .update();
  }

  boolean anyHoldsJobs() {
    return tx.statement(
            "SELECT FROM feed_pages WHERE feed_id = :feedId AND job_ids <> '{}' LIMIT 1")
        .bind("feedId", task.feedId())
        .exists();
  }

  /** The pages that a list named when it was last read, each with whether it is a list too. */
  List<Map.Entry<UUID, Boolean>> listedBy(UUID list) {
    return tx.statement(
            """
            SELECT id, is_list FROM feed_pages
            WHERE feed_id = :feedId AND id IN (SELECT unnest(page_ids) FROM feed_pages WHERE feed_id = :feedId AND id = :list) IS TRUE
            """)
        .bind("feedId", task.feedId())
        .bind("list", list)
        .list(row -> Map.entry(row.uuid("id"), row.flag("is_list")));
  }

  /**
   * The lists, or else the other pages, that are due among these. A page is due when its lastmod
   * changes; without one, at every crawl if it is likely to hold a job; and in any case after a
   * day, or a week if it is unlikely to. So is a job's page that no list names any more, and a list
   * whose lastmod is a bare date that may not be over, since it can change again on that day.
   *
   * <p>New pages that look like a job's come first. Then the changed and the merely old, the likely
   * and the unlikely take turns, so that no kind starves another.
   */
  List<Due> due(Set<UUID> listed, boolean lists, int limit) {
    return tx.statement(
            """
            WITH page AS (
              SELECT id, url, is_likely, etag, last_modified, asked_at, sent_at, lastmod, job_ids <> '{}' AS has_jobs,
                     id IN (SELECT unnest(:listed::uuid[])) AS is_listed, read_as IS DISTINCT FROM :reader || lastmod AS has_changed
              FROM feed_pages WHERE feed_id = :feedId AND is_list = :lists)
            SELECT *, NOT has_changed AND sent_at > now() - CASE WHEN :lists THEN interval '1 day' ELSE '7 days' END IS TRUE AS may_be_unchanged
            FROM page
            WHERE CASE WHEN NOT is_listed THEN has_jobs AND NOT :lists
                       WHEN is_likely OR :lists THEN has_changed OR lastmod = '' OR asked_at < now() - interval '1 day'
                         OR (:lists AND length(lastmod) = 10 AND lastmod >= to_char(asked_at - interval '1 day', 'YYYY-MM-DD'))
                       ELSE has_changed OR asked_at < now() - interval '7 days' END
            ORDER BY asked_at IS NULL AND is_likely DESC,
                     row_number() OVER (PARTITION BY is_likely, has_changed ORDER BY asked_at NULLS FIRST, url), url
            LIMIT :limit
            """)
        .bind("feedId", task.feedId())
        .bind("listed", listed)
        .bind("reader", reader())
        .bind("lists", lists)
        .bind("limit", limit)
        .list(Due::of);
  }

  /**
   * Notes what a page holds now, and gives the jobs that it has lost and no other page holds. One
   * that has lost them all stays due, in case its site was only down.
   */
  List<UUID> read(UUID page, Validators validators, Set<UUID> pageIds, Set<UUID> jobIds) {
    return tx.statement(
            """
            WITH before AS (SELECT job_ids FROM feed_pages WHERE feed_id = :feedId AND id = :id),
            noted AS (
              UPDATE feed_pages SET asked_at = now(), sent_at = now(), blank_since = NULL, etag = :etag, last_modified = :lastModified,
                read_as = CASE WHEN job_ids = '{}' OR :holdsJobs THEN :reader || lastmod END,
                is_likely = is_likely OR :holdsJobs, page_ids = :pageIds::uuid[], job_ids = :jobIds::uuid[]
              WHERE feed_id = :feedId AND id = :id)
            SELECT lost FROM before, unnest(job_ids) lost
            WHERE lost NOT IN (SELECT unnest(:jobIds::uuid[]))
              AND lost NOT IN (SELECT unnest(job_ids) FROM feed_pages WHERE feed_id = :feedId AND id <> :id)
            """)
        .bind("feedId", task.feedId())
        .bind("id", page)
        .bind("etag", validators.etag())
        .bind("lastModified", validators.lastModified())
        .bind("reader", reader())
        .bind("holdsJobs", !jobIds.isEmpty())
        .bind("pageIds", pageIds)
        .bind("jobIds", jobIds)
        .list(row -> row.uuid("lost"));
  }

  /** Notes that a page holds what it held. */
  int unchanged(UUID page) {
    return tx.statement(
            "UPDATE feed_pages SET asked_at = now(), read_as = :reader || lastmod WHERE feed_id = :feedId AND id = :id")
        .bind("reader", reader())
        .bind("feedId", task.feedId())
        .bind("id", page)
        .update();
  }

  /** The page stays due and keeps its jobs. False once it has been blank for 3 days. */
  boolean keepBlank(UUID page) {
    return tx.statement(
            """
            UPDATE feed_pages SET asked_at = now(), read_as = NULL, blank_since = coalesce(blank_since, now())
            WHERE feed_id = :feedId AND id = :id RETURNING blank_since > now() - interval '3 days' AS is_recent
            """)
        .bind("feedId", task.feedId())
        .bind("id", page)
        .one(row -> row.flag("is_recent"));
  }

  /** The page stays due, keeps its jobs, and gains those that were read before it failed. */
  int failed(UUID page, Set<UUID> jobIds) {
    return tx.statement(
            """
            UPDATE feed_pages SET asked_at = now(), read_as = NULL, job_ids = ARRAY(SELECT DISTINCT unnest(job_ids || :jobIds::uuid[]))
            WHERE feed_id = :feedId AND id = :id
            """)
        .bind("jobIds", jobIds)
        .bind("feedId", task.feedId())
        .bind("id", page)
        .update();
  }

  /**
   * What the listed pages come to.
   *
   * @param unasked how many have never been asked for
   * @param listsWithJobs how many lists name a page that holds a job
   */
  record Tally(int jobs, int unasked, int listsWithJobs) {}

  Tally tally(Set<UUID> listed) {
    return tx.statement(
            """
            WITH page AS MATERIALIZED (
              SELECT id, is_list, asked_at, page_ids, job_ids FROM feed_pages
              WHERE feed_id = :feedId AND id IN (SELECT unnest(:listed::uuid[])) IS TRUE)
            SELECT (SELECT count(*) FROM feed_jobs WHERE feed_id = :feedId AND job_id IN (SELECT unnest(job_ids) FROM page) IS TRUE)::int AS jobs,
                   (SELECT count(*) FROM page WHERE asked_at IS NULL)::int AS unasked,
                   (SELECT count(DISTINCT list.id) FROM page list, unnest(page_ids) named
                    WHERE named IN (SELECT id FROM page WHERE job_ids <> '{}') IS TRUE)::int AS lists_with_jobs
            """)
        .bind("feedId", task.feedId())
        .bind("listed", listed)
        .one(
            row ->
                new Tally(
                    row.integer("jobs"), row.integer("unasked"), row.integer("lists_with_jobs")));
  }

  /**
   * The jobs that no listed page holds. One that no page has ever held came from the feed's first
   * page, and counts only once every page has been asked whether it has moved there.
   */
  List<UUID> unlistedJobs(Set<UUID> listed, boolean everyPageWasAsked) {
    return tx.statement(
            """
            WITH held AS MATERIALIZED (
              SELECT unnest(job_ids) AS job_id, id IN (SELECT unnest(:listed::uuid[])) AS is_listed FROM feed_pages WHERE feed_id = :feedId)
            (SELECT job_id FROM held UNION SELECT job_id FROM feed_jobs WHERE feed_id = :feedId AND :everyPageWasAsked)
            EXCEPT SELECT job_id FROM held WHERE is_listed
            """)
        .bind("feedId", task.feedId())
        .bind("listed", listed)
        .bind("everyPageWasAsked", everyPageWasAsked)
        .list(row -> row.uuid("job_id"));
  }

  int forgetAllBut(Set<UUID> listed) {
    return tx.statement(
            "DELETE FROM feed_pages WHERE feed_id = :feedId AND id NOT IN (SELECT unnest(:listed::uuid[]))")
        .bind("feedId", task.feedId())
        .bind("listed", listed)
        .update();
  }

  /** What a stored job depends on, besides its page. */
  private String reader() {
    return Posting.READER_VERSION + "\n" + task.company() + "\n";
  }
}
