package dev.talentwire.resumes;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.talentwire.documents.Node;
import dev.talentwire.query.Analyser;
import dev.talentwire.resumes.masking.NameWords;
import dev.talentwire.runtime.Forms;
import dev.talentwire.runtime.Secrets;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Who a résumé is about. A value that many people share, such as the phone 000-000-0000 or the
 * address noemail@example.com, is empty here.
 */
record Identity(String name, String email, String phone, Set<String> career) {
  private static final int PHONE_DIGITS = 7;
  private static final int MAX_MARKED_WORDS = 4;
  private static final Pattern NO_MAILBOX =
      Pattern.compile(
          "(no|kein|keine|pasde|sans)?(e?mail|reply|address|adresse)|none|n/?a|null|unknown|inconnu|unbekannt|anonymous|dummy|placeholder|test|donotreply|notprovided|x+");

  static Identity of(Node document) {
    Node basics = document.get("basics");
    return new Identity(
        new PersonalFields(document).name(),
        email(basics.get("email").text()),
        phone(basics.get("phone").text()),
        career(document));
  }

  /** Equal for the résumés of one candidate. Empty without both a name and an address. */
  Optional<String> key() {
    String words =
        Analyser.words(name).stream().map(Analyser.Word::folded).collect(Collectors.joining(" "));
    return email.isEmpty() || words.isEmpty()
        ? Optional.empty()
        : Optional.of(Secrets.hash(email + "\n" + words));
  }

  /**
   * Hashes, of which two résumés share one if they may be one person's: the same address with a
   * like name (Ann Lee, A. Lee, Ann Park), or the same phone with the same name.
   */
  Set<UUID> marks() {
    List<String> words = NameWords.telling(name).stream().limit(MAX_MARKED_WORDS).toList();
    var marks = new HashSet<String>();
    if (!email.isEmpty() && !words.isEmpty()) {
      marks.add(email + " " + words.get(words.size() > 1 && name.matches("[^ ,]+,.*") ? 1 : 0));
      for (String word : words) {
        words.stream()
            .filter(other -> word.length() > 1 && !other.equals(word))
            .forEach(other -> marks.add(email + " " + word + " " + other.charAt(0)));
      }
    }
    if (!phone.isEmpty() && !words.isEmpty()) {
      marks.add(phone + " " + nameWords());
    }
    key().ifPresent(marks::add);
    return marks.stream()
        .map(mark -> UUID.nameUUIDFromBytes(mark.getBytes(UTF_8)))
        .collect(Collectors.toSet());
  }

  /** Whether an edit leaves no real doubt that the résumé is still about the same person. */
  boolean continues(Identity before) {
    Set<String> words = nameWords();
    Set<String> wordsBefore = before.nameWords();
    boolean sameName = !words.isEmpty() && words.equals(wordsBefore);
    boolean sameCareer = !Collections.disjoint(career, before.career);
    if (sameName) {
      return agree(email, before.email)
          || agree(phone, before.phone)
          || (!differ(phone, before.phone) && (sameCareer || !differ(email, before.email)));
    }
    boolean nameMissing = words.isEmpty() || wordsBefore.isEmpty();
    boolean nameExtended =
        !nameMissing && (words.containsAll(wordsBefore) || wordsBefore.containsAll(words));
    boolean nameKeptInPart = nameMissing || !Collections.disjoint(words, wordsBefore);
    return agree(email, before.email)
        && !differ(phone, before.phone)
        && (nameExtended || (nameKeptInPart && sameCareer));
  }

  /** Whether anything at all is left of the other, so that it may be the same person after all. */
  boolean resembles(Identity other) {
    return agree(email, other.email)
        || agree(phone, other.phone)
        || !Collections.disjoint(nameWords(), other.nameWords())
        || !Collections.disjoint(career, other.career);
  }

  /** Without initials and titles, and in no particular order. */
  private Set<String> nameWords() {
    return NameWords.telling(name).stream()
        .filter(word -> word.length() > 1 || word.charAt(0) >= '\u0e00')
        .collect(Collectors.toCollection(TreeSet::new));
  }

  private static boolean agree(String one, String other) {
    return !one.isEmpty() && one.equals(other);
  }

  private static boolean differ(String one, String other) {
    return !one.isEmpty() && !other.isEmpty() && !one.equals(other);
  }

  private static String email(String written) {
    int at = written.lastIndexOf('@');
    if (at < 1) {
      return "";
    }
    String mailbox = Analyser.fold(written.substring(0, at)).replaceFirst("^mailto:", "");
    String domain = written.substring(at + 1);
    // Folding would make straße.de and strasse.de one domain.
    return NO_MAILBOX.matcher(mailbox.replaceAll("[._-]", "")).matches()
        ? ""
        : mailbox
            + "@"
            + Forms.email("a@" + domain)
                .map(address -> address.substring(2))
                .orElse(Analyser.fold(domain));
  }

  /** The last digits, which are the same with and without a country code. */
  private static String phone(String written) {
    String digits =
        written
            .codePoints()
            .filter(Character::isDigit)
            .mapToObj(digit -> Integer.toString(Character.digit(digit, 10)))
            .collect(Collectors.joining());
    String ending = digits.substring(Math.max(0, digits.length() - PHONE_DIGITS));
    boolean madeUp =
        ending.chars().distinct().count() < 3 || "01234567890 9876543210".contains(ending);
    return ending.length() < PHONE_DIGITS || madeUp ? "" : ending;
  }

  /**
   * Each job and each course of study, or the headline and summary of a résumé that has neither.
   */
  private static Set<String> career(Node document) {
    Set<String> steps =
        Stream.concat(
                Schema.get(document, Schema.WORK).items().stream()
                    .map(
                        job ->
                            Schema.get(job, Schema.EMPLOYER).text()
                                + Schema.get(job, Schema.POSITION).text()),
                document.get("education").items().stream()
                    .map(study -> study.get("institution").text() + study.get("area").text()))
            .filter(step -> !step.isEmpty())
            .map(Analyser::fold)
            .collect(Collectors.toSet());
    Node basics = document.get("basics");
    return steps.isEmpty()
        ? Set.of(basics.get("label").text() + basics.get("summary").text())
        : steps;
  }
}
