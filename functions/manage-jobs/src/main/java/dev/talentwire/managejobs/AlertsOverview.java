package dev.talentwire.managejobs;

import dev.talentwire.managejobs.SubscriberPages.PageRequest;
import dev.talentwire.query.Aliases;
import dev.talentwire.runtime.Reply;
import dev.talentwire.runtime.Request;
import dev.talentwire.wording.Phrases;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** The page that lists a job seeker's alerts on one board, under the news of what they just did. */
record AlertsOverview(SubscriberPages pages, Aliases aliases) {
  private record Card(
      UUID id,
      String name,
      List<String> details,
      boolean confirmed,
      boolean paused,
      boolean on,
      String offReason) {}

  /** Its button takes back the ending of {@code undoId}. */
  record News(List<String> sentences, Optional<UUID> undoId, boolean isRefusal) {
    static final News NONE = of(List.of());

    static News of(List<String> sentences) {
      return new News(sentences, Optional.empty(), false);
    }

    /** For a button or a link whose alert has gone. */
    static News missing(Phrases reader) {
      return of(List.of(reader.say("job-manage.missing")));
    }
  }

  Reply show(Request request) {
    return pages.show(request, asked -> with(News.NONE, asked));
  }

  Reply with(News news, PageRequest asked) {
    List<Card> ended = cards(asked.subscriber().ended(asked.tx()), asked.reader());
    return pages.page(
        news.isRefusal() ? 400 : 200,
        asked,
        "manage.html",
        "job-manage.title",
        Map.of(
            "hasNews", !news.sentences().isEmpty(),
            "isRefusal", news.isRefusal(),
            "news", news.sentences(),
            "undoId", news.undoId().map(UUID::toString).orElse(""),
            "alerts", cards(asked.subscriber().subscriptions(asked.tx()), asked.reader()),
            "hasEnded", !ended.isEmpty(),
            "ended", ended));
  }

  private List<Card> cards(List<Subscription> alerts, Phrases reader) {
    return alerts.stream()
        .map(
            one ->
                new Card(
                    one.id(),
                    one.name(reader),
                    one.details(reader),
                    one.confirmed(),
                    one.paused(),
                    one.isOn(),
                    one.criteria()
                        .query()
                        .flatMap(aliases::refusalOf)
                        .map(why -> QueryAdvice.of(reader, why))
                        .orElse("")))
        .toList();
  }
}
