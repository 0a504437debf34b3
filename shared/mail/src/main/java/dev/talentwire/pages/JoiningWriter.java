package dev.talentwire.pages;

import java.io.Writer;
import java.util.ArrayList;
import java.util.List;

/** Joins what was written once, at the end. A StringWriter would copy it each time that it grew. */
final class JoiningWriter extends Writer {
  private final List<String> pieces = new ArrayList<>();

  @Override
  public void write(String text) {
    pieces.add(text);
  }

  @Override
  public void write(String text, int offset, int length) {
    pieces.add(text.substring(offset, offset + length));
  }

  @Override
  public void write(char[] text, int offset, int length) {
    pieces.add(new String(text, offset, length));
  }

  @Override
  public void flush() {}

  @Override
  public void close() {}

  @Override
  public String toString() {
    return String.join("", pieces);
  }
}
