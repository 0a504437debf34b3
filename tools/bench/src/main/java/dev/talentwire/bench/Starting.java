package dev.talentwire.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.talentwire.runtime.Secrets;
import dev.talentwire.stack.Http;
import dev.talentwire.stack.Instance;
import dev.talentwire.work.WorkKind;
import dev.talentwire.work.WorkPage;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleSupplier;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/**
 * The seconds from a process's start to its first real answer, beside a function that does nothing.
 */
record Starting(Lab lab) {
  List<Figure> run(int repeats) {
    var alerting = new Alerting(lab);
    alerting.prepare(10 * repeats, 1);
    lab.execute("SELECT open_run('2026-01-08', 'morning')");
    var debiting = new Debiting(lab);
    String token = debiting.buyer().recruiter().credential();
    IntFunction<String> debits = debiting.debits(repeats, 5);
    var debited = new AtomicInteger();
    List<Figure> figures =
        List.of(
            start(
                "track-event",
                1 / 3.0,
                repeats,
                () ->
                    timed(
                        "track-event",
                        lab.board.credential(),
                        "/track/job",
                        Tracking.event(0),
                        201)),
            start(
                "debit-credits",
                0.5,
                repeats,
                () ->
                    timed(
                        "debit-credits",
                        token,
                        "/credits/debit",
                        debits.apply(debited.getAndIncrement()),
                        200)),
            start("send-alert", 0.5, repeats, this::firstMail));
    lab.execute("TRUNCATE runs, work CASCADE");
    return figures;
  }

  private Figure start(String function, double target, int repeats, DoubleSupplier ours) {
    return Figure.interleaved(
        "Start to first answer: " + function,
        "s",
        target,
        repeats,
        ours,
        () ->
            timed(
                () ->
                    lab.stack
                        .function(function)
                        .another(Map.of(), Lab.jarOf(Nothing.class), Nothing.class.getName()),
                "none",
                "/",
                "",
                204));
  }

  /** A search of one word always finds somebody. */
  private double firstMail() {
    UUID search =
        lab.database.call(
            sql ->
                sql.statement(
                        "SELECT subject FROM work JOIN searches s ON s.id = subject WHERE outcome IS NULL AND query NOT LIKE '% %' LIMIT 1")
                    .one(row -> row.uuid("subject")));
    String data =
        Base64.getEncoder()
            .encodeToString(
                new WorkPage(WorkKind.ALERT, List.of(search)).message().data().getBytes(UTF_8));
    lab.mail.recipients().clear();
    double seconds =
        timed(
            "send-alert",
            "none",
            "/?token=bench",
            Map.of("message", Map.of("data", data, "publishTime", Instant.now())),
            204);
    Figure.requireSame("the mails sent", lab.mail.recipients().size(), 1);
    return seconds;
  }

  private double timed(String function, String credential, String target, Object body, int status) {
    return timed(
        () ->
            lab.stack
                .function(function)
                .another(
                    Map.of(
                        "EVENT_TYPES", Tracking.UNHEARD, "PUSH_TOKEN_HASH", Secrets.hash("bench"))),
        credential,
        target,
        body,
        status);
  }

  private static double timed(
      Supplier<Instance> launch, String credential, String target, Object body, int status) {
    long start = System.nanoTime();
    try (Instance instance = launch.get()) {
      Figure.requireSame(
          "the status",
          Lab.first(new Http(instance.url(), credential), "POST", target, body).status(),
          status);
      return (System.nanoTime() - start) / 1e9;
    }
  }
}
