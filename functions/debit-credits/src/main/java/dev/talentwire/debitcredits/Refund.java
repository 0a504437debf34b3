package dev.talentwire.debitcredits;

import dev.talentwire.runtime.Fields;
import dev.talentwire.runtime.Forms;
import dev.talentwire.runtime.Json;
import dev.talentwire.runtime.Secrets;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** A request to reverse the debit with this correlation id, or its lines for some candidates. */
record Refund(
    UUID accountId,
    String correlationId,
    Optional<List<UUID>> candidateIds,
    Optional<String> reason) {
  private static final int MAX_REASON_LENGTH = 500;

  static Refund read(Fields body) {
    body.only("accountId", "correlationId", "candidateIds", "reason");
    Optional<List<UUID>> candidateIds =
        body.optionalForms("candidateIds", Debit.MAX_ACTIONS, Forms::uuid, "a UUID");
    if (candidateIds.filter(List::isEmpty).isPresent()) {
      throw body.wrong("candidateIds", "is empty; leave it out to refund the whole debit");
    }
    return new Refund(
        body.need("accountId", body::optionalUuid),
        body.text("correlationId", Debit.MAX_ID_LENGTH),
        candidateIds.map(ids -> ids.stream().distinct().sorted().toList()),
        body.optionalText("reason", MAX_REASON_LENGTH));
  }

  /**
   * Identifies a refund by its debit and its candidates, so that one debit can have several. It is
   * stored, so its form must never change.
   */
  String key() {
    return Secrets.hash(Json.write(List.of(correlationId, candidateIds.orElse(List.of()))));
  }

  String hash() {
    return Secrets.hash(reason.orElse(""));
  }
}
