package dev.talentwire.crawlfeed;

import java.util.HashSet;
import java.util.Set;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.XMLFilterImpl;

/** Fails a crawl whose XML would cost far more time or memory than its size suggests. */
final class XmlBounds extends XMLFilterImpl {
  private static final int MAX_DEPTH = 100;
  private static final int MAX_ATTRIBUTES = 100;
  private static final int MAX_OPEN_NAMESPACES = 200;

  /** The parser keeps every name until the document ends. */
  private static final int MAX_NAMES = 2_000;

  private final Set<String> names = new HashSet<>();
  private int depth;
  private int openNamespaces;
  private int values;

  void startNextPosting() {
    values = 0;
  }

  @Override
  public void startElement(String uri, String name, String qualified, Attributes attributes)
      throws SAXException {
    require(++depth, MAX_DEPTH, "The XML is nested deeper");
    require(attributes.getLength(), MAX_ATTRIBUTES, "An element has more attributes");
    values += 1 + attributes.getLength();
    require(values, Posting.MAX_VALUES, "A posting has more elements and attributes");
    note(qualified);
    for (int i = 0; i < attributes.getLength(); i++) {
      note(attributes.getQName(i));
    }
    super.startElement(uri, name, qualified, attributes);
  }

  @Override
  public void endElement(String uri, String name, String qualified) throws SAXException {
    depth--;
    super.endElement(uri, name, qualified);
  }

  @Override
  public void startPrefixMapping(String prefix, String uri) {
    require(++openNamespaces, MAX_OPEN_NAMESPACES, "An element is under more namespaces");
    note(prefix);
    note(uri);
  }

  @Override
  public void endPrefixMapping(String prefix) {
    openNamespaces--;
  }

  @Override
  public void processingInstruction(String target, String data) {
    note(target);
  }

  private void note(String name) {
    names.add(name);
    require(names.size(), MAX_NAMES, "The XML has more different names");
  }

  private static void require(int count, int limit, String excess) {
    if (count > limit) {
      throw CrawlFailure.pastLimit(excess, limit);
    }
  }
}
