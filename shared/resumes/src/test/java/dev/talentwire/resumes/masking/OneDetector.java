package dev.talentwire.resumes.masking;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** Runs one detector alone, for a made-up candidate of whom a test gives a few clues. */
final class OneDetector {
  private final BiFunction<Clues, Vocabulary, Detector> detector;
  private final Map<String, List<String>> clues = new HashMap<>();

  OneDetector(BiFunction<Clues, Vocabulary, Detector> detector) {
    this.detector = detector;
  }

  /** Takes the name of a component of {@link Clues}. */
  OneDetector knowing(String clue, String... values) {
    clues.put(clue, List.of(values));
    return this;
  }

  /** Checks a text in which what must be masked stands between ⟦ and ⟧, and all else must stay. */
  void check(TextKind kind, String marked) {
    String written = marked.replace("⟦", "").replace("⟧", "");
    var known =
        new Clues(
            clue("names"),
            clue("referees"),
            clue("usernames"),
            clue("contacts"),
            clue("projectLinks"),
            clue("addresses"),
            clue("country").stream().findFirst(),
            clue("secretEmployers"),
            clue("organisations"),
            clue("trades"),
            List.of(written));
    var text = new Text(written, kind);
    detector.apply(known, new Vocabulary(known)).hideIn(text);

    assertThat(text.masked()).as(written).isEqualTo(marked.replaceAll("⟦.*?⟧", Masking.MASK));
  }

  void check(String marked) {
    check(TextKind.PROSE, marked);
  }

  private List<String> clue(String name) {
    return clues.getOrDefault(name, List.of());
  }
}
