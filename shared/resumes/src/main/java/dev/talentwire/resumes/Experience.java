package dev.talentwire.resumes;

import dev.talentwire.documents.Node;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Time worked, with overlapping jobs counted once: the days of the jobs that have ended, and the
 * day since which the candidate has been at work. The database adds the two at each search, so the
 * total grows without a rewrite.
 */
record Experience(int pastDays, Optional<LocalDate> workingSince) {
  private static final int HALF_YEAR_DAYS = 182;

  private record Span(LocalDate start, LocalDate end) {}

  /** Empty when there are jobs and none has usable dates. A résumé without jobs has zero days. */
  static Optional<Experience> of(Node work, LocalDate today) {
    List<Span> spans =
        work.items().stream()
            .flatMap(job -> span(job, today).stream())
            .sorted(Comparator.comparing(Span::start))
            .toList();
    if (spans.isEmpty() && !work.items().isEmpty()) {
      return Optional.empty();
    }
    long days = 0;
    LocalDate counted = LocalDate.MIN;
    for (Span span : spans) {
      LocalDate from = Collections.max(List.of(span.start(), counted));
      if (span.end().equals(LocalDate.MAX)) {
        return Optional.of(new Experience(Math.toIntExact(days), Optional.of(from)));
      }
      counted = Collections.max(List.of(from, span.end()));
      days += ChronoUnit.DAYS.between(from, counted);
    }
    return Optional.of(new Experience(Math.toIntExact(days), Optional.empty()));
  }

  private static Optional<Span> span(Node job, LocalDate today) {
    Optional<LocalDate> start =
        WrittenDate.read(job.get("startDate").text()).map(WrittenDate::earliest);
    if (job.get("endDate").isEmpty()) {
      return start.map(day -> new Span(day, LocalDate.MAX));
    }
    return start.flatMap(
        first ->
            WrittenDate.read(job.get("endDate").text())
                .filter(end -> !end.latest().isBefore(first))
                // An end month counts in full. With years alone, "2015 to 2020" is five years, and
                // "2020 to 2020" half a year.
                .map(
                    end ->
                        end.month() > 0
                            ? end.latest().plusDays(1)
                            : Collections.max(
                                List.of(end.earliest(), first.plusDays(HALF_YEAR_DAYS))))
                .map(end -> new Span(first, Collections.min(List.of(end, today)))));
  }
}
