package dev.talentwire.query;

import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;

/**
 * The lexemes of an index that is being built. Unlike a {@code HashMap}, it finds one by a range of
 * bytes, without making a key.
 */
final class LexemeTable {
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  /** Random, so that no résumé can be written to make its words collide. */
  private final long seed = ThreadLocalRandom.current().nextLong();

  private PostingsWriter[] slots = new PostingsWriter[1024];
  private int size;

  /** The writer of the lexeme in this range, which is added if it is new. */
  PostingsWriter writerOf(byte[] source, int from, int to) {
    int headEnd = Math.min(to, from + Long.BYTES);
    long head = 0;
    for (int i = from; i < headEnd; i++) {
      head = head << Byte.SIZE | (source[i] & 0xff);
    }
    head <<= Byte.SIZE * (from + Long.BYTES - headEnd);
    long mixed = (seed ^ head) * GOLDEN_RATIO;
    for (int i = headEnd; i < to; i++) {
      mixed = (mixed ^ source[i]) * GOLDEN_RATIO;
    }
    int hash = (int) (((mixed ^ (mixed >>> Integer.SIZE)) * GOLDEN_RATIO) >>> Integer.SIZE);
    int slot = hash & (slots.length - 1);
    for (; slots[slot] != null; slot = (slot + 1) & (slots.length - 1)) {
      if (slots[slot].isFor(head, source, from, to)) {
        return slots[slot];
      }
    }
    var writer = new PostingsWriter(hash, head, source, from, to);
    slots[slot] = writer;
    if (++size > slots.length / 2) {
      grow();
    }
    return writer;
  }

  /** Every writer, in the order of the lexemes' bytes. */
  PostingsWriter[] sorted() {
    var writers = new PostingsWriter[size];
    int next = 0;
    for (PostingsWriter writer : slots) {
      if (writer != null) {
        writers[next++] = writer;
      }
    }
    Arrays.sort(writers, PostingsWriter::compareLexemes);
    return writers;
  }

  private void grow() {
    var larger = new PostingsWriter[2 * slots.length];
    for (PostingsWriter writer : slots) {
      if (writer != null) {
        int slot = writer.hash() & (larger.length - 1);
        while (larger[slot] != null) {
          slot = (slot + 1) & (larger.length - 1);
        }
        larger[slot] = writer;
      }
    }
    slots = larger;
  }
}
