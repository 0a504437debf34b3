package dev.talentwire.crawlfeed;

import crawlercommons.filters.basic.BasicURLNormalizer;
import dev.talentwire.runtime.Secrets;
import java.net.URI;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jsoup.nodes.Element;

/** Web addresses as feeds write them, and the one form that identifies a posting. */
final class Links {
  private static final int MAX_LENGTH = 2000;
  private static final BasicURLNormalizer NORMALIZER = new BasicURLNormalizer();

  /** Parameters that never identify a job. {@code ref} is not among them, since it often does. */
  private static final Pattern TRACKING =
      Pattern.compile(
          "(?i)(utm_\\w*|gclid|fbclid|msclkid|mc_[ce]id|_hs\\w+|trk|jsessionid|phpsessid|gh_src|lever-(source|origin)[^=]*|source)(=.*)?");

  /** A fragment such as #apply is a place in the page; #/jobs/cook and #job-12 are the job. */
  private static final Pattern NAMING_FRAGMENT =
      Pattern.compile("(?s)^[^#]*+(#\\D*+\\d.*)|(#[/!].+)");

  private Links() {}

  /** The http or https address that a link on a page leads to, without its fragment. */
  static Optional<URI> resolve(URI page, String link) {
    try {
      return Optional.of(link.strip())
          .filter(text -> !text.isEmpty())
          .map(
              text ->
                  text.replaceFirst("^www\\.", "https://www.")
                      .replaceFirst("(?i);jsessionid=[^?#]*", ""))
          .map(text -> absolute(page.toString(), text))
          .filter(url -> url.length() <= MAX_LENGTH && url.matches("(?is)https?://.+"))
          .map(NORMALIZER::filter)
          .map(URI::create)
          .filter(url -> url.getRawAuthority() != null && url.getRawUserInfo() == null);
    } catch (IllegalArgumentException notAnAddress) {
      return Optional.empty();
    }
  }

  /**
   * The link as an absolute address, or empty text. A very long link is refused, since the JDK
   * takes quadratic time to resolve its "../" segments.
   */
  static String absolute(String base, String link) {
    if (link.length() > 2 * MAX_LENGTH) {
      return "";
    }
    Element anchor = new Element("a").attr("href", link);
    anchor.setBaseUri(base);
    return anchor.absUrl("href");
  }

  /** A posting's address, with its parameters in order and without those that only track. */
  static Optional<String> canonical(URI page, String link) {
    return resolve(page, link)
        .map(
            url -> {
              String query =
                  Arrays.stream(Objects.toString(url.getRawQuery(), "").split("&", -1))
                      .filter(pair -> !pair.isEmpty() && !TRACKING.matcher(pair).matches())
                      .collect(Collectors.joining("&"));
              Matcher fragment =
                  NAMING_FRAGMENT.matcher(link.strip().replaceAll("[\\s\\p{Cc}\\p{Cs}]", ""));
              return url.getScheme()
                  + "://"
                  + url.getRawAuthority()
                  + url.getRawPath()
                  + (query.isEmpty() ? "" : "?" + query)
                  + (link.length() <= MAX_LENGTH && fragment.find()
                      ? Objects.toString(fragment.group(1), fragment.group(2))
                      : "");
            });
  }

  /** The same over http and https, and with or without a slash after the path. */
  static UUID jobId(String canonical) {
    String hash =
        Secrets.hash(canonical.replaceFirst("^https?://([^?#]*?)(?<!/)/*+(?=[?#]|$)", "$1"));
    return new UUID(
        HexFormat.fromHexDigitsToLong(hash, 0, 16), HexFormat.fromHexDigitsToLong(hash, 16, 32));
  }
}
