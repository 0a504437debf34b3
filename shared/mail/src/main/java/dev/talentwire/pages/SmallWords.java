package dev.talentwire.pages;

import dev.talentwire.wording.Phrases;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words that hold a job seeker's list together. Each kind is a phrase that lists them. */
enum SmallWords {
  OR("job-form.query.or", "or"),
  AND("job-form.query.and", "and"),
  BUT("job-form.query.but", "but"),
  NOT("job-form.query.not", "not"),
  WITHOUT("job-form.query.without", "without"),
  /** Articles and prepositions, which say nothing at the start of an exclusion. */
  LEADING("job-form.query.leading", "the"),
  /** Expressions such as "not for profit", which exclude nothing. */
  FIXED("job-form.query.fixed", "not for profit");

  private final String phraseKey;
  private final String inEveryLanguage;

  SmallWords(String phraseKey, String inEveryLanguage) {
    this.phraseKey = phraseKey;
    this.inEveryLanguage = inEveryLanguage;
  }

  /** Those of the reader's language, the usual one first. */
  List<String> of(Phrases reader) {
    return Stream.of(reader.say(phraseKey).split(",", -1)).map(String::strip).toList();
  }

  /** Matches any of them as whole words. Only a fixed expression can end the text. */
  String pattern(Phrases reader) {
    return Stream.concat(of(reader).stream(), Stream.of(inEveryLanguage))
        .filter(word -> !word.isEmpty())
        .sorted(Comparator.comparingInt(String::length).reversed())
        .map(Pattern::quote)
        .collect(
            Collectors.joining(
                "|", "(?<![^ ,;()])(?:", this == FIXED ? ")(?![^ ,;)])" : ")(?=[ (])"));
  }
}
