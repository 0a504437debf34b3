package dev.talentwire.crawlfeed;

import java.io.IOException;
import java.io.Reader;

/** A feed's text without pictures, of which a parser may take only so much for one posting. */
final class BoundedPostingReader extends Reader {
  private static final int MAX_CHARS = 2_000_000;

  private final Reader source;
  private int chars;

  BoundedPostingReader(Reader feed) {
    source = new WithoutPictures(feed);
  }

  /** Says that the parser has let go of what it read so far. */
  void startNextPosting() {
    chars = 0;
  }

  @Override
  public int read(char[] buffer, int from, int most) throws IOException {
    int count = source.read(buffer, from, most);
    chars += count;
    if (chars > MAX_CHARS) {
      throw CrawlFailure.pastLimit("A posting has more characters outside pictures", MAX_CHARS);
    }
    return count;
  }

  @Override
  public void close() throws IOException {
    source.close();
  }
}
