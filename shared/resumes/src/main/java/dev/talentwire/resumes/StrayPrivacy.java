package dev.talentwire.resumes;

import dev.talentwire.documents.Node;
import dev.talentwire.runtime.Problem;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Refuses a wish for privacy that is misspelt or misplaced, since ignoring it would show someone
 * who chose to hide.
 */
final class StrayPrivacy {
  private static final int MAX_DEPTH = 3;
  private static final int MAX_KEY_LENGTH = 40;
  private static final Pattern LIKE_VISIBILITY =
      Pattern.compile("vis[aib]*l[a-z]{0,5}|privacy|sichtbarkeit");
  private static final Pattern LIKE_BLOCKED =
      Pattern.compile("(bloc?k(ed)?|excluded?)(dom[a-z]{2,5}|employers?|compan(y|ies)|list)");
  private static final Pattern HIDES = Pattern.compile("(?i)hidden|confidential|private");

  private StrayPrivacy() {}

  static void refuse(Node document) {
    refuseIn(document, 0);
  }

  private static void refuseIn(Node object, int depth) {
    // Elsewhere, "visibility" may be a theme's, so only a value that hides counts.
    boolean isNearOurs = Set.of("", "basics", "meta").contains(object.path());
    for (String name : object.names()) {
      Node field = object.get(name);
      String plain =
          name.length() > MAX_KEY_LENGTH
              ? ""
              : name.toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "");
      boolean hides =
          LIKE_VISIBILITY.matcher(plain).matches() && HIDES.matcher(field.text()).matches();
      boolean blocks = LIKE_BLOCKED.matcher(plain).matches() && field.holdsText();
      requireOurs(
          field, Meta.VISIBILITY, hides || (isNearOurs && plain.equalsIgnoreCase(Meta.VISIBILITY)));
      requireOurs(
          field,
          Meta.BLOCKED_DOMAINS,
          blocks || (isNearOurs && plain.equalsIgnoreCase(Meta.BLOCKED_DOMAINS)));
      if (depth < MAX_DEPTH) {
        refuseIn(field, depth + 1);
      }
    }
  }

  private static void requireOurs(Node field, String ours, boolean meansOurs) {
    if (meansOurs && !field.path().equals("meta." + ours)) {
      throw new Problem(400, field.path() + " would have no effect. Send it as meta." + ours + ".");
    }
  }
}
