package dev.talentwire.bench;

import dev.talentwire.runtime.Resources;
import dev.talentwire.stack.Instance;
import dev.talentwire.stack.Loopback;
import dev.talentwire.stack.StackFailure;
import dev.talentwire.stack.Wiring;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/**
 * track-event beside a minimal Node function. Both await each publish, to a topic that nothing
 * reads.
 */
record Tracking(Lab lab, Path folder) {
  static final String UNHEARD = "{\"job\":{\"topic\":\"unheard\",\"entityField\":\"jobId\"}}";

  private static final int SECONDS = 5;
  private static final int WARM_UP_SECONDS = 20;

  static String event(int number) {
    return "{\"uuid\":\"req-"
        + number
        + "\",\"group\":\"career\",\"action\":\"view_job\",\"jobId\":\"j-19\",\"date\":1700000000000,\"ip\":\"192.0.2.4\",\"source\":\"web\"}";
  }

  /** Node is fastest with batches of 100 or 1 ms on many connections, and with none on one. */
  List<Figure> run(int repeats) throws IOException {
    Files.writeString(
        Files.createDirectories(folder).resolve("tracker.cjs"),
        Resources.text(Tracking.class, "tracker.cjs"));
    if (launch(
                Map.of(),
                "npm",
                "install",
                "--prefix",
                ".",
                "--no-audit",
                "@google-cloud/functions-framework@4",
                "@google-cloud/pubsub@5")
            .onExit()
            .join()
            .exitValue()
        != 0) {
      throw new StackFailure("npm could not install the baseline. Its log is in " + folder);
    }
    var figures = new ArrayList<Figure>();
    try (Instance ours = launchOurs()) {
      Rounds many = compare(ours, 64, 100, repeats);
      figures.add(figure("track-event, 64 connections", "/s", 4, many.warm(), Load::perSecond));
      figures.add(
          figure("The same, in an instance's first 20 s", "/s", 0, many.first(), Load::perSecond));
      figures.add(
          figure(
              "track-event, 64 connections, p99",
              "ms",
              1,
              many.warm(),
              load -> Figure.percentile(load.millis(), 0.99)));
      figures.add(many.memory());
      Rounds one = compare(ours, 1, 1, repeats);
      figures.add(
          figure(
              "track-event, 1 connection, p50",
              "ms",
              2,
              one.warm(),
              load -> Figure.percentile(load.millis(), 0.5)));
    }
    figures.add(
        Figure.interleaved(
            "Start to first answer: track-event, beside Node",
            "s",
            1 / 1.2,
            3 * repeats,
            this::ourStart,
            this::nodesStart));
    return figures;
  }

  /** Our loads and Node's, each beginning with the round in which it warmed up. */
  private record Rounds(List<List<Load>> sides, Figure memory) {
    List<List<Load>> first() {
      return sides.stream().map(side -> side.subList(0, 1)).toList();
    }

    List<List<Load>> warm() {
      return sides.stream().map(side -> side.subList(1, side.size())).toList();
    }
  }

  private Rounds compare(Instance ours, int connections, int batch, int repeats) {
    int port = Loopback.freePort();
    Process node = launchNode(port, batch);
    try {
      List<URI> sides = List.of(ours.url(), Loopback.url(port));
      sides.forEach(this::trackFirst);
      List<List<Load>> loads = List.of(new ArrayList<>(), new ArrayList<>());
      for (int round = 0; round <= repeats; round++) {
        for (int side = 0; side < 2; side++) {
          URI url = sides.get(side).resolve("/track/job");
          BooleanSupplier goOn = Load.forSeconds(round == 0 ? WARM_UP_SECONDS : SECONDS);
          loads
              .get(side)
              .add(Load.of(url, lab.board.credential(), connections, 201, goOn, Tracking::event));
        }
      }
      return new Rounds(
          loads,
          new Figure(
              "Peak memory of track-event in those rounds",
              "MB",
              List.of(Lab.peakMegabytes(ours.handle())),
              List.of(Lab.peakMegabytes(node.toHandle())),
              0));
    } finally {
      node.destroyForcibly().onExit().join();
    }
  }

  private double ourStart() {
    long start = System.nanoTime();
    try (Instance ours = launchOurs()) {
      trackFirst(ours.url());
      return (System.nanoTime() - start) / 1e9;
    }
  }

  private double nodesStart() {
    long start = System.nanoTime();
    int port = Loopback.freePort();
    Process node = launchNode(port, 1);
    try {
      trackFirst(Loopback.url(port));
      return (System.nanoTime() - start) / 1e9;
    } finally {
      node.destroyForcibly().onExit().join();
    }
  }

  private void trackFirst(URI url) {
    Lab.awaitListener(url);
    Load.of(
        url.resolve("/track/job"), lab.board.credential(), 1, 201, Load.times(1), Tracking::event);
  }

  private Instance launchOurs() {
    return lab.stack.function("track-event").another(Map.of("EVENT_TYPES", UNHEARD));
  }

  private Process launchNode(int port, int batch) {
    return launch(
        Map.of(
            "PORT",
            Integer.toString(port),
            "BATCH",
            Integer.toString(batch),
            "PROJECT",
            Wiring.PROJECT,
            "NODE_ENV",
            "production",
            "PUBSUB_EMULATOR_HOST",
            lab.stack.pubsubHost(),
            "METADATA_SERVER_DETECTION",
            "none"),
        "node",
        "tracker.cjs");
  }

  private Process launch(Map<String, String> variables, String... command) {
    var builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve(command[0] + ".log").toFile());
    builder.environment().putAll(variables);
    try {
      return builder.start();
    } catch (IOException e) {
      throw new StackFailure("The baseline needs " + command[0] + " on the PATH.", e);
    }
  }

  private static Figure figure(
      String work,
      String unit,
      double target,
      List<List<Load>> sides,
      Function<Load, Double> measure) {
    return new Figure(
        work,
        unit,
        sides.get(0).stream().map(measure).toList(),
        sides.get(1).stream().map(measure).toList(),
        target);
  }
}
