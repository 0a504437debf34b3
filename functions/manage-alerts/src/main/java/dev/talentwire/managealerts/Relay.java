package dev.talentwire.managealerts;

import static dev.talentwire.managealerts.Bounce.Kind.COMPLAINT;
import static dev.talentwire.managealerts.Bounce.Kind.HARD;

import com.google.gson.stream.JsonToken;
import dev.talentwire.runtime.BoundedJsonReader;
import dev.talentwire.runtime.Json;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The mail relays whose webhooks we read, and which of their events stop mail to an address. */
enum Relay {
  POSTMARK,
  BREVO,
  MAILGUN,
  SENDGRID,
  SES;

  /** Mailgun also calls it permanent when it gives up on a full mailbox, or is itself blocked. */
  private static final Set<String> MAILGUN_SOFT_REASONS =
      Set.of("old", "espblock", "blacklisted", "greylisted", "suppress-unsubscribe");

  static Optional<Relay> named(String name) {
    return Stream.of(values())
        .filter(relay -> relay.name().toLowerCase(Locale.ROOT).equals(name))
        .findFirst();
  }

  /** Reads one event or a list of them, and holds only one in memory at a time. */
  Set<Bounce> bouncesIn(String body) {
    return Json.stream(
        body,
        json -> {
          var bounces = new LinkedHashSet<Bounce>();
          if (json.peek() == JsonToken.BEGIN_ARRAY) {
            json.beginArray();
            while (json.hasNext()) {
              nextEvent(json).forEach(bounces::add);
            }
            json.endArray();
          } else {
            nextEvent(json).forEach(bounces::add);
          }
          return bounces;
        });
  }

  private Stream<Bounce> nextEvent(BoundedJsonReader json) {
    return json.nextTree(RelayEvent.MAX_VALUES).stream().map(RelayEvent::new).flatMap(this::read);
  }

  private Stream<Bounce> read(RelayEvent event) {
    return switch (this) {
      case POSTMARK -> postmark(event);
      case BREVO -> brevo(event);
      case MAILGUN -> mailgun(event.member("event-data"));
      case SENDGRID -> sendgrid(event);
      case SES -> SesEvents.read(event);
    };
  }

  private static Stream<Bounce> postmark(RelayEvent event) {
    return switch (event.text("Type")) {
      case "HardBounce", "BadEmailAddress" -> Bounce.of(event.text("Email"), HARD);
      case "SpamComplaint" -> Bounce.of(event.text("Email"), COMPLAINT);
      default -> Stream.empty();
    };
  }

  private static Stream<Bounce> brevo(RelayEvent event) {
    return switch (event.text("event")) {
      case "hard_bounce", "invalid_email" -> Bounce.of(event.text("email"), HARD);
      case "spam" -> Bounce.of(event.text("email"), COMPLAINT);
      default -> Stream.empty();
    };
  }

  private static Stream<Bounce> mailgun(RelayEvent event) {
    String reason = event.text("reason");
    if (event.text("event").equals("complained") || reason.equals("suppress-complaint")) {
      return Bounce.of(event.text("recipient"), COMPLAINT);
    }
    // A status of 5.7 is a refusal by policy, which says nothing about the mailbox.
    boolean hard =
        event.text("event").equals("failed")
            && event.text("severity").equals("permanent")
            && !MAILGUN_SOFT_REASONS.contains(reason)
            && !event.member("delivery-status").text("enhanced-code").startsWith("5.7.");
    return hard ? Bounce.of(event.text("recipient"), HARD) : Stream.empty();
  }

  private static Stream<Bounce> sendgrid(RelayEvent event) {
    boolean hard = Set.of("bounce", "").contains(event.text("type"));
    return switch (event.text("event")) {
      case "bounce" -> hard ? Bounce.of(event.text("email"), HARD) : Stream.empty();
      case "spamreport" -> Bounce.of(event.text("email"), COMPLAINT);
      default -> Stream.empty();
    };
  }
}
