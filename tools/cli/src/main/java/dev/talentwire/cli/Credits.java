package dev.talentwire.cli;

import static dev.talentwire.cli.TerminalText.text;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** An account's credits. */
@Command(name = "credits", description = "Grant and refund credits, and show a balance.")
final class Credits {
  @Command(name = "grant", description = "Give an account a pack of credits.")
  void grant(
      @Parameters(paramLabel = "ACCOUNT", description = "The account's id.") UUID account,
      @Parameters(paramLabel = "CREDITS", description = "How many.") int credits,
      @Option(
              names = "--correlation-id",
              paramLabel = "ID",
              description = "An id grants once, however often it is sent (a new one, printed).")
          Optional<String> givenId,
      @Option(
              names = "--expires-at",
              paramLabel = "TIME",
              description = "Such as 2040-01-01T00:00:00Z (never).")
          Optional<String> expiresAt,
      @Mixin Target target,
      @Mixin Output output) {
    Api admin = target.admin();
    String correlationId = givenId.orElseGet(() -> UUID.randomUUID().toString());
    if (givenId.isEmpty()) {
      output.notice("To repeat this grant safely, add: --correlation-id " + correlationId);
    }
    var grant =
        new HashMap<String, Object>(
            Map.of("accountId", account, "correlationId", correlationId, "credits", credits));
    expiresAt.ifPresent(given -> grant.put("expiresAt", given));
    JsonObject granted = Api.patiently(() -> admin.post("/credits/grants", grant), output).ok();
    granted.addProperty("correlationId", correlationId);
    output.say(
        "Pack %s was granted, which made the balance %s.",
        text(granted, "id"), text(granted, "balance"));
    output.data(granted);
  }

  @Command(name = "refund", description = "Reverse a debit, or its lines for some candidates.")
  void refund(
      @Parameters(paramLabel = "ACCOUNT", description = "The account's id.") UUID account,
      @Parameters(paramLabel = "DEBIT", description = "The debit's correlation id.") String debit,
      @Option(names = "--candidate", paramLabel = "ID", description = "Only this one (all).")
          @Nullable List<UUID> candidates,
      @Option(names = "--reason", paramLabel = "TEXT", description = "For the statement.")
          Optional<String> reason,
      @Mixin Target target,
      @Mixin Output output) {
    Api admin = target.admin();
    var refund =
        new HashMap<String, @Nullable Object>(Map.of("accountId", account, "correlationId", debit));
    refund.put("candidateIds", candidates);
    refund.put("reason", reason.orElse(null));
    JsonObject refunded = Api.patiently(() -> admin.post("/credits/refunds", refund), output).ok();
    output.say(
        "The refund of %s made the balance %s.",
        text(refunded, "credits"), text(refunded, "balance"));
    output.data(refunded);
  }

  @Command(name = "balance", description = "Show an account's balance, and its packs.")
  void balance(
      @Parameters(paramLabel = "ACCOUNT", description = "The account's id.") UUID account,
      @Mixin Target target,
      @Mixin Output output) {
    JsonObject balance = target.admin().get("/credits/balance?accountId=" + account).ok();
    output.say("The balance is %s.", text(balance, "balance"));
    for (JsonElement pack : balance.getAsJsonArray("packs")) {
      String expiry = text(pack, "expiresAt");
      output.say(
          "  Pack %s: %s of %s left%s",
          text(pack, "id"),
          text(pack, "remaining"),
          text(pack, "credits"),
          expiry.equals("-") ? "" : ", until " + expiry);
    }
    output.data(balance);
  }
}
