package dev.talentwire.alerts;

import dev.talentwire.mail.Mail;
import dev.talentwire.pages.Templates;
import java.util.function.IntFunction;

/** A candidate or a job as every mail that lists them shows them, rendered once for all. */
public record Card(String text, String html) {
  /**
   * Gmail cuts a mail at 102 KB, above its unsubscribe link. This keeps ours under 80 with their
   * headers.
   */
  private static final int MAX_LETTER_BYTES = 76_000;

  /** Fills NAME.txt and NAME.html. */
  public static Card of(Templates templates, String name, Object model) {
    return new Card(
        templates.render(name + ".txt", model), templates.render(name + ".html", model));
  }

  /** The letter that shows the most cards a list, up to {@code most}, and is not too large. */
  public static Templates.Letter asManyAsFit(int most, IntFunction<Templates.Letter> showing) {
    for (int shown = most; ; ) {
      Templates.Letter letter = showing.apply(shown);
      long bytes = (long) Mail.encodedBytes(letter.text()) + Mail.encodedBytes(letter.html());
      if (bytes <= MAX_LETTER_BYTES || shown == 0) {
        return letter;
      }
      shown = (int) (shown * (long) MAX_LETTER_BYTES / bytes);
    }
  }
}
