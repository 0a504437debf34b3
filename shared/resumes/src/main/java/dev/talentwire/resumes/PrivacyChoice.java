package dev.talentwire.resumes;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The privacy chosen on one résumé, and which of its two fields the board has ever sent. */
record PrivacyChoice(Privacy privacy, Set<String> stated) {
  static final PrivacyChoice NONE = new PrivacyChoice(Privacy.OPEN, Set.of());

  /** What the document says, and the stored values for what it omits. */
  PrivacyChoice updatedBy(Meta meta) {
    var fields = new TreeSet<>(stated);
    fields.addAll(meta.stated());
    return new PrivacyChoice(meta.privacy(privacy), fields);
  }

  /**
   * How much still holds of the privacy {@code left} by a deleted résumé, once this résumé is sent
   * with this meta. Only a changed value, a first value or a new consent lifts it, so a nightly
   * sync that repeats "searchable" lifts nothing.
   */
  Privacy remainderOfLeftChoice(Privacy left, Instant leftAt, Meta meta, Instant now) {
    List<Instant> dates =
        Stream.of(meta.lastModified(), meta.consentedAt(), meta.lastActiveAt())
            .flatMap(Optional::stream)
            .toList();
    boolean isDatedLater = dates.stream().anyMatch(leftAt::isBefore);
    boolean newConsent =
        meta.consentedAt().filter(at -> at.isAfter(leftAt) && !at.isAfter(now)).isPresent();
    // A changed value counts as chosen now, unless the résumé's dates put it before the deletion. A
    // value sent for the first time may be years old, so any date that the résumé has must be
    // later.
    boolean changeCounts = isDatedLater || meta.lastModified().isEmpty();
    Predicate<String> isFresh =
        field -> newConsent || (!stated.contains(field) && (isDatedLater || dates.isEmpty()));
    Privacy.Visibility visibility =
        meta.visibility()
            .filter(
                chosen ->
                    isFresh.test(Meta.VISIBILITY)
                        || (changeCounts && chosen.compareTo(privacy.visibility()) < 0))
            .filter(chosen -> chosen.compareTo(left.visibility()) < 0)
            .orElse(left.visibility());
    var blocked = new TreeSet<>(left.blockedDomains());
    if (meta.blockedDomains().filter(List::isEmpty).isPresent()
        && isFresh.test(Meta.BLOCKED_DOMAINS)) {
      blocked.clear();
    } else if (changeCounts) {
      Set<String> stillBlocked = meta.privacy(privacy).blockedDomains();
      blocked.removeIf(
          domain -> privacy.blockedDomains().contains(domain) && !stillBlocked.contains(domain));
    }
    return new Privacy(visibility, blocked);
  }
}
