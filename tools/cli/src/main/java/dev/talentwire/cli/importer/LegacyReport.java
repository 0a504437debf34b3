package dev.talentwire.cli.importer;

import dev.talentwire.cli.Exit;
import dev.talentwire.cli.Output;
import dev.talentwire.runtime.Cells;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/**
 * Writes what became of each row to a CSV file, as it goes, and tells the operator of all that is
 * not plain.
 */
final class LegacyReport implements AutoCloseable {
  private static final int MAX_SHOWN = 200;

  private final CSVPrinter csv;
  private final Output output;
  private final Map<String, Map<Outcome, Long>> counts = new LinkedHashMap<>();
  private long shown;

  /** What became of a row. */
  enum Outcome {
    IMPORTED("imported"),
    CHANGED("imported with changes"),
    ALERT_OFF("imported with its alert off"),
    KNOWN("there already"),
    LEFT("left as it was"),
    FAILED("failed");

    private final String words;

    Outcome(String words) {
      this.words = words;
    }
  }

  LegacyReport(Path file, Output output) throws IOException {
    this.output = output;
    csv = new CSVPrinter(Files.newBufferedWriter(file), CSVFormat.RFC4180);
    // Without the byte-order mark, Excel garbles accents.
    csv.getOut().append('\uFEFF');
    csv.printRecord("file", "line", "id", "email", "outcome", "detail");
  }

  void add(Sheet.Row row, Outcome outcome, String detail) {
    counts
        .computeIfAbsent(row.sheet().name(), file -> new EnumMap<>(Outcome.class))
        .merge(outcome, 1L, Long::sum);
    if (!detail.isEmpty() && shown++ < MAX_SHOWN) {
      output.say("%s, line %d: %s: %s", row.sheet().name(), row.line(), outcome.words, detail);
    }
    try {
      csv.printRecord(
          row.sheet().name(),
          row.line(),
          Cells.text(row.get("id").isEmpty() ? row.get("account_id") : row.get("id")),
          Cells.text(row.get("email")),
          outcome.words,
          Cells.text(detail));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Prints the counts, and tells whether any row failed. */
  Exit end(long mails) {
    if (shown > MAX_SHOWN) {
      output.say("The report has %d more such rows.", shown - MAX_SHOWN);
    }
    counts.forEach(
        (file, outcomes) ->
            output.say(
                "%s: %s.",
                file,
                outcomes.entrySet().stream()
                    .map(count -> count.getValue() + " " + count.getKey().words)
                    .collect(Collectors.joining(", "))));
    output.data(Map.of("rows", counts, "mails", mails));
    return counts.values().stream().anyMatch(outcomes -> outcomes.containsKey(Outcome.FAILED))
        ? Exit.IN_PART
        : Exit.DONE;
  }

  @Override
  public void close() throws IOException {
    csv.close();
  }
}
