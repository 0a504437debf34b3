package dev.talentwire.cli;

import static dev.talentwire.cli.TerminalText.text;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Checks the books of every account. */
@Command(name = "audit", description = "Recompute balances and unlocks, and name any difference.")
final class Audit implements Callable<Integer> {
  @Option(names = "--account", paramLabel = "ID", description = "Only this account.")
  Optional<UUID> account = Optional.empty();

  @Mixin Target target = new Target();
  @Mixin Output output = new Output();

  @Override
  public Integer call() {
    Api admin = target.admin();
    var differences = new JsonArray();
    long accounts = 0;
    JsonElement cursor = new JsonPrimitive("");
    while (!cursor.isJsonNull()) {
      String path =
          "/credits/audit?accountId="
              + account.map(UUID::toString).orElse("")
              + "&cursor="
              + cursor.getAsString();
      JsonObject page = Api.patiently(() -> admin.get(path), output).ok();
      accounts += page.get("accounts").getAsLong();
      differences.addAll(page.getAsJsonArray("differences"));
      cursor = page.get("nextCursor");
    }
    differences.forEach(
        found -> output.say("Account %s: %s", text(found, "accountId"), text(found, "detail")));
    output.say("Accounts audited: %d. Differences: %d.", accounts, differences.size());
    output.data(Map.of("accounts", accounts, "differences", differences));
    return (differences.isEmpty() ? Exit.DONE : Exit.FAILED).code;
  }
}
