package dev.talentwire.bench;

import com.google.gson.JsonElement;
import dev.talentwire.mail.Mail;
import dev.talentwire.mail.Mailer;
import dev.talentwire.pages.Templates;
import dev.talentwire.runtime.Settings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;

/**
 * The usual design: a full search per alert with a date filter, each publish awaited, a connection
 * a mail.
 */
record UsualAlerts(Lab lab) {
  private static final int WORKERS = 8;

  private record Found(long total, JsonElement cards) {}

  /** How many candidates changed within so many days and match. */
  long match(int search, int days) {
    return find(search, days).total();
  }

  /** Mails every search that finds somebody, and gives how many candidates they found in all. */
  long run(int searches) {
    Settings settings = lab.settings("send-alert");
    var templates = new Templates(settings);
    ExecutorService workers = Executors.newFixedThreadPool(WORKERS);
    try {
      var totals = new ArrayList<CompletableFuture<Long>>();
      for (int search : IntStream.range(0, searches).toArray()) {
        lab.stack.publish("unheard", Integer.toString(search));
        totals.add(
            CompletableFuture.supplyAsync(
                () -> {
                  Found found = find(search, 1);
                  if (found.total() > 0) {
                    mail(
                        settings,
                        search,
                        templates.letter(
                            "alert",
                            Map.of(
                                "name",
                                "Mine",
                                "total",
                                found.total(),
                                "query",
                                Corpus.query(search),
                                "sections",
                                List.of(Map.of("entries", found.cards())))));
                  }
                  return found.total();
                },
                workers));
      }
      return totals.stream().mapToLong(CompletableFuture::join).sum();
    } finally {
      workers.shutdownNow();
    }
  }

  private Found find(int search, int days) {
    return lab.database.call(
        sql ->
            sql.statement(
                    """
        SELECT coalesce(max(total), 0) AS total, coalesce(json_agg(json_build_object('link', 'https://jobs.example/candidates/' || id, 'card', card)), '[]') AS cards
        FROM (SELECT id, card, count(*) OVER () AS total FROM candidates, websearch_to_tsquery('simple', :query) query
              WHERE vector @@ query AND modified_at >= :since ORDER BY ts_rank(vector, query) DESC LIMIT 20) best
        """)
                .bind("query", Corpus.query(search))
                .bind("since", Shelf.RUN_TIME.minus(Duration.ofDays(days)))
                .one(row -> new Found(row.number("total"), row.json("cards"))));
  }

  private static void mail(Settings settings, int search, Templates.Letter letter) {
    try (var mailer = new Mailer(settings)) {
      mailer.send(
          new Mail(
              "usual." + search,
              "r" + search + "@bench.example",
              letter.subject(),
              letter.text(),
              letter.html(),
              Optional.empty()));
    }
  }
}
