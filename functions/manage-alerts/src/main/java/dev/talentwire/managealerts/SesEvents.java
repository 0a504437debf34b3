package dev.talentwire.managealerts;

import dev.talentwire.runtime.Json;
import dev.talentwire.runtime.Log;
import dev.talentwire.runtime.Problem;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Amazon SES's events, in SNS's envelope or, with raw delivery, without it. */
final class SesEvents {
  /** The region is spelt out, because anyone's S3 bucket could be sns.s3.amazonaws.com. */
  private static final Pattern SNS_ADDRESS =
      Pattern.compile(
          "https://sns\\.[a-z]{2}(-[a-z]{1,20}){1,2}-\\d\\.amazonaws\\.com/\\?[\\w=&:%.-]{1,2000}");

  private SesEvents() {}

  static Stream<Bounce> read(RelayEvent body) {
    return switch (body.text("Type")) {
      case "" -> bounces(body);
      case "Notification" -> unwrapped(body.text("Message")).flatMap(SesEvents::bounces);
      case "SubscriptionConfirmation" -> {
        logForOperator(body.text("SubscribeURL"));
        yield Stream.empty();
      }
      default -> Stream.empty();
    };
  }

  private static Stream<RelayEvent> unwrapped(String message) {
    try {
      return Stream.of(new RelayEvent(Json.parse(message, RelayEvent.MAX_VALUES)));
    } catch (Problem notAnEvent) {
      // SES tries a new topic with a plain sentence.
      return Stream.empty();
    }
  }

  private static Stream<Bounce> bounces(RelayEvent event) {
    RelayEvent bounce = event.member("bounce");
    if (bounce.text("bounceType").equals("Permanent")) {
      return each(bounce.items("bouncedRecipients"), Bounce.Kind.HARD);
    }
    RelayEvent complaint = event.member("complaint");
    return complaint.text("complaintFeedbackType").equals("not-spam")
        ? Stream.empty()
        : each(complaint.items("complainedRecipients"), Bounce.Kind.COMPLAINT);
  }

  private static Stream<Bounce> each(Stream<RelayEvent> recipients, Bounce.Kind kind) {
    return recipients.flatMap(recipient -> Bounce.of(recipient.text("emailAddress"), kind));
  }

  /** We fetch no address that a caller names. The operator opens it, so it must be Amazon's. */
  private static void logForOperator(String subscribeUrl) {
    if (SNS_ADDRESS.matcher(subscribeUrl).matches()) {
      Log.warning("SNS subscription to confirm", Map.of("subscribeUrl", subscribeUrl), null);
    } else {
      Log.warning("SNS subscription ignored, as its address is not Amazon's", Map.of(), null);
    }
  }
}
