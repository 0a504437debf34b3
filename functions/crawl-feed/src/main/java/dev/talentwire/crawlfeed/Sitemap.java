package dev.talentwire.crawlfeed;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.talentwire.postings.PlainText;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/**
 * A sitemap or an index of them, as sitemaps.org defines. It is streamed, where crawler-commons'
 * parser takes all of its 50 MB as one array.
 */
final class Sitemap {
  private static final int HEAD_BYTES = 8 * 1024;
  private static final String GZIP_MAGIC = "\u001f\u008b";
  private static final Pattern ROOT = Pattern.compile("<(\\w{1,20}:)?(urlset|sitemapindex)[\\s/>]");

  private Sitemap() {}

  /** The answer, unpacked if it is a gzip file. Its body can be looked into. */
  static Download unpacked(Download answer, int maxBytes) throws IOException {
    InputStream body = new BufferedInputStream(answer.body());
    if (head(body).startsWith(GZIP_MAGIC)) {
      try (var packed = new GZIPInputStream(body)) {
        body = new BufferedInputStream(Fetcher.spooled(packed, maxBytes));
      } catch (EOFException | ZipException damaged) {
        throw new CrawlFailure("The gzip file is cut off or damaged.");
      }
    }
    return answer.withBody(body);
  }

  /** By its root element, since servers give sitemaps any type. It must have been unpacked. */
  static boolean isOne(Download page) throws IOException {
    // Without its zero bytes, a name in UTF-16 reads as it does in UTF-8.
    return ROOT.matcher(head(page.body()).replace("\0", "")).find();
  }

  static void read(Download sitemap, Consumer<ListedPage> pages) throws IOException {
    new XmlRecords(
            sitemap,
            Set.of("urlset", "sitemapindex"),
            Set.of("url", "sitemap"),
            (name, entry) ->
                Links.resolve(sitemap.url(), entry.getOrDefault("loc", ""))
                    .map(
                        url ->
                            new ListedPage(
                                url,
                                name.equals("sitemap"),
                                PlainText.line(entry.getOrDefault("lastmod", ""))))
                    .filter(page -> page.isList() || !JobLinks.isFile(page.url()))
                    .ifPresent(pages))
        .read("a sitemap");
  }

  private static String head(InputStream body) throws IOException {
    body.mark(HEAD_BYTES);
    String head = new String(body.readNBytes(HEAD_BYTES), ISO_8859_1);
    body.reset();
    return head;
  }
}
