package dev.talentwire.query;

import dev.talentwire.runtime.Problem;
import dev.talentwire.runtime.Resources;
import dev.talentwire.runtime.Settings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Other words for the same thing, added to a query when it runs. A quoted term gets none. */
public final class Aliases {
  private static final int MAX_WORDS = 5;
  private static final Pattern PLURAL = Pattern.compile(".*(\\p{Lu}|\\p{L}{3})s");

  private final Map<String, Set<String>> others = new HashMap<>();

  /** The first word of each alias that has several. */
  private final Set<String> phraseStarts = new HashSet<>();

  /** Ours, and the operator's from the setting ALIASES, which has the same form. */
  public Aliases(Settings settings) {
    add(Resources.text(Aliases.class, "aliases.txt"));
    if (settings.optional("ALIASES").isPresent()) {
      settings.parsed("ALIASES", this::add);
    }
  }

  /** The query with each alias as an alternative, and which were used, by what was typed. */
  public record Expanded(Query query, Map<String, Set<String>> used) {}

  /**
   * An exclusion gets its aliases too: NOT k8s also rules out Kubernetes. Refuses with 400 where
   * the aliases on both sides of NEAR multiply past what can be run.
   */
  public Expanded expand(Query query) {
    var used = new LinkedHashMap<String, Set<String>>();
    if (nearPairs(query) > TsQuery.MAX_COST) {
      throw TsQuery.tooCostly();
    }
    return new Expanded(expand(query, used), used);
  }

  /** Refuses with 400 a query that costs too much with these aliases, without compiling it. */
  public void check(Query query) {
    TsQuery.affordable(expand(query).query());
  }

  /** Why the text cannot be run as a query with these aliases, if it cannot. */
  public Optional<Problem> refusalOf(String text) {
    try {
      check(QueryParser.parse(text).query());
      return Optional.empty();
    } catch (Problem refusal) {
      return Optional.of(refusal);
    }
  }

  private Query expand(Query query, Map<String, Set<String>> used) {
    if (query instanceof Query.Term term) {
      return Query.any(choices(term, used));
    }
    if (query instanceof Query.Near near) {
      return Query.any(
          choices(near.left(), used).stream()
              .flatMap(
                  left ->
                      choices(near.right(), used).stream()
                          .map(right -> new Query.Near(left, right, near.distance())))
              .toList());
    }
    if (query instanceof Query.And and) {
      return Query.all(expandRuns(and.clauses(), used));
    }
    if (query instanceof Query.Or or) {
      return Query.any(or.clauses().stream().map(clause -> expand(clause, used)).toList());
    }
    return new Query.Not(expand(((Query.Not) query).excluded(), used));
  }

  private long nearPairs(Query query) {
    if (query instanceof Query.Near near) {
      return (long) choices(near.left(), new HashMap<>()).size()
          * choices(near.right(), new HashMap<>()).size();
    }
    if (query instanceof Query.And and) {
      return and.clauses().stream().mapToLong(this::nearPairs).sum();
    }
    if (query instanceof Query.Or or) {
      return or.clauses().stream().mapToLong(this::nearPairs).sum();
    }
    return query instanceof Query.Not not ? nearPairs(not.excluded()) : 0;
  }

  /** Adjacent words, as in "registered nurse", can together have an alias. */
  private List<Query> expandRuns(List<Query> clauses, Map<String, Set<String>> used) {
    var expanded = new ArrayList<Query>();
    int from = 0;
    while (from < clauses.size()) {
      int to = Math.min(clauses.size(), from + (startsPhrase(clauses.get(from)) ? MAX_WORDS : 1));
      while (to > from + 1 && aliasesOf(clauses.subList(from, to), used).isEmpty()) {
        to--;
      }
      List<Query> run = clauses.subList(from, to);
      var choices =
          new ArrayList<>(
              List.of(Query.all(run.stream().map(clause -> expand(clause, used)).toList())));
      if (run.size() > 1) {
        choices.addAll(aliasesOf(run, used));
      }
      expanded.add(Query.any(choices));
      from = to;
    }
    return expanded;
  }

  private boolean startsPhrase(Query clause) {
    return clause instanceof Query.Term term
        && !term.quoted()
        && phraseStarts.contains(key(term.typed()).split(" ", 2)[0]);
  }

  private List<Query.Term> choices(Query.Term term, Map<String, Set<String>> used) {
    var choices = new ArrayList<>(List.of(term));
    choices.addAll(aliasesOf(List.of(term), used));
    return choices;
  }

  private List<Query.Term> aliasesOf(List<Query> run, Map<String, Set<String>> used) {
    if (!(run.get(0) instanceof Query.Term first)) {
      return List.of();
    }
    var words = new StringJoiner(" ");
    for (Query clause : run) {
      if (!(clause instanceof Query.Term term)
          || term.quoted()
          || term.field() != first.field()
          || term.typed().contains("*")) {
        return List.of();
      }
      words.add(term.typed());
    }
    String typed = words.toString();
    String key = key(typed);
    // "RNs" is a plural, but "bis" and "ais" are words of their own.
    var found = new LinkedHashSet<>(others.getOrDefault(key, Set.of()));
    if (found.isEmpty() && typed.endsWith("s") && PLURAL.matcher(typed).matches()) {
      found.addAll(others.getOrDefault(key.substring(0, key.length() - 1), Set.of()));
      if (!found.isEmpty()) {
        found.add(typed.substring(0, typed.length() - 1));
      }
    }
    if (found.isEmpty()) {
      return List.of();
    }
    used.put(typed, found);
    return found.stream().map(alias -> term(alias, first.field())).toList();
  }

  /** An alias such as skill:go is too common a word to count outside its field. */
  private static Query.Term term(String alias, Field typed) {
    String[] parts = alias.split(":", 2);
    return Optional.of(parts[0])
        .filter(name -> parts.length == 2)
        .flatMap(Field::named)
        .map(field -> new Query.Term(typed == Field.ANY ? field : typed, parts[1], false))
        .orElse(new Query.Term(typed, alias, false));
  }

  private boolean add(String file) {
    for (String line :
        file.replace("\uFEFF", "")
            .lines()
            .map(text -> text.replaceFirst("\\s#.*", "").strip())
            .filter(text -> !text.isEmpty() && !text.startsWith("#"))
            .toList()) {
      List<String> group =
          Arrays.stream(line.split("[,;\t]", -1))
              .map(cell -> cell.strip().replaceFirst("^[\"“](.*)[\"”]$", "$1"))
              .filter(alias -> !alias.isEmpty())
              .toList();
      Problem.require(
          group.isEmpty()
              || (group.size() > 1
                  && group.stream()
                      .noneMatch(alias -> key(alias).isEmpty() || alias.matches(".*[*\"“”].*"))),
          "the line \""
              + line
              + "\" must list two or more words or phrases, between commas, with no * and no comma inside quotes.");
      for (String alias : group) {
        String[] words = key(alias).split(" ", 2);
        if (words.length > 1) {
          phraseStarts.add(words[0]);
        }
        group.stream()
            .filter(other -> !other.equals(alias))
            .forEach(others.computeIfAbsent(key(alias), unused -> new LinkedHashSet<>())::add);
      }
    }
    return true;
  }

  private static String key(String text) {
    var key = new StringJoiner(" ");
    Analyser.words(text).forEach(word -> key.add(word.folded()));
    return key.toString();
  }
}
