package dev.talentwire.crawlfeed;

import com.rometools.rome.feed.synd.SyndContent;
import com.rometools.rome.feed.synd.SyndEntry;
import com.rometools.rome.feed.synd.SyndFeedImpl;
import com.rometools.rome.io.FeedException;
import com.rometools.rome.io.WireFeedInput;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdom2.Document;
import org.jdom2.Element;
import org.jdom2.IllegalDataException;
import org.jdom2.IllegalNameException;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;

/** RSS and Atom. */
record RssAndAtom(Dates dates) implements FeedFormat {
  /** Neither format has a place, so publishers add elements of their own. */
  private static final Set<String> PLACE_PARTS = Set.of("city", "state", "region", "country");

  private static final Pattern PLACE = Pattern.compile("(?i)(job_?)?locations?");

  @Override
  public NextPage read(Download page, Consumer<Posting.Builder> postings) throws IOException {
    var rome = new WireFeedInput();
    try {
      return NextPage.linked(
          FeedXml.read(
                  page,
                  feed -> entries(rome, feed).forEach(entry -> postings.accept(posting(entry))))
              .map(page::follow));
    } catch (SAXException | IllegalNameException | IllegalDataException e) {
      throw notAFeed(e);
    }
  }

  private static List<SyndEntry> entries(WireFeedInput rome, Document feed) {
    try {
      return new SyndFeedImpl(rome.build(feed)).getEntries();
    } catch (FeedException | RuntimeException e) {
      // Rome meets a missing element or an odd number with whatever exception comes of it.
      throw notAFeed(e);
    }
  }

  private static CrawlFailure notAFeed(Exception cause) {
    String line = cause instanceof SAXParseException at ? "Line " + at.getLineNumber() + ": " : "";
    return new CrawlFailure(
        "The answer is not RSS or Atom without a DOCTYPE: " + line + cause.getMessage());
  }

  static boolean isPlace(Element element) {
    return PLACE_PARTS.contains(element.getName()) || PLACE.matcher(element.getName()).matches();
  }

  private Posting.Builder posting(SyndEntry entry) {
    var posting = new Posting.Builder();
    posting.link = Objects.toString(entry.getLink(), "");
    posting.title = Objects.toString(entry.getTitle(), "");
    posting.postedAt =
        Stream.of(entry.getPublishedDate(), entry.getUpdatedDate())
            .filter(Objects::nonNull)
            .findFirst()
            .flatMap(date -> Dates.plausible(date.toInstant()));
    entry.getForeignMarkup().stream()
        .filter(element -> element.getName().equals("pubDate"))
        .forEach(date -> posting.postedAt = dates.start(PlainText.line(date.getText())));
    Stream.concat(entry.getContents().stream(), Stream.ofNullable(entry.getDescription()))
        .map(SyndContent::getValue)
        .filter(text -> text != null && !text.isBlank())
        .findFirst()
        .ifPresent(posting.description::add);
    entry
        .getCategories()
        .forEach(category -> posting.skills.add(Objects.toString(category.getName(), "")));
    addPlaces(entry.getForeignMarkup(), posting.locations);
    return posting;
  }

  private static void addPlaces(List<Element> elements, List<String> places) {
    places.add(
        elements.stream()
            .filter(part -> PLACE_PARTS.contains(part.getName()))
            .map(Element::getTextTrim)
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining(", ")));
    for (Element element : elements) {
      if (isPlace(element) && !PLACE_PARTS.contains(element.getName())) {
        places.add(element.getTextTrim());
        addPlaces(element.getChildren(), places);
      }
    }
  }
}
