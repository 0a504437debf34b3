package dev.talentwire.cli.importer;

import com.google.gson.JsonObject;
import dev.talentwire.cli.Api;
import dev.talentwire.cli.Output;
import dev.talentwire.runtime.Forms;
import dev.talentwire.runtime.Json;
import dev.talentwire.runtime.Problem;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** What the steps of one import share. */
record LegacyMove(
    Api admin,
    Output output,
    LegacyReport report,
    boolean dryRun,
    Set<String> chosen,
    LegacyExpiry expiry) {
  /** In a dry run, stands for what the real one would create. */
  static final String NOT_YET = new UUID(0, 0).toString();

  static final int MAX_LENGTH = 200;

  boolean takes(String accountId) {
    return chosen.isEmpty() || chosen.contains(accountId);
  }

  /** Every route of the import is safe to repeat. */
  Api.Answer post(String path, Object body) {
    return Api.patiently(() -> admin.post(path, body), output);
  }

  JsonObject get(String path) {
    return Api.patiently(() -> admin.get(path), output).ok();
  }

  /** Does a row's work, and reports the row as failed if that throws a {@link Problem}. */
  void attempt(Sheet.Row row, Runnable work) {
    try {
      work.run();
    } catch (Problem wrong) {
      report.add(row, LegacyReport.Outcome.FAILED, wrong.detail());
    }
  }

  /** A spreadsheet saves the id 0042 as 42 or 42.0, and it must still be the same account. */
  static String key(String id) {
    return id.replaceFirst("^(?>0*(?=\\d))(\\d++)([.,]0++)?$", "$1");
  }

  static String key(Sheet.Row row, String column) {
    return key(row.get(column));
  }

  /** Each row's outcome, or the words of its refusal. One row that is refused holds up no other. */
  List<String> outcomes(
      String path, Map<String, String> shared, String list, List<Map<String, Object>> rows) {
    var body = new HashMap<String, Object>(shared);
    body.putAll(Map.of(list, rows, "dryRun", dryRun));
    Api.Answer answer = post(path, body);
    if (answer.status() != 400) {
      return List.of(Json.read(answer.ok().get("outcomes").toString(), String[].class));
    }
    return rows.size() == 1
        ? List.of(answer.detail())
        : rows.stream()
            .flatMap(row -> outcomes(path, shared, list, List.of(row)).stream())
            .toList();
  }

  static String id(Sheet.Row row, String column) {
    String id = row.need(column, MAX_LENGTH);
    Problem.require(
        !id.matches("\\d[.,]\\d+E\\+\\d+"),
        column + " " + id + " has lost digits in a spreadsheet. Save that column as text.");
    return column.equals("resume_id") ? id : key(id);
  }

  static String email(Sheet.Row row) {
    String written = row.need("email", MAX_LENGTH);
    return Forms.email(
            written.replaceFirst("(?i)^mailto:", "").replaceFirst("^[^@<]*<(.*)>$", "$1"))
        .orElseThrow(() -> new Problem(400, "email “" + written + "” is not one address."));
  }
}
