package dev.talentwire.alerts;

import com.google.gson.JsonElement;
import dev.talentwire.mail.Mail;
import dev.talentwire.pages.Templates;
import dev.talentwire.runtime.Settings;
import java.util.List;
import java.util.Optional;

/** Words an alert: the new candidates of a search, or the near matches of its wider variants. */
final class AlertMail {
  private static final int MAX_QUERY_SHOWN = 300;

  private final Templates templates;
  private final String alertsUrl;
  private final String consoleUrl;

  private record Entry(String link, JsonElement card) {}

  private record Section(
      String query,
      String relaxed,
      long total,
      boolean one,
      long more,
      boolean hasMore,
      String saveLink,
      List<Entry> entries) {}

  private record Model(
      String name,
      String query,
      boolean morning,
      boolean widened,
      List<Section> sections,
      long total,
      boolean one,
      String listLink,
      String unsubscribeLink) {}

  AlertMail(Settings settings) {
    templates = new Templates(settings);
    alertsUrl = settings.text("ALERTS_URL") + "/alerts";
    consoleUrl = settings.text("CONSOLE_URL") + "/console#";
  }

  Mail of(Lease<SavedSearch> lease, List<CandidateLists.Listing> listings) {
    boolean widened = lease.stage() == Lease.Stage.WIDENING;
    long total = listings.stream().mapToLong(CandidateLists.Listing::total).sum();
    String name = oneLine(lease.owner().name());

    String listLink = consoleUrl + "/searches/" + lease.owner().id() + "/" + lease.deliveryId();
    var model =
        new Model(
            name,
            shortened(lease.owner().query()),
            lease.run().slot().equals(Slot.MORNING.label()),
            widened,
            listings.stream().map(listing -> section(listing, listLink)).toList(),
            total,
            total == 1,
            listLink,
            alertsUrl + "/unsubscribe/" + lease.owner().unsubscribeToken());
    Templates.Letter letter = templates.letter("alert", model);
    return new Mail(
        lease.mailId("alert"),
        lease.owner().email(),
        letter.subject(),
        letter.text(),
        letter.html(),
        Optional.of(model.unsubscribeLink()));
  }

  private Section section(CandidateLists.Listing listing, String listLink) {
    long more = listing.total() - listing.best().size();
    return new Section(
        shortened(listing.query()),
        shortened(listing.relaxed()),
        listing.total(),
        listing.total() == 1,
        more,
        more > 0,
        listLink,
        listing.best().stream()
            .map(
                candidate ->
                    new Entry(consoleUrl + "/candidates/" + candidate.id(), candidate.card()))
            .toList());
  }

  private static String shortened(String text) {
    return oneLine(text).replaceFirst("^(.{" + MAX_QUERY_SHOWN + "}).+", "$1…");
  }

  private static String oneLine(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Z}]+", " ");
  }
}
