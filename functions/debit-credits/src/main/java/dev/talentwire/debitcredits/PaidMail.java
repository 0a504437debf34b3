package dev.talentwire.debitcredits;

import dev.talentwire.runtime.Fields;
import dev.talentwire.runtime.Json;
import dev.talentwire.runtime.Secrets;
import java.util.Arrays;
import java.util.Optional;
import java.util.UUID;

/**
 * A mail that a recruiter pays for: to a candidate, or with the candidate's résumé to a colleague.
 */
record PaidMail(
    String correlationId,
    UUID candidateId,
    Optional<String> colleague,
    String subject,
    String message,
    Optional<Integer> maxCost) {
  private static final int MAX_SUBJECT_LENGTH = 200;
  private static final int MAX_MESSAGE_LENGTH = 10_000;

  static PaidMail contact(Fields body) {
    body.only("correlationId", "candidateId", "subject", "message", "maxCost");
    return read(
        body,
        Optional.empty(),
        body.text("subject", MAX_SUBJECT_LENGTH).replaceAll("\\R", " "),
        body.text("message", MAX_MESSAGE_LENGTH));
  }

  static PaidMail forward(Fields body) {
    body.only("correlationId", "candidateId", "to", "message", "maxCost");
    return read(
        body,
        Optional.of(body.need("to", body::optionalEmail)),
        "",
        body.optionalText("message", MAX_MESSAGE_LENGTH).orElse(""));
  }

  /**
   * A message to a locked candidate has the bulk price. The caller cannot choose the origin, or
   * anyone could mail every candidate at the default price of nothing.
   */
  static Debit.Action contactAction(UUID candidateId, boolean locked) {
    return new Debit.Action("resume_contact", candidateId, locked ? "bulk" : PriceList.DEFAULT);
  }

  /** Reads the request for a contact's price. */
  static UUID candidateToContact(Fields body) {
    return body.only("candidateId").need("candidateId", body::optionalUuid);
  }

  /** The action that pays for this mail. */
  Debit.Action action(boolean locked) {
    return colleague.isPresent()
        ? new Debit.Action("resume_forward", candidateId, PriceList.DEFAULT)
        : contactAction(candidateId, locked);
  }

  /**
   * Tells a retry from another request with the same correlation id. It is stored, so its form must
   * never change.
   */
  String hash() {
    return Secrets.hash(
        Json.write(
            Arrays.asList(
                candidateId, colleague.orElse(null), subject, message, maxCost.orElse(null))));
  }

  private static PaidMail read(
      Fields body, Optional<String> colleague, String subject, String message) {
    return new PaidMail(
        body.text("correlationId", Debit.MAX_ID_LENGTH),
        body.need("candidateId", body::optionalUuid),
        colleague,
        subject,
        message,
        body.optionalInteger("maxCost", 0, Integer.MAX_VALUE));
  }
}
