package dev.talentwire.crawlfeed;

import java.io.IOException;
import java.net.URI;
import java.util.Optional;
import java.util.function.Consumer;

/** One way in which publishers list their jobs. */
interface FeedFormat {
  /** The address of the first page, from the one that the admin gave. */
  default URI first(URI registered) {
    return registered;
  }

  /** The most that one page may hold. It is read a posting at a time. */
  default int maxBytes() {
    return 50 * 1024 * 1024;
  }

  /** Hands on each posting of a page, and says what follows it. */
  NextPage read(Download page, Consumer<Posting.Builder> postings) throws IOException;

  /** The next page, if any. One that is guessed, and not linked to, may well be empty. */
  record NextPage(Optional<URI> url, boolean guessed) {
    static NextPage linked(Optional<URI> url) {
      return new NextPage(url, false);
    }
  }
}
