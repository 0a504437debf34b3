package dev.talentwire.ingestresume;

import com.google.gson.JsonPrimitive;
import dev.talentwire.postgres.Database;
import dev.talentwire.resumes.CvParser;
import dev.talentwire.resumes.Document;
import dev.talentwire.resumes.Resumes;
import dev.talentwire.resumes.SentFile;
import dev.talentwire.resumes.StoredFile;
import dev.talentwire.runtime.Fields;
import dev.talentwire.runtime.JobBoards;
import dev.talentwire.runtime.Json;
import dev.talentwire.runtime.Permits;
import dev.talentwire.runtime.Problem;
import dev.talentwire.runtime.Reply;
import dev.talentwire.runtime.Request;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Reads and stores résumés, singly, as CV files or as JSON Lines, within a small heap. */
final class ResumeIntake {
  static final int MAX_RESUME_BYTES = 1024 * 1024;
  private static final int MAX_BATCH_BYTES = 10 * 1024 * 1024;
  private static final Duration MAX_WAIT_FOR_PERMIT = Duration.ofSeconds(30);

  /**
   * A transaction holds up every other writer, so a batch goes in by parts. Smaller ones are
   * slower, since each commit merges the text index.
   */
  private static final int MAX_PART_LINES = 100;

  private static final int PART_BYTES = 256 * 1024;

  private static final String LATE_WARNING =
      "This copy was not stored: its meta.lastModified is before that of the stored one, which is newer and stands.";

  private static final String FILE_REMOVED_WARNING =
      "The CV file that was stored under this id is removed, since this copy has none.";

  private final Database database;
  private final CvParser parser;
  private final JobBoards boards;
  private final Clock clock;

  private final Permits singles =
      new Permits("The résumé intake", 2, MAX_RESUME_BYTES, MAX_WAIT_FOR_PERMIT);
  private final Permits files =
      new Permits("The résumé intake", 1, Upload.MAX_BYTES, MAX_WAIT_FOR_PERMIT);
  private final Permits batches =
      new Permits("The résumé intake", 1, MAX_BATCH_BYTES, MAX_WAIT_FOR_PERMIT);

  /**
   * Lets one résumé be analysed at a time. The longest takes a third of the heap, and an instance
   * has one core.
   */
  private final ReentrantLock analysing = new ReentrantLock(true);

  private record ParsedLine(int number, String externalId, Document document) {}

  ResumeIntake(Database database, CvParser parser, JobBoards boards, Clock clock) {
    this.boards = boards;
    this.parser = parser;
    this.database = database;
    this.clock = clock;
  }

  /** The reserved ids are other routes. */
  static String checked(String externalId) {
    Problem.require(
        !Set.of("health", "batch").contains(externalId),
        "externalId " + externalId + " is reserved.");
    return Request.externalId(externalId);
  }

  Reply one(String board, String externalId, Request request, boolean alert) {
    if (Upload.isSentBy(request)) {
      return files.withBytes(
          request,
          body -> upload(board, externalId, Upload.of(request.contentType(), body), alert));
    }
    return singles.withBody(
        request,
        body ->
            put(
                board,
                externalId,
                oneAtATime(() -> new Document(body, boards.get(board).country())),
                Optional.empty(),
                alert));
  }

  Reply batch(String board, Request request, boolean alert) {
    return batches.withBytes(
        request,
        body -> Reply.jsonList("results", results(board, JsonLines.of(body), alert), Map.of()));
  }

  /** Runs a read of one stored résumé, once the heap has room for the largest. */
  Reply withRoomForOne(Supplier<Reply> read) {
    return singles.withAnswer(MAX_RESUME_BYTES, read);
  }

  /** Gives back a file, once the heap has room for it. */
  Reply download(StoredFile file, String name) {
    return files.withAnswer(file.bytes(), () -> Reply.download(file.named(name, database)));
  }

  private Reply upload(String board, String externalId, Upload upload, boolean alert) {
    SentFile file =
        SentFile.read(board, externalId, upload.file(), upload.boardFields(), database, parser);
    return put(
        board,
        externalId,
        oneAtATime(() -> file.document(boards.get(board).country())),
        Optional.of(file),
        alert);
  }

  private Reply put(
      String board, String externalId, Document document, Optional<SentFile> file, boolean alert) {
    Resumes.PutResult stored =
        database
            .inTransaction(
                tx ->
                    Resumes.lockForWriting(tx)
                        .put(board, externalId, document, file, alert, clock.instant()))
            .orElseThrow(ResumeIntake::erased);
    return Reply.json(status(stored), answer(stored, document));
  }

  private List<String> results(String board, List<JsonLines.Line> lines, boolean alert) {
    var results = new TreeMap<Integer, Map<String, Object>>();
    var part = new ArrayList<ParsedLine>();
    CompletableFuture<Map<Integer, Map<String, Object>>> storing =
        CompletableFuture.completedFuture(Map.of());
    int partBytes = 0;
    for (var rest = lines.iterator(); rest.hasNext(); ) {
      JsonLines.Line line = rest.next();
      try {
        part.add(oneAtATime(() -> read(board, line.number(), line.text())));
        partBytes += line.bytes().remaining();
      } catch (Problem problem) {
        results.put(line.number(), refusal(line.number(), problem));
      }
      if (!part.isEmpty()
          && (part.size() == MAX_PART_LINES || partBytes > PART_BYTES || !rest.hasNext())) {
        // The next part is analysed while the database stores this one.
        List<ParsedLine> full = List.copyOf(part);
        results.putAll(awaited(storing));
        storing =
            CompletableFuture.supplyAsync(
                () ->
                    database.inTransaction(
                        tx -> store(Resumes.lockForWriting(tx), board, full, alert)),
                task -> new Thread(task, "store").start());
        part.clear();
        partBytes = 0;
      }
    }
    results.putAll(awaited(storing));
    return results.values().stream().map(Json::write).toList();
  }

  private <T> T oneAtATime(Supplier<T> analysis) {
    analysing.lock();
    try {
      return analysis.get();
    } finally {
      analysing.unlock();
    }
  }

  private static <T> T awaited(CompletableFuture<T> work) {
    try {
      return work.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  private ParsedLine read(String board, int number, String text) {
    Fields line =
        Fields.parse(Document.storable(text), Document.MAX_VALUES + 2).only("externalId", "resume");
    // Boards whose ids are numbers send them as numbers.
    line.optional("externalId")
        .filter(
            id ->
                id instanceof JsonPrimitive value
                    && value.isNumber()
                    && value.getAsString().matches("\\d+"))
        .ifPresent(id -> line.json().addProperty("externalId", id.getAsString()));
    String externalId = checked(line.text("externalId", Request.MAX_EXTERNAL_ID_LENGTH));

    return new ParsedLine(
        number,
        externalId,
        new Document(
            Json.write(line.need("resume", line::optionalObject).json()),
            boards.get(board).country()));
  }

  private Map<Integer, Map<String, Object>> store(
      Resumes resumes, String board, List<ParsedLine> part, boolean alert) {
    var results = new HashMap<Integer, Map<String, Object>>();
    for (ParsedLine line : part) {
      Optional<Resumes.PutResult> stored =
          resumes.put(board, line.externalId(), line.document(), alert, clock.instant());
      var result = new LinkedHashMap<String, Object>(Map.of("externalId", line.externalId()));
      result.putAll(
          stored.isPresent()
              ? outcome(line.number(), status(stored.get()))
              : refusal(line.number(), erased()));
      stored.ifPresent(one -> result.putAll(answer(one, line.document())));
      results.put(line.number(), result);
    }
    return results;
  }

  private static Map<String, Object> answer(Resumes.PutResult stored, Document document) {
    List<String> warnings =
        switch (stored.outcome()) {
          case LATE -> List.of(LATE_WARNING);
          case REPLACED_WITHOUT_FILE ->
              Stream.concat(Stream.of(FILE_REMOVED_WARNING), document.warnings().stream()).toList();
          case CREATED, REPLACED -> document.warnings();
        };
    return new TreeMap<>(
        Map.of(
            "candidateId",
            stored.candidateId(),
            "stored",
            stored.outcome() != Resumes.Outcome.LATE,
            "warnings",
            warnings));
  }

  private static Map<String, Object> outcome(int line, int status) {
    return new TreeMap<>(Map.of("line", line, "status", status));
  }

  private static Map<String, Object> refusal(int line, Problem problem) {
    Map<String, Object> result = outcome(line, problem.status());
    result.put("detail", problem.detail().replace(" line 1 column ", " column "));
    return result;
  }

  private static int status(Resumes.PutResult stored) {
    return stored.outcome() == Resumes.Outcome.CREATED ? 201 : 200;
  }

  private static Problem erased() {
    return new Problem(
        410,
        "This résumé was erased. Send it again only with a meta.consentedAt later than the erasure.");
  }
}
