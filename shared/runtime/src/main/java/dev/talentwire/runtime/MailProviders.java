package dev.talentwire.runtime;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The domains at which anybody can have a mailbox, and which are therefore no company's own. */
public final class MailProviders {
  private static final String ANY_COUNTRY = "(com|(com?\\.|ne\\.)?[a-z]{2})";
  private static final Pattern PROVIDER =
      Pattern.compile(
          Resources.text(MailProviders.class, "mail-providers.txt")
              .lines()
              .filter(line -> !line.isBlank() && !line.startsWith("#"))
              .map(line -> line.strip().replaceAll(" +", "|"))
              .map(line -> line.replace(".", "\\.").replace("*", ANY_COUNTRY))
              .collect(Collectors.joining("|", "(^|[.@])(", ")$")));

  private MailProviders() {}

  /** Whether a domain or an address, as {@link Forms} gives it, is a provider's or below one. */
  public static boolean include(String domainOrAddress) {
    return PROVIDER.matcher(domainOrAddress).find();
  }

  /** Those of the domains that a company can call its own. */
  public static List<String> leftOutOf(List<String> domains) {
    return domains.stream().filter(domain -> !include(domain)).toList();
  }
}
