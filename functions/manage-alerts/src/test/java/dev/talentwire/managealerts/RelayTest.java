package dev.talentwire.managealerts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.runtime.Json;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RelayTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      POSTMARK | HARD      | {"RecordType":"Bounce","Type":"HardBounce","TypeCode":1,"Email":"a@x.example"}
      POSTMARK | COMPLAINT | {"RecordType":"SpamComplaint","Type":"SpamComplaint","Email":"a@x.example"}
      POSTMARK |           | {"RecordType":"Bounce","Type":"SoftBounce","Email":"a@x.example"}
      POSTMARK |           | {"RecordType":"Bounce","Type":"Blocked","Email":"a@x.example"}
      POSTMARK |           | {"RecordType":"Delivery","Recipient":"a@x.example"}
      BREVO    | HARD      | {"event":"hard_bounce","email":"a@x.example","reason":"unknown user"}
      BREVO    | HARD      | [{"event":"invalid_email","email":"a@x.example"}]
      BREVO    | COMPLAINT | {"event":"spam","email":"a@x.example"}
      BREVO    |           | [{"event":"soft_bounce","email":"a@x.example"},{"event":"blocked","email":"a@x.example"}]
      MAILGUN  | HARD      | {"event-data":{"event":"failed","severity":"permanent","reason":"bounce","recipient":"a@x.example"}}
      MAILGUN  | COMPLAINT | {"signature":{},"event-data":{"event":"complained","recipient":"a@x.example"}}
      MAILGUN  |           | {"event-data":{"event":"failed","severity":"temporary","recipient":"a@x.example"}}
      MAILGUN  |           | {"event-data":{"event":"failed","severity":"permanent","reason":"old","recipient":"a@x.example"}}
      MAILGUN  |           | {"event-data":{"event":"failed","severity":"permanent","recipient":"a@x.example","delivery-status":{"enhanced-code":"5.7.1"}}}
      SENDGRID | HARD      | [{"event":"bounce","type":"bounce","email":"a@x.example"},{"event":"bounce","email":"A@x.example"}]
      SENDGRID | COMPLAINT | [7,null,{"event":["bounce"]},{"event":"bounce","email":"nobody"},{"event":"spamreport","email":"a@x.example"}]
      SENDGRID |           | [{"event":"bounce","type":"blocked","email":"a@x.example"},{"event":"deferred","email":"a@x.example"}]
      SES      | HARD      | {"notificationType":"Bounce","bounce":{"bounceType":"Permanent","bouncedRecipients":[{"emailAddress":"a@x.example"}]},"mail":{"destination":["b@x.example"]}}
      SES      | COMPLAINT | {"eventType":"Complaint","complaint":{"complainedRecipients":[{"emailAddress":"a@x.example"}]}}
      SES      |           | {"eventType":"Complaint","complaint":{"complaintFeedbackType":"not-spam","complainedRecipients":[{"emailAddress":"a@x.example"}]}}
      SES      |           | {"eventType":"Bounce","bounce":{"bounceType":"Transient","bouncedRecipients":[{"emailAddress":"a@x.example"}]}}
      SES      |           | {"Type":"Notification","Message":"The topic works."}
      """)
  void onlyHardBouncesAndComplaintsCount(Relay relay, Bounce.Kind kind, String body) {
    Bounce[] expected =
        kind == null ? new Bounce[0] : new Bounce[] {new Bounce("a@x.example", kind)};

    assertThat(relay.bouncesIn(body)).containsExactly(expected);
    if (relay == Relay.SES) {
      assertThat(relay.bouncesIn(Json.write(Map.of("Type", "Notification", "Message", body))))
          .containsExactly(expected);
    }
  }

  @Test
  void anAddressIsReadAsWeStoreIt() {
    assertThat(Bounce.of(" \"Sample, <Ann>\" <Ann@Bücher.Example> ", Bounce.Kind.HARD))
        .extracting(Bounce::address)
        .containsExactly("ann@xn--bcher-kva.example");
  }

  @ParameterizedTest
  @CsvSource({
    "https://sns.eu-west-3.amazonaws.com/, true",
    "http://sns.eu-west-3.amazonaws.com/, false",
    "https://sns.eu-west-3.amazonaws.com.x.example/, false",
    "https://sns.eu-west-3.amazonaws.com@x.example/, false",
    "https://sns.s3-us-west-2.amazonaws.com/, false"
  })
  void onlyAnAddressOfSnsIsLoggedForTheOperator(String start, boolean logged) {
    String url =
        start + "?Action=ConfirmSubscription&TopicArn=arn:aws:sns:eu-west-3:1:mail&Token=ab12";
    var log = new ByteArrayOutputStream();
    PrintStream standardOutput = System.out;
    System.setOut(new PrintStream(log, true, UTF_8));
    try {
      Relay.SES.bouncesIn(
          Json.write(Map.of("Type", "SubscriptionConfirmation", "SubscribeURL", url)));
    } finally {
      System.setOut(standardOutput);
    }

    assertThat(log.toString(UTF_8)).contains("SNS subscription");
    assertThat(log.toString(UTF_8).contains(url)).isEqualTo(logged);
  }
}
