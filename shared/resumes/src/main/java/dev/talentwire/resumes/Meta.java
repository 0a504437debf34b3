package dev.talentwire.resumes;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.talentwire.documents.Node;
import dev.talentwire.runtime.Fields;
import dev.talentwire.runtime.Forms;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Our own fields in a document's {@code meta}. A privacy wish that is unclear is refused. */
record Meta(
    Optional<Privacy.Visibility> visibility,
    Optional<List<String>> blockedDomains,
    Optional<Instant> lastModified,
    Optional<Instant> lastActiveAt,
    Optional<Instant> consentedAt) {
  static final String VISIBILITY = "visibility";
  static final String BLOCKED_DOMAINS = "blockedDomains";
  static final List<String> PRIVACY = List.of(VISIBILITY, BLOCKED_DOMAINS);
  static final List<String> DATES = List.of("lastModified", "lastActiveAt", "consentedAt");

  private static final int MAX_BLOCKED_DOMAINS = 200;

  static Meta read(Node document, Set<String> warnings) {
    Node meta = document.get("meta");

    boolean none = meta.isEmpty() || meta.value().equals(new JsonArray());
    Fields fields = Fields.of(none ? new JsonObject() : meta.value(), "meta");
    return new Meta(
        fields.optionalForm(
            VISIBILITY, Privacy.Visibility::named, "searchable, confidential or hidden"),
        fields
            .optionalForms(
                BLOCKED_DOMAINS,
                MAX_BLOCKED_DOMAINS,
                Meta::spellings,
                "a domain such as example.com")
            .map(domains -> domains.stream().flatMap(List::stream).toList()),
        time(meta.get("lastModified"), warnings),
        time(meta.get("lastActiveAt"), warnings),
        time(meta.get("consentedAt"), warnings));
  }

  /** The privacy fields that the document has. */
  Set<String> stated() {
    return Stream.of(
            visibility.map(given -> VISIBILITY), blockedDomains.map(given -> BLOCKED_DOMAINS))
        .flatMap(Optional::stream)
        .collect(Collectors.toSet());
  }

  /** What the document says, and the stored values for what it omits. */
  Privacy privacy(Privacy stored) {
    return new Privacy(
        visibility.orElse(stored.visibility()),
        blockedDomains.<SortedSet<String>>map(TreeSet::new).orElse(stored.blockedDomains()));
  }

  /**
   * Blocking straße.de also blocks strasse.de, the form in which older software (IDNA 2003)
   * registered and stored it.
   */
  private static Optional<List<String>> spellings(String written) {
    String older = written.replace("ß", "ss").replace('ς', 'σ');
    return Forms.domain(written).map(domain -> List.of(domain, Forms.domain(older).orElse(domain)));
  }

  /** The schema's own example has no offset; such a time, and a bare date, are taken as UTC. */
  private static Optional<Instant> time(Node node, Set<String> warnings) {
    String text = node.text();
    Optional<Instant> time =
        Forms.instant(text)
            .or(() -> Forms.instant(text + "Z"))
            .or(
                () ->
                    WrittenDate.read(text)
                        .filter(date -> date.doubt().isEmpty())
                        .map(date -> date.earliest().atStartOfDay(ZoneOffset.UTC).toInstant()));
    if (time.isEmpty() && !node.isEmpty()) {
      warnings.add(node.path() + " is not a time such as 2030-01-31T09:00:00Z, and was ignored.");
    }
    return time;
  }
}
