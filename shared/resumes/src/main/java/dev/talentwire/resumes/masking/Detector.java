package dev.talentwire.resumes.masking;

/** Finds one kind of thing that gives a candidate away, in time linear in the text's length. */
interface Detector {
  void hideIn(Text text);
}
