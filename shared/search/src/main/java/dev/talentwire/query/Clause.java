package dev.talentwire.query;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A query in the shape that PostgreSQL runs. Its cost is known before any of it is written out. */
sealed interface Clause {
  /** A {@code tsquery} that matches nothing, because no word starts with a colon. */
  String NOTHING = "':'";

  /** About how many words PostgreSQL looks up in each text. */
  long cost();

  /** Whether it asks where words stand, and not only whether they are there. */
  boolean needsPositions();

  /**
   * A {@code tsquery} for the index, which lets every match through. It takes NEAR for AND, and
   * without {@code phrases} a phrase too. {@code wanted} is false under an exclusion.
   */
  String indexQuery(boolean wanted, boolean phrases);

  /**
   * A {@code tsquery} that matches exactly the right texts, for a whole text or for one part of a
   * long one.
   */
  String exact(boolean forPart);

  /**
   * For a long text: a {@code tsquery} over the numbers of the pieces that it adds to the list,
   * each of which holds if it holds in any one part.
   */
  default String overParts(List<String> pieces) {
    pieces.add(exact(true));
    return Integer.toString(pieces.size());
  }

  static Clause of(Query query, Function<Query.Term, List<List<Spellings.Slot>>> spellings) {
    if (query instanceof Query.Term term) {
      return Runs.of(List.of(term), spellings);
    }
    if (query instanceof Query.And and) {
      return new All(and.clauses().stream().map(clause -> of(clause, spellings)).toList());
    }
    if (query instanceof Query.Not not) {
      return new Without(of(not.excluded(), spellings));
    }
    return Any.of(query instanceof Query.Or or ? or.clauses() : List.of(query), spellings);
  }

  static String either(Stream<String> choices) {
    return choices.distinct().collect(Collectors.joining(" | ", "(", ")"));
  }

  static String every(Stream<String> clauses) {
    return clauses.collect(Collectors.joining(" & ", "(", ")"));
  }

  /** Any of some words and phrases. */
  record Runs(List<List<Spellings.Slot>> runs) implements Clause {
    static Runs of(
        Collection<Query.Term> terms, Function<Query.Term, List<List<Spellings.Slot>>> spellings) {
      return new Runs(terms.stream().flatMap(term -> spellings.apply(term).stream()).toList());
    }

    @Override
    public long cost() {
      return runs.stream().flatMap(List::stream).mapToLong(Spellings.Slot::cost).sum();
    }

    @Override
    public boolean needsPositions() {
      for (List<Spellings.Slot> run : runs) {
        if (run.size() > 1) {
          return true;
        }
      }
      return false;
    }

    @Override
    public String indexQuery(boolean wanted, boolean phrases) {
      if (phrases || !needsPositions()) {
        return exact(false);
      }
      return wanted ? joinedBy(" & ", false) : NOTHING;
    }

    @Override
    public String exact(boolean forPart) {
      return joinedBy(" <-> ", forPart);
    }

    /**
     * The runs grouped by their number of words. Beside a distance operator, PostgreSQL computes
     * wrong positions for an OR of phrases that differ in length.
     */
    List<Runs> byLength() {
      return runs.stream().collect(Collectors.groupingBy(List::size)).values().stream()
          .map(Runs::new)
          .toList();
    }

    private String joinedBy(String operator, boolean forPart) {
      return either(
          runs.stream()
              .map(
                  run ->
                      run.stream()
                          .map(slot -> slot.tsquery(forPart))
                          .collect(Collectors.joining(operator))));
    }
  }

  /** Any run of one side near any of the other. PostgreSQL knows only exact distances. */
  record Nearby(Runs left, Runs right, int distance) implements Clause {
    @Override
    public long cost() {
      return 2L
          * distance
          * (left.cost() * right.byLength().size() + right.cost() * left.byLength().size());
    }

    @Override
    public boolean needsPositions() {
      return true;
    }

    @Override
    public String indexQuery(boolean wanted, boolean phrases) {
      return wanted
          ? every(Stream.of(left.indexQuery(true, phrases), right.indexQuery(true, phrases)))
          : NOTHING;
    }

    @Override
    public String exact(boolean forPart) {
      var choices = new ArrayList<String>();
      List<String> others = right.byLength().stream().map(runs -> runs.exact(forPart)).toList();
      for (Runs runs : left.byLength()) {
        String one = runs.exact(forPart);
        for (String other : others) {
          for (int apart = 1; apart <= distance; apart++) {
            choices.add(one + " <" + apart + "> " + other);
            choices.add(other + " <" + apart + "> " + one);
          }
        }
      }
      // A text that lacks a side is turned down before any distance is tried.
      return every(Stream.of(left.exact(forPart), right.exact(forPart), either(choices.stream())));
    }
  }

  /** Every one of the clauses. */
  record All(List<Clause> clauses) implements Clause {
    @Override
    public long cost() {
      return clauses.stream().mapToLong(Clause::cost).sum();
    }

    @Override
    public boolean needsPositions() {
      return clauses.stream().anyMatch(Clause::needsPositions);
    }

    @Override
    public String indexQuery(boolean wanted, boolean phrases) {
      return every(clauses.stream().map(clause -> clause.indexQuery(wanted, phrases)));
    }

    @Override
    public String exact(boolean forPart) {
      return every(clauses.stream().map(clause -> clause.exact(forPart)));
    }

    @Override
    public String overParts(List<String> pieces) {
      return every(clauses.stream().map(clause -> clause.overParts(pieces)));
    }
  }

  /** At least one of the clauses. */
  record Any(List<Clause> clauses) implements Clause {
    private record Side(Set<Query.Term> terms, int distance) {}

    /** Pairs that share their sides become one clause: ten by ten cost twenty terms, not 200. */
    static Any of(List<Query> choices, Function<Query.Term, List<List<Spellings.Slot>>> spellings) {
      var clauses = new ArrayList<Clause>();
      var rightByLeft = new LinkedHashMap<Side, Set<Query.Term>>();
      for (Query choice : choices) {
        if (choice instanceof Query.Near near) {
          rightByLeft
              .computeIfAbsent(
                  new Side(Set.of(near.left()), near.distance()), side -> new LinkedHashSet<>())
              .add(near.right());
        } else {
          clauses.add(Clause.of(choice, spellings));
        }
      }
      var leftByRight = new LinkedHashMap<Side, Set<Query.Term>>();
      rightByLeft.forEach(
          (left, right) ->
              leftByRight
                  .computeIfAbsent(new Side(right, left.distance()), side -> new LinkedHashSet<>())
                  .addAll(left.terms()));
      leftByRight.forEach(
          (right, left) ->
              clauses.add(
                  new Nearby(
                      Runs.of(left, spellings),
                      Runs.of(right.terms(), spellings),
                      right.distance())));
      return new Any(clauses);
    }

    @Override
    public long cost() {
      return clauses.stream().mapToLong(Clause::cost).sum();
    }

    @Override
    public boolean needsPositions() {
      return clauses.stream().anyMatch(Clause::needsPositions);
    }

    @Override
    public String indexQuery(boolean wanted, boolean phrases) {
      return either(clauses.stream().map(clause -> clause.indexQuery(wanted, phrases)));
    }

    @Override
    public String exact(boolean forPart) {
      return either(clauses.stream().map(clause -> clause.exact(forPart)));
    }

    @Override
    public String overParts(List<String> pieces) {
      return clauses.stream().allMatch(Runs.class::isInstance)
          ? Clause.super.overParts(pieces)
          : either(clauses.stream().map(clause -> clause.overParts(pieces)));
    }
  }

  /** An exclusion. */
  record Without(Clause excluded) implements Clause {
    @Override
    public long cost() {
      return excluded.cost();
    }

    @Override
    public boolean needsPositions() {
      return excluded.needsPositions();
    }

    @Override
    public String indexQuery(boolean wanted, boolean phrases) {
      return "!" + excluded.indexQuery(!wanted, phrases);
    }

    @Override
    public String exact(boolean forPart) {
      return "!" + excluded.exact(forPart);
    }

    @Override
    public String overParts(List<String> pieces) {
      return "!" + excluded.overParts(pieces);
    }
  }
}
