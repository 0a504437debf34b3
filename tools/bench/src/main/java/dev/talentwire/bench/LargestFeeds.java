package dev.talentwire.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import dev.talentwire.runtime.Json;
import dev.talentwire.stack.Loopback;
import dev.talentwire.stack.StackFailure;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The costliest page of each format, as many times at once as crawl-feed takes. */
record LargestFeeds(Lab lab) {
  private static final String COOK = "{\"@type\":\"JobPosting\",\"title\":\"Cook\"}";

  void run() {
    crawl(
        "greenhouse",
        greenhouse(
            1, "<p>Soup<img src='data:image/png;base64," + "Ab+/".repeat(12_500_000) + "'>"));
    crawl(
        "greenhouse",
        greenhouse(3, "<p>工" + each(12, n -> "<b a=" + n + ">") + "<p>x".repeat(490_000)));
    crawl(
        "greenhouse",
        greenhouse(
            3,
            each(
                30_000,
                n ->
                    Character.toString(0x4E00 + n % 20_000)
                        + Character.toString(0xAC00 + n % 11_000))));
    crawl("rss", rss("<x a='1'/>".repeat(5_000_000) + item(0, "")));
    crawl(
        "rss",
        rss(
            each(
                3,
                n ->
                    item(
                        n,
                        "<x/>".repeat(9_900)
                            + "<description><![CDATA[工"
                            + "<li>x".repeat(380_000)
                            + "]]></description>"))));
    crawl("jobposting", "工" + "<p a=1>x".repeat(650_000) + script(COOK));
    crawl(
        "jobposting",
        script("[" + each(99_000, n -> "{\"工" + "a".repeat(35) + n + "\":{}},") + COOK + "]"));
    new JobAlerting(lab).clear();
  }

  private void crawl(String format, String page) {
    var jobs = new JobAlerting(lab);
    jobs.clear();
    HttpServer server = serve(page.getBytes(UTF_8));
    try {
      int feeds = lab.stack.wiring().function("crawl-feed").concurrency();
      for (int i = 0; i < feeds; i++) {
        String url = Loopback.url(server.getAddress().getPort()) + "/jobs/" + i;
        lab.admin
            .post("/jobs/feeds", Map.of("url", url, "format", format, "company", "Sample"))
            .ok();
      }
      jobs.finish("/jobs/crawls", "");
      if (lab.number("SELECT count(DISTINCT feed_id) AS n FROM feed_jobs") != feeds
          || lab.number("SELECT count(*) AS n FROM feeds WHERE error IS NOT NULL") > 0) {
        throw new StackFailure("A large feed was not read: " + lab.admin.get("/jobs/feeds").body());
      }
    } finally {
      server.stop(0);
    }
  }

  private static HttpServer serve(byte[] page) {
    try {
      HttpServer server = HttpServer.create(Loopback.address(0), 0);
      server.createContext(
          "/jobs/",
          exchange -> {
            try (exchange) {
              exchange.sendResponseHeaders(200, page.length);
              exchange.getResponseBody().write(page);
            }
          });
      server.start();
      return server;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String greenhouse(int jobs, String content) {
    return Json.write(
        Map.of(
            "jobs",
            IntStream.range(0, jobs)
                .mapToObj(
                    n -> Map.of("title", "Cook", "absolute_url", "/j/" + n, "content", content))
                .toList()));
  }

  private static String rss(String content) {
    return "<rss version='2.0'><channel>" + content + "</channel></rss>";
  }

  private static String item(int number, String content) {
    return "<item><title>Cook</title><link>/j/" + number + "</link>" + content + "</item>";
  }

  private static String script(String json) {
    return "<script type='application/ld+json'>" + json + "</script>";
  }

  private static String each(int count, IntFunction<String> piece) {
    return IntStream.range(0, count).mapToObj(piece).collect(Collectors.joining());
  }
}
