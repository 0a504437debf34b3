package dev.talentwire.query;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Cuts snippets for one query, in time that is linear in the text whatever the query. */
public final class SnippetCutter {
  private static final int MAX_PASSAGES = 3;
  private static final int PASSAGE_LENGTH = 140;
  private static final int LEAD_IN_CHARS = 40;

  /** A long passage is read in windows, which overlap by more than a snippet shows. */
  private static final int WINDOW_LENGTH = 2_000;

  private static final int WINDOW_OVERLAP_CHARS = 200;

  /** Past so many characters of a text, only windows that may show a new term are analysed. */
  private static final int ALWAYS_ANALYSED_CHARS = 10_000;

  /** Bounds the work for many phrases that start alike, on a text that repeats that start. */
  private static final int MAX_COMPARISONS = 200_000;

  /** Each spelling of each term, by the lexemes and prefixes that it can start with. */
  private final Map<String, List<Run>> runs = new HashMap<>();

  private final BitSet prefixLengths = new BitSet();
  private final TermPrefixes prefixes = new TermPrefixes();
  private final int enoughTerms;

  private record Run(int term, List<Spellings.Slot> slots) {}

  /** Prepares the query's wanted terms. */
  public SnippetCutter(TextQuery query) {
    List<Query.Term> terms = query.wanted();

    enoughTerms = Math.min(terms.size(), MAX_PASSAGES);
    for (int term = 0; term < terms.size(); term++) {
      Query.Term own = terms.get(term);
      for (List<Spellings.Slot> slots : query.runs(own)) {
        for (String lexeme : slots.get(0).lexemes()) {
          runs.computeIfAbsent(lexeme, key -> new ArrayList<>()).add(new Run(term, slots));
          if (slots.get(0).prefix()) {
            prefixLengths.set(lexeme.length());
          }
        }
      }
      prefixes.add(term, own);
    }
  }

  /** The few passages that together show the most terms. */
  public Snippet cut(List<Passage> passages) {
    var reading = new TextScan(ALWAYS_ANALYSED_CHARS);
    passages.forEach(reading::read);
    var shown = new HashSet<Integer>();
    var text = new StringBuilder();
    var highlights = new ArrayList<Snippet.Range>();
    for (int count = 0; count < MAX_PASSAGES; count++) {
      Optional<MatchedPassage> best =
          reading.found.stream()
              .filter(one -> one.adds(shown) > 0)
              // Of passages that add equally many terms, prefer the longer: a sentence tells more
              // than a bare skill.
              .max(
                  Comparator.<MatchedPassage>comparingLong(one -> one.adds(shown))
                      .thenComparingInt(one -> Math.min(one.text().length(), PASSAGE_LENGTH / 2)));
      best.ifPresent(one -> shown.addAll(one.terms()));
      best.ifPresent(one -> one.appendTo(text, highlights));
    }
    return new Snippet(text.toString(), highlights);
  }

  /** Each passage that has a match, whole and once. */
  public List<Snippet> markAll(List<Passage> passages) {
    var reading = new TextScan(Integer.MAX_VALUE);
    passages.forEach(reading::read);
    return reading.found.stream().map(MatchedPassage::whole).distinct().toList();
  }

  /** The first start of a word from {@code least} on, or else {@code most}. */
  private static int boundary(String text, int least, int most) {
    if (least <= 0 || least >= text.length()) {
      return least <= 0 ? 0 : text.length();
    }
    int end = Math.min(most, text.length());
    int space = text.substring(least, end).indexOf(' ');
    int at = space < 0 ? end : least + space + 1;
    return at < text.length() && Character.isLowSurrogate(text.charAt(at)) ? at - 1 : at;
  }

  /** What has been found in one text so far. */
  private final class TextScan {
    private final List<MatchedPassage> found = new ArrayList<>();
    private final BitSet seen = new BitSet();
    private final int alwaysAnalysedChars;
    private int analysed;
    private int comparisons;

    TextScan(int alwaysAnalysedChars) {
      this.alwaysAnalysedChars = alwaysAnalysedChars;
    }

    void read(Passage passage) {
      String text = passage.text();
      var terms = new HashSet<Integer>();
      var marked = new BitSet();
      int from = 0;
      while (from < text.length() && comparisons < MAX_COMPARISONS) {
        int next = boundary(text, from + WINDOW_LENGTH, from + WINDOW_LENGTH + LEAD_IN_CHARS);
        String window =
            text.substring(
                from,
                boundary(
                    text,
                    next + WINDOW_OVERLAP_CHARS,
                    next + WINDOW_OVERLAP_CHARS + LEAD_IN_CHARS));
        if (analysed < alwaysAnalysedChars || mayShowNewTerm(window)) {
          analysed += window.length();
          mark(new Passage(passage.field(), passage.weight(), window), from, terms, marked);
        }
        from = next;
      }
      if (!terms.isEmpty()) {
        found.add(new MatchedPassage(text, terms, marked));
      }
    }

    private boolean mayShowNewTerm(String window) {
      return seen.cardinality() < enoughTerms && prefixes.mayHoldTermOtherThan(seen, window);
    }

    private void mark(Passage window, int offset, Set<Integer> terms, BitSet marked) {
      List<Passage.Position> words = window.positions();
      for (int at = 0; at < words.size() && comparisons < MAX_COMPARISONS; at++) {
        for (Run run : startingWith(words.get(at))) {
          if (matchesAt(run.slots(), words, at)) {
            terms.add(run.term());
            seen.set(run.term());
            marked.set(
                offset + words.get(at).word().start(),
                offset + words.get(at + run.slots().size() - 1).word().end());
          }
        }
      }
    }

    private List<Run> startingWith(Passage.Position word) {
      var starting = new ArrayList<Run>();
      for (String lexeme : word.lexemes()) {
        for (int length = prefixLengths.previousSetBit(lexeme.length() - 1);
            length > 0;
            length = prefixLengths.previousSetBit(length - 1)) {
          starting.addAll(runs.getOrDefault(lexeme.substring(0, length), List.of()));
        }
        starting.addAll(runs.getOrDefault(lexeme, List.of()));
      }
      return starting;
    }

    private boolean matchesAt(List<Spellings.Slot> run, List<Passage.Position> words, int at) {
      for (int i = 0; i < run.size(); i++) {
        comparisons++;
        if (at + i == words.size() || !run.get(i).filledBy(words.get(at + i).lexemes())) {
          return false;
        }
      }
      return true;
    }
  }

  private record MatchedPassage(String text, Set<Integer> terms, BitSet marked) {
    long adds(Set<Integer> shown) {
      return terms.stream().filter(term -> !shown.contains(term)).count();
    }

    void appendTo(StringBuilder snippet, List<Snippet.Range> highlights) {
      int first = marked.nextSetBit(0);
      int from = text.length() <= PASSAGE_LENGTH ? 0 : boundary(text, first - LEAD_IN_CHARS, first);
      int to = boundary(text, from + PASSAGE_LENGTH, from + PASSAGE_LENGTH + LEAD_IN_CHARS);
      snippet.append(!snippet.isEmpty() ? " … " : from > 0 ? "… " : "");
      highlights.addAll(ranges(to, snippet.length() - from));
      snippet.append(text.substring(from, to).stripTrailing());
    }

    Snippet whole() {
      return new Snippet(text, ranges(text.length(), 0));
    }

    private List<Snippet.Range> ranges(int to, int shift) {
      var ranges = new ArrayList<Snippet.Range>();
      for (int start = marked.nextSetBit(0);
          start >= 0 && start < to;
          start = marked.nextSetBit(marked.nextClearBit(start))) {
        ranges.add(
            new Snippet.Range(start + shift, Math.min(marked.nextClearBit(start), to) + shift));
      }
      return ranges;
    }
  }
}
