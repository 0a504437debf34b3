package dev.talentwire.crawlfeed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

class SitemapsTest extends OneSite {
  @Test
  void jobsThatAllClaimTheAddressOfTheirListStayApart() {
    register("/sitemap.xml", "jobposting");
    publisher.serve("/sitemap.xml", 200, sitemap("/jobs/Cook", "/jobs/Baker"));
    publisher.serve("/jobs/Cook", 200, "<link rel=canonical href=/jobs>" + job("Cook"));
    publisher.serve(
        "/jobs/Baker", 200, page("{'@type':'JobPosting','title':'Baker','url':'/jobs'}"));
    crawl();

    assertThat(jobs("url"))
        .containsExactly(publisher.url("/jobs/Baker"), publisher.url("/jobs/Cook"));
  }

  @Test
  void anIndexLeadsToPlainAndGzippedSitemaps() throws IOException {
    register("/sitemap.xml", "jobposting");
    publisher.serve("/sitemap.xml", 200, index("/a.xml 2026-01-01", "/b.xml.gz 2026-01-01"));
    publisher.serve("/a.xml", 200, sitemap("/jobs/Cook 2026-01-01"));
    byte[] packed = gzip(sitemap("/jobs/Baker 2026-01-01").getBytes(UTF_8));
    publisher.on("/b.xml.gz", exchange -> Publisher.answer(exchange, 200, packed));
    post("Cook", "Baker");

    assertThat(crawl()).isEqualTo("done");
    assertThat(jobs("title")).containsExactly("Baker", "Cook");
    publisher.requests.clear();
    assertThat(crawl()).isEqualTo("done");
    assertThat(publisher.requests).containsExactly("/robots.txt", "/sitemap.xml");
    assertThat(database.values("SELECT counts ->> 'found' AS value FROM crawl_counts"))
        .containsExactly("2", "2");
  }

  @Test
  void aGzippedSitemapIsCappedAsItIsUnpacked() throws IOException {
    register("/sitemap.xml.gz", "jobposting");
    byte[] packed = gzip(new byte[51 * 1024 * 1024]);
    publisher.on("/sitemap.xml.gz", exchange -> Publisher.answer(exchange, 200, packed));

    assertThat(crawl()).contains("failed", "larger than the limit");
  }

  @Test
  void aGzippedSitemapThatIsCutOffIsSaidToBe() throws IOException {
    register("/sitemap.xml.gz", "jobposting");
    byte[] half = Arrays.copyOf(gzip(sitemap("/jobs/Cook").getBytes(UTF_8)), 30);
    publisher.on("/sitemap.xml.gz", exchange -> Publisher.answer(exchange, 200, half));

    assertThat(crawl()).contains("failed", "cut off or damaged");
  }

  @Test
  void aPageIsFetchedAgainWhenItsLastmodOrTheFeedsCompanyChangesOrAfterADay() {
    register("/sitemap.xml", "jobposting");
    publisher.serve(
        "/sitemap.xml", 200, sitemap("/jobs/Cook 2026-01-01", "/jobs/Baker 2026-01-01"));
    post("Cook", "Baker");
    crawl();
    assertThat(askedByACrawl()).isEmpty();

    publisher.serve(
        "/sitemap.xml", 200, sitemap("/jobs/Cook 2026-01-02", "/jobs/Baker 2026-01-01"));
    publisher.serve("/jobs/Cook", 200, job("Chef"));
    assertThat(askedByACrawl()).containsExactly("/jobs/Cook");
    assertThat(jobs("title")).containsExactly("Baker", "Chef");

    database.update("UPDATE feeds SET company = 'Other'");
    assertThat(askedByACrawl()).hasSize(2);
    assertThat(jobs("company")).containsExactly("Other", "Other");

    database.update("UPDATE feed_pages SET asked_at = asked_at - interval '25 hours'");
    assertThat(askedByACrawl()).hasSize(2);
  }

  @Test
  void aSitemapThatIsDatedTodayMayChangeAgainToday() {
    register("/index.xml", "jobposting");
    publisher.serve(
        "/index.xml",
        200,
        index("/today.xml " + LocalDate.now(ZoneOffset.UTC), "/old.xml 2026-01-01"));
    publisher.serve("/today.xml", 200, sitemap("/jobs/Cook 2026-01-01"));
    publisher.serve("/old.xml", 200, sitemap("/jobs/Clerk 2026-01-01"));
    post("Cook", "Clerk", "Baker");
    crawl();
    publisher.serve("/old.xml", 200, sitemap());

    publisher.serve("/today.xml", 200, sitemap("/jobs/Cook 2026-01-01", "/jobs/Baker 2026-01-01"));
    crawl();

    assertThat(jobs("title")).containsExactly("Baker", "Clerk", "Cook");
  }

  @Test
  void withoutALastmodAPageIsAskedWithItsValidatorsThoughItsListIsUnchanged() {
    register("/sitemap.xml", "jobposting");
    var statuses = new CopyOnWriteArrayList<Integer>();
    for (List<String> page :
        List.of(
            List.of("/sitemap.xml", sitemap("/jobs/Cook", "/jobs/Baker"), "ETag", "If-None-Match"),
            List.of("/jobs/Cook", job("Cook"), "ETag", "If-None-Match"),
            List.of("/jobs/Baker", job("Baker"), "Last-Modified", "If-Modified-Since"))) {
      publisher.on(
          page.get(0),
          exchange -> {
            boolean same = "v1".equals(exchange.getRequestHeaders().getFirst(page.get(3)));
            statuses.add(same ? 304 : 200);
            Publisher.answer(
                exchange, same ? 304 : 200, same ? "" : page.get(1), page.get(2), "v1");
          });
    }

    assertThat(List.of(crawl(), crawl(), crawl())).containsOnly("done");
    assertThat(statuses).containsExactly(200, 200, 200, 304, 304, 304, 304, 304, 304);
    assertThat(jobs("title")).containsExactly("Baker", "Cook");
  }

  @Test
  void aSiteOfMorePagesThanOneCrawlMayFetchIsReadOverSeveralAndLosesNoJob() {
    register("/sitemap.xml", "jobposting");
    String[] titles = IntStream.range(0, 230).mapToObj(n -> "Cook" + n).toArray(String[]::new);
    post(titles);
    publisher.serve(
        "/sitemap.xml",
        200,
        sitemap(IntStream.range(0, 230).mapToObj(n -> "/jobs/Cook" + n).toArray(String[]::new)));

    assertThat(crawl()).isEqualTo("done: Pages that are left to later crawls: 31.");
    assertThat(jobs("title")).hasSize(199);
    assertThat(askedByACrawl()).hasSize(199);
    assertThat(jobs("title")).hasSize(230);
    assertThat(database.values("SELECT counts ->> 'closed' AS value FROM crawl_counts"))
        .containsOnly("0");
  }

  @Test
  void theLargestSitemapGivesItsJobsBeforeItsOtherPages() {
    register("/sitemap.xml", "jobposting");
    publisher.serve("/robots.txt", 200, "User-agent: *\nCrawl-delay: 30");
    publisher.serve(
        "/sitemap.xml",
        200,
        sitemap(
            IntStream.range(0, 50_000)
                .mapToObj(n -> n == 49_000 ? "/jobs/Cook" : "/blog/" + n)
                .toArray(String[]::new)));
    post("Cook");

    assertThat(crawl()).startsWith("done: Pages that are left");
    assertThat(jobs("title")).containsExactly("Cook");
  }

  @Test
  void robotsTxtAndItsDelayHoldAndWhatTimeDoesNotAllowWaitsForTheNextCrawl() {
    register("/sitemap.xml", "jobposting");
    publisher.serve("/robots.txt", 200, "User-agent: *\nDisallow: /jobs/0\nCrawl-delay: 30");
    IntStream.range(0, 20).forEach(n -> post(String.valueOf(n)));
    publisher.serve(
        "/sitemap.xml",
        200,
        sitemap(
            IntStream.range(0, 20)
                .mapToObj(n -> "/jobs/" + n + " 2026-01-01")
                .toArray(String[]::new)));

    assertThat(crawl()).startsWith("done").contains("later crawls", "robots.txt forbids");
    assertThat(crawl()).isEqualTo("done");
    assertThat(jobs("title")).hasSize(19);
    assertThat(publisher.requests).doesNotContain("/jobs/0");
    assertThat(pauses).hasSize(19).containsOnly(Duration.ofSeconds(30));
  }

  @Test
  void aSiteThatAsksForAPauseGetsIt() {
    register("/sitemap.xml", "jobposting");
    publisher.serve("/sitemap.xml", 200, sitemap("/jobs/Baker", "/jobs/Cook"));
    publisher.serve("/jobs/Baker", 429, "", "Retry-After", "3600");

    assertThat(crawl()).contains("failed", "HTTP 429");
    assertThat(crawl()).startsWith("skipped: The publisher asked us to wait");
    assertThat(publisher.requests).doesNotContain("/jobs/Cook");
  }

  @Test
  void aHostThatKeepsRefusingIsLeftAloneAndItsOtherPagesGetTheirTurn() {
    register("/sitemap.xml", "jobposting");
    publisher.serve(
        "/sitemap.xml",
        200,
        sitemap(IntStream.range(0, 6).mapToObj(n -> "/jobs/" + n).toArray(String[]::new)));
    IntStream.range(0, 5).forEach(n -> publisher.serve("/jobs/" + n, 403, ""));
    post("5");

    assertThat(askedByACrawl()).hasSize(5);
    crawl();
    assertThat(jobs("title")).containsExactly("5");
  }

  private static byte[] gzip(byte[] content) throws IOException {
    var packed = new ByteArrayOutputStream();
    try (var gzip = new GZIPOutputStream(packed)) {
      gzip.write(content);
    }
    return packed.toByteArray();
  }
}
