package dev.talentwire.bench;

import dev.talentwire.runtime.Json;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.IntFunction;

/** The costliest debits, and the statements that they make. */
record LargestCredits(Lab lab) {
  private static final int MAX_BYTES = 128 * 1024;

  /** So many debits of 500 actions nearly fill a statement's file. */
  private static final int DEBITS = 320;

  void run() {
    var debiting = new Debiting(lab);
    var buyers = new Crowd(lab, "debit-credits", debiting.buyer().recruiter().credential());
    IntFunction<String> debits = debiting.debits(buyers.size(), 500);
    // A character beyond Latin-1 doubles the room of a body, and of its row in the file.
    IntFunction<String> largest =
        n -> {
          String debit = debits.apply(n % buyers.size()).replace("\"d-", "\"工" + n + "-");
          return debit + " ".repeat(MAX_BYTES - 2 - debit.length());
        };
    buyers.post("/credits/pre-check", 200, 1, largest);
    buyers.post("/credits/check", 200, 1, largest);
    buyers.post("/credits/debit", 200, DEBITS / buyers.size(), largest);
    buyers.post("/credits/debit", 413, 3, n -> "{\"actions\":[" + "{},".repeat(43_000) + "{}]}");
    buyers.post("/credits/contact", 404, 3, LargestCredits::letterToNobody);
    for (String report : List.of("statement", "statement?format=csv", "usage", "balance")) {
      buyers.get("/credits/" + report, 1);
    }
  }

  private static String letterToNobody(int number) {
    return Json.write(
        Map.of(
            "correlationId", "letter-" + number,
            "candidateId", UUID.randomUUID(),
            "subject", "工".repeat(200),
            "message", "工".repeat(10_000)));
  }
}
