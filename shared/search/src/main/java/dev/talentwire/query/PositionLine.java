package dev.talentwire.query;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One part of each of some texts, laid end to end, in which to find phrases and NEAR. A set of
 * places on the line takes a bit for each position, however many words a prefix stands for, and
 * needs no sorting.
 */
final class PositionLine {
  /** Lies before each text, so that no match reaches into the text before. */
  private static final int GAP = Query.Near.MAX_DISTANCE;

  private final Lexicon lexicon;
  private final String partMark;
  private final BitSet texts;
  private final long[] textsAsWords;
  private final Runnable checkTime;

  /** The place of each text's position 0. */
  private final int[] originByText;

  private final int length;

  /** The places of the first and of the last words of some matches. */
  private record Matches(BitSet starts, BitSet ends) {}

  PositionLine(
      Lexicon lexicon,
      String partMark,
      BitSet texts,
      char[] lastPositionByText,
      Runnable checkTime) {
    this.lexicon = lexicon;
    this.partMark = partMark;
    this.texts = texts;
    textsAsWords = texts.toLongArray();
    this.checkTime = checkTime;
    originByText = new int[texts.length()];
    int place = 0;
    for (int text = texts.nextSetBit(0); text >= 0; text = texts.nextSetBit(text + 1)) {
      originByText[text] = place + GAP;
      place += GAP + lastPositionByText[text];
    }
    length = place + 1;
  }

  BitSet textsWith(List<Spellings.Slot> phrase) {
    return textsAt(endsOf(phrase));
  }

  BitSet textsWith(Clause.Nearby nearby) {
    Matches left = matchesOf(nearby.left());
    Matches right = matchesOf(nearby.right());
    BitSet found = textsAt(startsSoonAfter(left.ends(), right.starts(), nearby.distance()));
    found.or(textsAt(startsSoonAfter(right.ends(), left.starts(), nearby.distance())));
    return found;
  }

  private Matches matchesOf(Clause.Runs runs) {
    var matches = new Matches(new BitSet(length), new BitSet(length));
    for (List<Spellings.Slot> run : runs.runs()) {
      BitSet ends = endsOf(run);
      for (int end = ends.nextSetBit(0); end >= 0; end = ends.nextSetBit(end + 1)) {
        matches.starts().set(end - run.size() + 1);
        matches.ends().set(end);
      }
    }
    return matches;
  }

  private BitSet endsOf(List<Spellings.Slot> run) {
    BitSet ends = placesOf(run.get(0), null);
    for (int i = 1; i < run.size() && !ends.isEmpty(); i++) {
      ends = placesOf(run.get(i), ends);
    }
    return ends;
  }

  /** Where the slot is filled: anywhere, or only right after one of the given places. */
  private BitSet placesOf(Spellings.Slot slot, @Nullable BitSet after) {
    var places = new BitSet(length);
    for (String lexeme : slot.lexemes()) {
      checkTime.run();
      String marked = partMark + lexeme;
      addPlaces(lexicon.postings(marked, slot.prefix()), after, places);
      if (!slot.prefix()) {
        addPlaces(lexicon.postings(marked + TsVector.CONTINUED, true), after, places);
      }
    }
    return places;
  }

  private void addPlaces(Postings postings, @Nullable BitSet after, BitSet places) {
    while (postings.nextAmong(textsAsWords)) {
      for (int i = 0; i < postings.count(); i++) {
        int place = originByText[postings.text()] + postings.position(i);
        if (after == null || after.get(place - 1)) {
          places.set(place);
        }
      }
    }
  }

  private BitSet startsSoonAfter(BitSet ends, BitSet starts, int distance) {
    var close = new BitSet(length);
    int start = starts.nextSetBit(0);
    for (int end = ends.nextSetBit(0); end >= 0 && start >= 0; end = ends.nextSetBit(end + 1)) {
      if (start <= end) {
        start = starts.nextSetBit(end + 1);
      }
      if (start >= 0 && start - end <= distance) {
        close.set(start);
      }
    }
    return close;
  }

  private BitSet textsAt(BitSet places) {
    var found = new BitSet();
    int place = places.length() - 1;
    for (int text = texts.length() - 1; place >= 0; text = texts.previousSetBit(text - 1)) {
      if (place > originByText[text]) {
        found.set(text);
        place = places.previousSetBit(originByText[text]);
      }
    }
    return found;
  }
}
