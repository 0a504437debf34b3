package dev.talentwire.alerts;

import dev.talentwire.pages.Templates;
import dev.talentwire.postgres.Database;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;

/** The candidates' cards that this worker has rendered, by number. For one thread at a time. */
final class CandidateCards {
  /** Some 6,000 usual cards. */
  private static final int MAX_BYTES = 12_000_000;

  private final Database database;
  private final Templates templates;
  private final String candidateUrl;
  private final Map<Integer, Card> cards = new HashMap<>();
  private long bytes;

  CandidateCards(Database database, Templates templates, String consoleUrl) {
    this.database = database;
    this.templates = templates;
    this.candidateUrl = consoleUrl + "/candidates/";
  }

  void forget(IntPredicate outdated) {
    if (cards.keySet().removeIf(outdated::test)) {
      bytes = cards.values().stream().mapToLong(Card::bytes).sum();
    }
  }

  /** The cards of these candidates, but for any who has just hidden or been erased. */
  Map<Integer, Card> of(Set<Integer> numbers) {
    if (bytes > MAX_BYTES) {
      forget(number -> !numbers.contains(number));
    }
    List<Integer> missing = numbers.stream().filter(number -> !cards.containsKey(number)).toList();
    if (!missing.isEmpty()) {
      read(missing)
          .forEach(read -> add(read.getKey(), Card.of(templates, "card", read.getValue())));
    }
    var wanted = new HashMap<Integer, Card>();
    numbers.forEach(number -> wanted.compute(number, (key, none) -> cards.get(key)));
    return wanted;
  }

  private List<Map.Entry<Integer, Map<String, Object>>> read(List<Integer> numbers) {
    return database.call(
        sql ->
            sql.statement(
                    "SELECT number, id, card FROM candidate_cards WHERE number = ANY (:numbers::int[])")
                .bind("numbers", numbers)
                .list(
                    row ->
                        Map.entry(
                            row.integer("number"),
                            Map.of(
                                "link", candidateUrl + row.text("id"), "card", row.json("card")))));
  }

  private void add(int number, Card card) {
    cards.put(number, card);
    bytes += card.bytes();
  }
}
