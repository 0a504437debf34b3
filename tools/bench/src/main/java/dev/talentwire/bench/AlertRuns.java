package dev.talentwire.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * Whole runs, beside {@link UsualAlerts} and beside {@link OnlyMailing}. Widening is off, since
 * neither has any, but for the figure that is about it.
 */
record AlertRuns(Lab lab, int searches, int repeats) {
  private record Round(Alerting.Run ours, Alerting.Run usual, Alerting.Run onlyMailing) {}

  List<Figure> onLoopback() {
    List<Round> rounds = rounds();
    return List.of(
        new Figure(
            Benchmark.words("PostgreSQL's CPU time for %,d alerts", searches),
            "s",
            each(rounds, round -> round.ours().databaseSeconds()),
            each(rounds, round -> round.usual().databaseSeconds()),
            10),
        besideUsual("The whole run, on new JVMs", rounds, 3),
        besideOnlyMailing(rounds),
        widening());
  }

  /** For a lab whose database and mail server are at a distance. */
  List<Figure> atADistance() {
    List<Round> rounds = rounds();
    return List.of(
        besideUsual("The whole run, 1 ms from the database and 20 ms from the relay", rounds, 8),
        besideOnlyMailing(rounds));
  }

  private List<Round> rounds() {
    var alerting = new Alerting(lab);
    var rounds = new ArrayList<Round>();
    try (var usual = new UsualAlerts(lab)) {
      for (int i = 0; i < repeats; i++) {
        var round =
            new Round(
                alerting.prepare(searches, 1).run(), usual.run(searches), OnlyMailing.repeat(lab));
        for (Alerting.Run other : List.of(round.usual(), round.onlyMailing())) {
          Figure.requireSame("the candidates found", round.ours().listed(), other.listed());
          Figure.requireSame("who was mailed", round.ours().recipients(), other.recipients());
        }
        rounds.add(round);
      }
    }
    return rounds;
  }

  /** Two searches in three find somebody, and the third only once it is widened. */
  private Figure widening() {
    var alerting = new Alerting(lab);
    return Figure.interleaved(
        "Widening on, with a third of the searches empty, beside off",
        "s",
        1 / 1.5,
        repeats,
        () -> {
          alerting.prepare(searches, 1, Corpus::everyThirdEmpty);
          lab.execute("UPDATE searches SET widen = true");
          lab.execute("VACUUM searches");
          return alerting.run().seconds();
        },
        () -> alerting.prepare(searches, 1, Corpus::everyThirdEmpty).run().seconds());
  }

  private static Figure besideUsual(String work, List<Round> rounds, double target) {
    return new Figure(
        work,
        "s",
        each(rounds, round -> round.ours().seconds()),
        each(rounds, round -> round.usual().seconds()),
        target);
  }

  private static Figure besideOnlyMailing(List<Round> rounds) {
    return new Figure(
        "The same, beside only rendering and sending its mails",
        "s",
        each(rounds, round -> round.ours().seconds()),
        each(rounds, round -> round.onlyMailing().seconds()),
        1 / 1.5);
  }

  private static List<Double> each(List<Round> rounds, ToDoubleFunction<Round> measure) {
    return rounds.stream().map(measure::applyAsDouble).toList();
  }
}
