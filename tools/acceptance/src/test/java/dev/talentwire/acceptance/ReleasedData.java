package dev.talentwire.acceptance;

import com.google.gson.JsonObject;
import dev.talentwire.runtime.Json;
import dev.talentwire.runtime.Resources;
import dev.talentwire.stack.StackOptions;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** What a release wrote and answered, as if it had been stopped a few minutes ago. */
final class ReleasedData {
  static final List<String> DATABASES = List.of("talentwire", "pubsub", "firestore");

  /** Past every lease, and well within a sign-in link's life. */
  private static final Duration AGE = Duration.ofMinutes(3);

  private static final Pattern TIME =
      Pattern.compile("(\\d{4}-\\d\\d-\\d\\d)([ T])(\\d\\d:\\d\\d:\\d\\d)");

  private final String folder;
  private final String feedUrl;
  private final JsonObject names;
  private final Instant dumpedAt;
  private final Duration shift;

  /** A GET that the release answered so. The caller is the admin, a board or a recruiter. */
  record Recorded(String caller, String path, JsonObject answer) {}

  /** The release's one feed moves to the given address. */
  ReleasedData(String version, String feedUrl) {
    this.folder = "/released/" + version + "/";
    this.feedUrl = feedUrl;
    names = Json.parse(Resources.text(ReleasedData.class, folder + "names.json")).getAsJsonObject();
    dumpedAt = Instant.parse(names.get("dumpedAt").getAsString());
    shift = Duration.between(dumpedAt.plus(AGE), Instant.now().truncatedTo(ChronoUnit.SECONDS));
  }

  StackOptions restoredIn(StackOptions options) {
    DATABASES.forEach(database -> options.restore(database, dump(database)));
    return options;
  }

  String dump(String database) {
    return read(database + ".sql");
  }

  List<Recorded> answers() {
    return read("answers.jsonl").lines().map(line -> Json.read(line, Recorded.class)).toList();
  }

  /** The id of what make.py calls by this name. */
  String id(String name) {
    return names.getAsJsonObject("ids").get(name).getAsString();
  }

  String token(String recruiter) {
    return names.getAsJsonObject("tokens").get(recruiter).getAsString();
  }

  private String read(String file) {
    String text = Resources.text(ReleasedData.class, folder + file).replace(id("feed"), feedUrl);
    return TIME.matcher(text).replaceAll(this::shifted);
  }

  /** A time long before the dump was sent by a board, and did not come from the release's clock. */
  private String shifted(MatchResult written) {
    Instant time = Instant.parse(written.group(1) + "T" + written.group(3) + "Z");
    return time.isBefore(dumpedAt.minus(Duration.ofDays(1)))
        ? written.group()
        : LocalDateTime.ofInstant(time.plus(shift), ZoneOffset.UTC)
            .format(DateTimeFormatter.ISO_LOCAL_DATE_TIME)
            .replace("T", written.group(2));
  }
}
