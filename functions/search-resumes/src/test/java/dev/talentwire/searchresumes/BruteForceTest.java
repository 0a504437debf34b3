package dev.talentwire.searchresumes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.query.Field;
import dev.talentwire.query.Query;
import dev.talentwire.runtime.Json;
import dev.talentwire.testing.Board;
import dev.talentwire.testing.Client;
import dev.talentwire.testing.Employer;
import dev.talentwire.testing.TestDatabase;
import dev.talentwire.testing.Wired;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Holds PostgreSQL's matches against a plain evaluation of the tree that uses no analyser. */
class BruteForceTest {
  private static final List<String> WORDS =
      List.of(
          "java",
          "javascript",
          "c",
          "c++",
          "c#",
          ".net",
          "net",
          "r&d",
          "site",
          "manager",
          "managers",
          "cook",
          "sql",
          "rail",
          "k8s",
          "kubernetes",
          "x1");

  @RegisterExtension final TestDatabase database = new TestDatabase();

  private final Random random = new Random(3);

  private record Text(Field field, List<String> words) {
    String written() {
      return String.join(" ", words);
    }
  }

  @Test
  void postgresMatchesWhatTheTreeMeans() {
    var resumes = new HashMap<String, List<Text>>();
    var people = new HashMap<String, Person>();
    for (int i = 0; i < 80; i++) {
      Person person = Person.of(random);
      List<Text> texts =
          List.of(
              text(Field.TITLE, 3),
              text(Field.ANY, 16),
              text(Field.SKILL, 2),
              text(Field.SKILL, 2),
              text(Field.COMPANY, 2));
      var resume =
          Map.of(
              "basics",
              Map.of(
                  "name",
                  "Bo Zed",
                  "label",
                  texts.get(0).written(),
                  "summary",
                  texts.get(1).written(),
                  "location",
                  person.location()),
              "meta",
              person.meta(),
              "languages",
              person.languages(),
              "skills",
              List.of(Map.of("keywords", List.of(texts.get(2).written(), texts.get(3).written()))),
              "work",
              Stream.concat(
                      Stream.of(Map.of("name", texts.get(4).written())), person.jobs().stream())
                  .toList());
      String id = new Board(database).put("r" + i, Json.write(resume));
      resumes.put(id, texts);
      people.put(id, person);
    }
    var recruiter =
        new Client(
            new SearchResumesFunction(Wired.settings(), database.connectAs("search-resumes")),
            Employer.open(database, "acme.example").token());
    int selective = 0;
    for (int round = 0; round < 600; round++) {
      Query query = Query.all(List.of(term(), query(3)));
      Map<String, Object> filters = Person.filters(random);
      List<String> expected =
          resumes.keySet().stream()
              .filter(
                  id ->
                      filters.entrySet().stream()
                          .allMatch(
                              filter -> people.get(id).passes(filter.getKey(), filter.getValue())))
              .filter(id -> holds(query, resumes.get(id)))
              .toList();

      Client.Answer answer =
          recruiter.post(
              "/candidates/search",
              Map.of("query", query.text(), "limit", 100, "filters", filters));

      assertThat(answer.each("hits", "id"))
          .as(query.text() + filters)
          .containsExactlyInAnyOrderElementsOf(expected);
      selective += !expected.isEmpty() && expected.size() < resumes.size() ? 1 : 0;
    }
    assertThat(selective).isGreaterThan(150);
  }

  private Text text(Field field, int most) {
    return new Text(
        field,
        random.ints(1 + random.nextInt(most), 0, WORDS.size()).mapToObj(WORDS::get).toList());
  }

  private Query query(int depth) {
    return switch (depth == 0 ? 0 : random.nextInt(6)) {
      case 0 -> term();
      case 1 -> new Query.Near(term(), term(), 1 + random.nextInt(10));
      case 2 -> new Query.Not(query(depth - 1));
      case 3 -> Query.all(List.of(query(depth - 1), query(depth - 1)));
      default -> Query.any(List.of(query(depth - 1), query(depth - 1)));
    };
  }

  private Query.Term term() {
    Field field =
        random.nextInt(3) > 0
            ? Field.ANY
            : List.of(Field.TITLE, Field.SKILL, Field.COMPANY).get(random.nextInt(3));
    Text text = text(field, random.nextInt(3) == 0 ? 2 : 1);
    String typed =
        random.nextInt(5) == 0
            ? text.written().replaceFirst("\\b([a-z]{2})[a-z]+$", "$1*").replace(".ne*", ".net")
            : text.written();
    return new Query.Term(field, typed, text.words().size() > 1 || random.nextBoolean());
  }

  private static boolean holds(Query query, List<Text> resume) {
    if (query instanceof Query.And and) {
      return and.clauses().stream().allMatch(clause -> holds(clause, resume));
    }
    if (query instanceof Query.Or or) {
      return or.clauses().stream().anyMatch(clause -> holds(clause, resume));
    }
    if (query instanceof Query.Not not) {
      return !holds(not.excluded(), resume);
    }
    if (query instanceof Query.Near near) {
      return resume.stream()
          .anyMatch(
              text ->
                  follows(near.left(), near.right(), near.distance(), text)
                      || follows(near.right(), near.left(), near.distance(), text));
    }
    return resume.stream().anyMatch(text -> starts((Query.Term) query, text).findAny().isPresent());
  }

  private static boolean follows(Query.Term first, Query.Term second, int distance, Text text) {
    int length = first.typed().split(" ").length;
    return starts(first, text)
        .anyMatch(
            one ->
                starts(second, text)
                    .anyMatch(other -> other >= one + length && other < one + length + distance));
  }

  private static IntStream starts(Query.Term term, Text text) {
    String[] typed = term.typed().split(" ");
    return IntStream.rangeClosed(0, text.words().size() - typed.length)
        .filter(at -> term.field() == Field.ANY || term.field() == text.field())
        .filter(
            at ->
                IntStream.range(0, typed.length)
                    .allMatch(i -> same(typed[i], text.words().get(at + i), term.quoted())));
  }

  private static boolean same(String typed, String word, boolean quoted) {
    if (typed.endsWith("*")) {
      return word.startsWith(typed.replace("*", ""));
    }
    return word.equals(typed)
        || (!quoted
            && (Set.of("k8s", "kubernetes").containsAll(List.of(typed, word))
                || word.equals(typed + "s")
                || typed.equals(word + "s")));
  }
}
