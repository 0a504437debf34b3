package dev.talentwire.resumes;

import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The privacy chosen on one résumé, and which of its two fields the board has ever sent. */
record Choice(Privacy privacy, Set<String> stated) {
  static final Choice NONE = new Choice(Privacy.OPEN, Set.of());

  /** What the document says, and the stored values for what it omits. */
  Choice updatedBy(Meta meta) {
    var fields = new TreeSet<>(stated);
    fields.addAll(meta.stated());
    return new Choice(meta.privacy(privacy), fields);
  }

  /**
   * What remains of a choice left by a résumé that is gone, once this résumé is sent with this
   * meta. A nightly sync that repeats "searchable" lifts nothing: it takes a new value or a new
   * consent.
   */
  Privacy lifting(Privacy left, Instant leftAt, Meta meta, Instant now) {
    boolean isLater =
        Stream.of(
                Optional.of(meta.lastModified().orElse(now)),
                meta.consentedAt(),
                meta.lastActiveAt())
            .flatMap(Optional::stream)
            .anyMatch(leftAt::isBefore);
    if (!isLater) {
      return left;
    }
    boolean newConsent =
        meta.consentedAt().filter(at -> at.isAfter(leftAt) && !at.isAfter(now)).isPresent();
    Privacy.Visibility visibility =
        meta.visibility()
            .filter(
                chosen ->
                    newConsent
                        || !stated.contains(Meta.VISIBILITY)
                        || chosen != privacy.visibility())
            .filter(chosen -> chosen.compareTo(left.visibility()) < 0)
            .orElse(left.visibility());
    var blocked = new TreeSet<>(left.blockedDomains());
    meta.blockedDomains()
        .ifPresent(
            chosen ->
                blocked.removeIf(
                    domain ->
                        !chosen.contains(domain)
                            && (newConsent
                                || !stated.contains(Meta.BLOCKED_DOMAINS)
                                || privacy.blockedDomains().contains(domain))));
    return new Privacy(visibility, blocked);
  }
}
