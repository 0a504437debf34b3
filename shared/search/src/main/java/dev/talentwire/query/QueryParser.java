package dev.talentwire.query;

import static dev.talentwire.query.QueryLexer.fault;

import dev.talentwire.query.QueryLexer.Kind;
import dev.talentwire.query.QueryLexer.Token;
import dev.talentwire.runtime.Problem;
import dev.talentwire.words.Analyser;
import dev.talentwire.words.InclusiveSpelling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads the query language. NEAR binds tightest, then NOT, then AND (written or not), then OR. */
public final class QueryParser {
  /** The longest query, in characters. */
  public static final int MAX_LENGTH = 20_000;

  /** How an {@link #offReason} starts. */
  public static final String TURNED_OFF = "Turned off because of its query: ";

  static final int MAX_WORDS = 1000;

  private static final int MAX_WARNINGS = 20;
  private static final int MAX_NEAR_PAIRS = 100;
  private static final int MAX_DEPTH = 30;
  static final Set<Kind> CLAUSE_STARTS =
      Set.of(Kind.WORD, Kind.PHRASE, Kind.FIELD, Kind.OPEN, Kind.NOT);

  private final Set<Remark> warnings = new LinkedHashSet<>();
  private final List<Token> tokens;
  private int next;
  private int words;
  private int nearPairs;
  private int nearLength;

  /** The tree, and what the writer may have got wrong. */
  public record Parsed(Query query, List<Remark> warnings) {}

  private QueryParser(String text) {
    tokens = QueryLexer.tokens(text, warnings);
  }

  /** Parses a query, or throws a 400 with the {@code position} and the cause. */
  public static Parsed parse(String text) {
    if (text.length() > MAX_LENGTH) {
      throw fault(MAX_LENGTH, "it is longer than " + MAX_LENGTH + " characters.")
          .coded("query-too-long", Map.of("max", MAX_LENGTH));
    }
    String blanked = InclusiveSpelling.blanked(text);
    try {
      return parseAsItIs(blanked);
    } catch (Problem fault) {
      if (blanked.equals(text)) {
        throw fault;
      }
      // In "NOT H/F", the note is what the query is about.
      try {
        return parseAsItIs(text);
      } catch (Problem alsoFaulty) {
        throw fault;
      }
    }
  }

  private static Parsed parseAsItIs(String text) {
    var parser = new QueryParser(text);
    Query query = parser.alternatives(Field.ANY, 0);
    if (parser.peek().kind() != Kind.END) {
      throw fault(parser.peek().position(), "this bracket closes nothing.")
          .coded("query-stray-bracket");
    }
    if (!query.anchored()) {
      throw fault(
              parser.tokens.stream()
                  .filter(token -> token.kind() == Kind.NOT)
                  .findFirst()
                  .orElseThrow()
                  .position(),
              "an exclusion alone would match nearly everything. Add a word to look for, as in carer NOT nurse.")
          .coded("query-only-excludes");
    }
    return new Parsed(query, parser.warnings.stream().limit(MAX_WARNINGS).toList());
  }

  /** A query's refusal, as the queue records it for the operator. */
  public static String offReason(Problem refusal) {
    return refusal.detail().replaceFirst("^query: ", TURNED_OFF);
  }

  private Query alternatives(Field field, int depth) {
    var branches = new ArrayList<List<Query>>();
    do {
      branches.add(clauses(field, depth));
    } while (take(Kind.OR));
    Query query = Query.any(branches.stream().map(Query::all).toList());
    if (branches.size() > 1 && branches.stream().anyMatch(branch -> branch.size() > 1)) {
      warnings.add(Remark.of("and-before-or"));
    }
    return query;
  }

  private List<Query> clauses(Field field, int depth) {
    var clauses = new ArrayList<Query>();
    do {
      clauses.add(clause(field, depth));
    } while (take(Kind.AND) || CLAUSE_STARTS.contains(peek().kind()));
    Set<Query> required = new HashSet<>(clauses);
    for (Query clause : clauses) {
      if (clause instanceof Query.Not not && required.contains(not.excluded())) {
        warnings.add(new Remark("required-and-excluded", Map.of("text", not.excluded().text())));
      }
    }
    return clauses;
  }

  private Query clause(Field field, int depth) {
    boolean excluded = false;
    while (take(Kind.NOT)) {
      excluded = !excluded;
    }
    Query query = nearChain(field, depth);
    if (!excluded) {
      return query;
    }
    return query instanceof Query.Not not ? not.excluded() : new Query.Not(query);
  }

  private Query nearChain(Field field, int depth) {
    Query left = operand(field, depth);
    var links = new ArrayList<Query>();
    for (Token near = peek(); take(Kind.NEAR); near = peek()) {
      Query right = operand(field, depth);
      var pairs = new ArrayList<Query>();
      for (Query.Term one : nearTerms(left, near)) {
        for (Query.Term other : nearTerms(right, near)) {
          countNearPairs(1, near);
          countNearLength(one.typed().length() + other.typed().length(), near);
          pairs.add(new Query.Near(one, other, near.distance()));
        }
      }
      links.add(Query.any(pairs));
      left = right;
    }
    return links.isEmpty() ? left : Query.all(links);
  }

  private static List<Query.Term> nearTerms(Query side, Token near) {
    List<Query> choices = side instanceof Query.Or or ? or.clauses() : List.of(side);
    if (!choices.stream().allMatch(Query.Term.class::isInstance)) {
      throw fault(
              near.position(),
              "each side of NEAR must be a word, a phrase, or several joined by OR.")
          .coded("query-near-sides");
    }
    return side.wanted().toList();
  }

  private Query operand(Field field, int depth) {
    Token token = peek();
    if (take(Kind.WORD) || take(Kind.PHRASE)) {
      return term(field, token);
    }
    if (take(Kind.FIELD)) {
      if (field != Field.ANY) {
        throw fault(token.position(), token.text() + ": stands inside " + field.label() + ":.")
            .coded("query-nested-field", Map.of("inner", token.text(), "outer", field.label()));
      }
      return operand(Field.named(token.text()).orElseThrow(() -> unknownField(token)), depth);
    }
    if (!take(Kind.OPEN)) {
      throw missingOperand(token);
    }
    if (depth == MAX_DEPTH) {
      throw fault(token.position(), "brackets are nested over " + MAX_DEPTH + " deep.")
          .coded("query-too-deep", Map.of("max", MAX_DEPTH));
    }
    Query inner = alternatives(field, depth + 1);
    if (!take(Kind.CLOSE)) {
      throw fault(token.position(), "this bracket is never closed.").coded("query-open-bracket");
    }
    return inner;
  }

  private Query term(Field field, Token token) {
    words += Analyser.words(token.text()).size();
    if (words > MAX_WORDS) {
      throw fault(token.position(), "it holds over " + MAX_WORDS + " words.")
          .coded("query-too-many-words", Map.of("max", MAX_WORDS));
    }
    var term = new Query.Term(field, token.text(), token.kind() == Kind.PHRASE);
    if (token.distance() == 0) {
      return term;
    }
    List<Query.Term> parts =
        Arrays.stream(token.text().split(" "))
            .filter(part -> !Analyser.words(part).isEmpty())
            .map(part -> new Query.Term(field, part, true))
            .toList();
    countNearPairs(parts.size() - 1, token);
    return Query.Near.chain(parts, token.distance());
  }

  private void countNearPairs(int more, Token token) {
    nearPairs += more;
    if (nearPairs > MAX_NEAR_PAIRS) {
      throw fault(
              token.position(),
              "it asks for over " + MAX_NEAR_PAIRS + " pairs of words near each other.")
          .coded("query-too-many-pairs", Map.of("max", MAX_NEAR_PAIRS));
    }
  }

  /** The tree and the read-back hold each side once for every pair that it is in. */
  private void countNearLength(int more, Token token) {
    nearLength += more;
    if (nearLength > MAX_LENGTH) {
      throw fault(
              token.position(),
              "written out pair by pair, what stands beside NEAR is longer than "
                  + MAX_LENGTH
                  + " characters. Use fewer or shorter phrases there.")
          .coded("query-near-too-long", Map.of("max", MAX_LENGTH));
    }
  }

  private static Problem unknownField(Token token) {
    String fields =
        Arrays.stream(Field.values())
            .filter(field -> field != Field.ANY)
            .map(Field::label)
            .collect(Collectors.joining(", "));
    return fault(
            token.position(),
            "%s: is not a field. The fields are %s. To search for these words, put them in quotes."
                .formatted(token.text(), fields))
        .coded("query-unknown-field", Map.of("name", token.text(), "fields", fields));
  }

  private Problem missingOperand(Token found) {
    if (next > 0) {
      Token before = tokens.get(next - 1);
      String name = before.kind() == Kind.FIELD ? before.text() + ":" : before.text();
      return fault(
              before.position(),
              "a word must follow " + name + (before.kind() == Kind.OPEN ? " here." : "."))
          .coded("query-word-must-follow", Map.of("text", name));
    }
    return found.kind() == Kind.END
        ? fault(found.position(), "it holds no word to look for.").coded("query-empty")
        : fault(found.position(), "a word must come before " + found.text() + ".")
            .coded("query-word-must-precede", Map.of("text", found.text()));
  }

  private Token peek() {
    return tokens.get(next);
  }

  private boolean take(Kind kind) {
    boolean found = peek().kind() == kind;
    if (found) {
      next++;
    }
    return found;
  }
}
