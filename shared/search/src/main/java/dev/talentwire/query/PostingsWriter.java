package dev.talentwire.query;

import java.util.Arrays;

/** One lexeme of an index that is being built, followed by its {@link Postings} so far. */
final class PostingsWriter {
  private static final int MAX_HEADER_BYTES = 7;

  private final int hash;

  /** The lexeme's first eight bytes, padded with zeros. They settle most comparisons. */
  private final long head;

  private final int lexemeLength;
  private byte[] bytes;
  private int length;
  private int lastText;

  PostingsWriter(int hash, long head, byte[] source, int from, int to) {
    this.hash = hash;
    this.head = head;
    lexemeLength = to - from;
    length = lexemeLength;
    bytes = new byte[lexemeLength + 2 * MAX_HEADER_BYTES];
    System.arraycopy(source, from, bytes, 0, lexemeLength);
  }

  /** Appends a later text, with the positions that lie in its vector from the offset on. */
  void add(int text, byte[] vector, int positionsAt, int count) {
    int positionBytes = count * Short.BYTES;
    int needed = length + MAX_HEADER_BYTES + positionBytes;
    if (needed > bytes.length) {
      bytes = Arrays.copyOf(bytes, needed + needed / 2);
    }
    int step = (text - lastText) << 1;
    lastText = text;
    if (count == 1) {
      addVarint(step | Postings.ONE_POSITION);
      bytes[length] = vector[positionsAt];
      bytes[length + 1] = vector[positionsAt + 1];
    } else {
      addVarint(step);
      addVarint(count);
      System.arraycopy(vector, positionsAt, bytes, length, positionBytes);
    }
    length += positionBytes;
  }

  boolean isFor(long otherHead, byte[] source, int from, int to) {
    return head == otherHead
        && lexemeLength == to - from
        && (lexemeLength <= Long.BYTES || Arrays.equals(bytes, 0, lexemeLength, source, from, to));
  }

  int compareLexemes(PostingsWriter other) {
    return head != other.head
        ? Long.compareUnsigned(head, other.head)
        : Arrays.compareUnsigned(bytes, 0, lexemeLength, other.bytes, 0, other.lexemeLength);
  }

  int hash() {
    return hash;
  }

  int lexemeLength() {
    return lexemeLength;
  }

  int postingsLength() {
    return length - lexemeLength;
  }

  void copyLexeme(byte[] target, int at) {
    System.arraycopy(bytes, 0, target, at, lexemeLength);
  }

  void copyPostings(byte[] target, int at) {
    System.arraycopy(bytes, lexemeLength, target, at, postingsLength());
  }

  private void addVarint(int value) {
    int rest = value;
    for (; rest >= 0x80; rest >>>= 7) {
      bytes[length++] = (byte) (rest | 0x80);
    }
    bytes[length++] = (byte) rest;
  }
}
