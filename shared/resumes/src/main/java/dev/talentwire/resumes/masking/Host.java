package dev.talentwire.resumes.masking;

import com.google.common.net.InternetDomainName;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The labels of a host's name, in lower case, judged by the public suffix list. */
record Host(List<String> labels) {
  private static final Pattern IN_LINK =
      Pattern.compile(
          "(?:[a-z]{3,6}://)?(?:www\\.)?((?:[\\p{L}\\p{N}_-]{1,63}+\\.){1,6}\\p{L}{2,24}+)(?:[/?#:].*)?");

  /** The host of a text that is nothing but a link, with or without its scheme. */
  static Optional<Host> ofLink(String link) {
    Matcher found = IN_LINK.matcher(link.toLowerCase(Locale.ROOT));
    return found.matches()
        ? Optional.of(new Host(List.of(found.group(1).split("\\."))))
        : Optional.empty();
  }

  static boolean isLink(String text) {
    return ofLink(text).filter(Host::hasPublicEnding).isPresent();
  }

  String name() {
    return String.join(".", labels);
  }

  String ending() {
    return labels.get(labels.size() - 1);
  }

  /** Whether it ends in a public suffix, or in .example, which samples and tests use. */
  boolean hasPublicEnding() {
    return labels.size() > 1
        && (ending().equals("example")
            || (InternetDomainName.isValid("a." + ending())
                && InternetDomainName.from("a." + ending()).hasPublicSuffix()));
  }

  /** The labels that its owner chose: quokka in quokka.github.io and in quokka.co.uk. */
  List<String> chosenLabels() {
    int suffix =
        InternetDomainName.isValid(name())
            ? Optional.ofNullable(InternetDomainName.from(name()).publicSuffix())
                .map(known -> known.parts().size())
                .orElse(1)
            : 1;
    return labels.subList(0, Math.max(0, labels.size() - suffix));
  }
}
