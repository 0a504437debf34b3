package dev.talentwire.searchresumes;

import dev.talentwire.query.Field;
import dev.talentwire.query.Query;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;

/** Texts and queries over so few words that most queries find some text. */
final class RandomTexts {
  private static final List<String> WORDS =
      List.of(
          ("java javascript c c++ .net r&d manager managers management company companies k8s"
                  + " kubernetes front-end frontend front end it IT café ελληνικά 日本 o'neill")
              .split(" "));

  /** None is a word too, since PostgreSQL ranks by either of "java" and "java*". */
  private static final List<String> PREFIXES =
      List.of("ja*", "manag*", "comp*", "fr*", "ελ*", "front-en*");

  private static final List<Field> FIELDS = List.of(Field.TITLE, Field.SKILL, Field.COMPANY);

  private final Random random;

  RandomTexts(Random random) {
    this.random = random;
  }

  String words(int most) {
    return random
        .ints(1 + random.nextInt(most), 0, WORDS.size())
        .mapToObj(WORDS::get)
        .collect(Collectors.joining(" "));
  }

  /** One word past its 255 places, before others. */
  String repetitive() {
    return (words(1) + " pad ").repeat(250 + random.nextInt(300)) + words(30);
  }

  /** Words around the ends of one or two parts, so that some first occur in a later part. */
  String ofSeveralParts() {
    var text = new StringBuilder(words(8));
    for (int part = random.nextInt(2); part < 2; part++) {
      text.append(" z".repeat(16_300 - 1000 * part * random.nextInt(2))).append(' ');
      text.append(words(60)).append(' ').append(repetitive());
    }
    return text.toString();
  }

  Query query() {
    Query query = query(3);
    return query.anchored() ? query : Query.all(List.of(term(), query));
  }

  private Query query(int depth) {
    return switch (depth == 0 ? random.nextInt(2) : random.nextInt(7)) {
      case 0 -> term();
      case 1 -> new Query.Near(term(), term(), 1 + random.nextInt(10));
      case 2 -> new Query.Not(query(depth - 1));
      case 3 -> Query.all(List.of(query(depth - 1), query(depth - 1)));
      case 4 -> nearAnyOfThree();
      default -> Query.any(List.of(query(depth - 1), query(depth - 1)));
    };
  }

  private Query nearAnyOfThree() {
    Query.Term left = term();
    int distance = 1 + random.nextInt(4);
    return Query.any(
        List.of(term(), term(), term()).stream()
            .map(right -> new Query.Near(left, right, distance))
            .toList());
  }

  private Query.Term term() {
    Field field = random.nextInt(5) > 0 ? Field.ANY : FIELDS.get(random.nextInt(FIELDS.size()));
    var typed = new ArrayList<String>();
    do {
      typed.add(random.nextInt(6) == 0 ? PREFIXES.get(random.nextInt(PREFIXES.size())) : words(1));
    } while (random.nextInt(4) == 0);
    return new Query.Term(field, String.join(" ", typed), typed.size() > 1 || random.nextBoolean());
  }
}
