package dev.talentwire.query;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The part of a résumé that a term can be held to, as in {@code title:cook}. */
public enum Field {
  ANY(""),
  TITLE(":t:", "title", "titles", "jobtitle", "intitle", "position"),
  SKILL(":s:", "skill", "skills"),
  COMPANY(":c:", "company", "companies", "employer"),
  EDUCATION(":e:", "education", "school", "degree"),
  LOCATION(":l:", "location", "city");

  private final String mark;
  private final String names;

  Field(String mark, String... names) {
    this.mark = mark;
    this.names = String.join(" ", names);
  }

  static Optional<Field> named(String name) {
    return Arrays.stream(values())
        .filter(field -> Arrays.stream(field.names.split(" ")).anyMatch(name::equalsIgnoreCase))
        .findFirst();
  }

  /** The name that a query uses. */
  String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /**
   * A word as it is indexed in this field. The mark starts with a colon, as no word does, so a
   * prefix search for plain words cannot match it.
   */
  String lexeme(String word) {
    return mark + word;
  }
}
