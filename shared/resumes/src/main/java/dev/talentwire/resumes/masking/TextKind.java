package dev.talentwire.resumes.masking;

/**
 * What a text is for, which decides a doubtful case: Cook is a trade in a title and a name in
 * prose.
 */
public enum TextKind {
  PROSE,
  TITLE,
  SKILL,
  ORGANISATION,
  PLACE;

  boolean namesATrade() {
    return this == TITLE || this == SKILL;
  }
}
