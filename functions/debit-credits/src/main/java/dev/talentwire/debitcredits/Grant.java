package dev.talentwire.debitcredits;

import dev.talentwire.runtime.Fields;
import dev.talentwire.runtime.Json;
import dev.talentwire.runtime.Secrets;
import java.time.Instant;
import java.util.Arrays;
import java.util.Optional;
import java.util.UUID;

/** A request to give an account a pack of credits. */
record Grant(UUID accountId, String correlationId, int credits, Optional<Instant> expiresAt) {
  static final int MAX_CREDITS = 1_000_000_000;

  static Grant read(Fields body) {
    body.only("accountId", "correlationId", "credits", "expiresAt");
    return new Grant(
        body.need("accountId", body::optionalUuid),
        body.text("correlationId", Debit.MAX_ID_LENGTH),
        body.integer("credits", 1, MAX_CREDITS),
        body.optionalInstant("expiresAt"));
  }

  /**
   * Tells a retry from another request with the same correlation id. It is stored, so its form must
   * never change.
   */
  String hash() {
    return Secrets.hash(Json.write(Arrays.asList(credits, expiresAt.orElse(null))));
  }
}
