package dev.talentwire.crawlfeed;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.Jsoup;

/** What a crawl needs of a web page: its JSON-LD, and its links of a kind. */
record HtmlPage(String html, String base) {
  /** As far as jsoup looks for a declared encoding. */
  private static final int HEAD_BYTES = 5 * 1024;

  private static final Pattern JSON_LD = Pattern.compile("(?i)json");

  static HtmlPage read(Download page) throws IOException {
    byte[] bytes = page.body().readAllBytes();
    String url = page.url().toString();
    Charset charset =
        Jsoup.parse(
                new ByteArrayInputStream(bytes, 0, HEAD_BYTES), page.charset().orElse(null), url)
            .charset();
    String html = new String(bytes, charset);
    return new HtmlPage(
        html,
        HtmlTags.of(html)
            .filter(
                tag ->
                    tag.name().equals("base")
                        && tag.written().toLowerCase(Locale.ROOT).contains("href"))
            .map(tag -> Links.absolute(url, tag.element().attr("href")))
            .findFirst()
            .filter(href -> !href.isEmpty())
            .orElse(url));
  }

  Stream<String> jsonLd() {
    return HtmlTags.of(html)
        .filter(tag -> tag.name().equals("script") && JSON_LD.matcher(tag.written()).find())
        .filter(tag -> tag.element().is("[type^=application/ld+json]"))
        .map(HtmlTags.Tag::content);
  }

  /** Where the first of these tags with that {@code rel} leads; empty text if nowhere. */
  Optional<String> link(String rel, Set<String> tagNames) {
    return HtmlTags.of(html)
        .filter(tag -> tagNames.contains(tag.name()))
        .filter(tag -> tag.written().toLowerCase(Locale.ROOT).contains(rel))
        .map(HtmlTags.Tag::element)
        .filter(link -> link.attr("rel").strip().equalsIgnoreCase(rel) && link.hasAttr("href"))
        .findFirst()
        .map(link -> Links.absolute(base, link.attr("href")));
  }
}
