package dev.talentwire.serveconsole;

import graphql.analysis.MaxQueryComplexityInstrumentation;
import graphql.analysis.MaxQueryDepthInstrumentation;
import graphql.execution.AbortExecutionException;
import graphql.execution.instrumentation.ChainedInstrumentation;
import graphql.execution.instrumentation.Instrumentation;
import graphql.execution.instrumentation.InstrumentationContext;
import graphql.execution.instrumentation.InstrumentationState;
import graphql.execution.instrumentation.SimpleInstrumentationContext;
import graphql.execution.instrumentation.parameters.InstrumentationFieldFetchParameters;
import graphql.execution.instrumentation.parameters.InstrumentationValidationParameters;
import graphql.language.Field;
import graphql.language.Node;
import graphql.schema.DataFetcher;
import graphql.validation.ValidationError;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a query that is too deep, has too many fields or too many aliases, before any call is
 * made, and ends one whose answer grows too large.
 */
final class Limits implements Instrumentation {
  /** What the usual introspection query needs. Our own types are half as deep. */
  private static final int MAX_DEPTH = 15;

  private static final int MAX_FIELDS = 400;
  private static final int MAX_ALIASES = 15;
  private static final int HEAP_PER_FIELD = 200;

  static Instrumentation all() {
    return new ChainedInstrumentation(
        new Limits(),
        new MaxQueryDepthInstrumentation(MAX_DEPTH),
        new MaxQueryComplexityInstrumentation(MAX_FIELDS));
  }

  @Override
  public InstrumentationContext<List<ValidationError>> beginValidation(
      InstrumentationValidationParameters parameters, InstrumentationState state) {
    if (aliases(parameters.getDocument()) > MAX_ALIASES) {
      throw new AbortExecutionException("The query has more than " + MAX_ALIASES + " aliases.");
    }
    return SimpleInstrumentationContext.noOp();
  }

  /**
   * Aliases and fragments multiply what a service gave. A list pays for its items' fields before
   * they are resolved, and is left out if there is no room for them.
   */
  @Override
  public DataFetcher<?> instrumentDataFetcher(
      DataFetcher<?> fetcher,
      InstrumentationFieldFetchParameters parameters,
      InstrumentationState state) {
    return field -> {
      Object value = fetcher.get(field);
      ServiceCalls visit = ServiceCalls.of(field);
      // An alias is the caller's own text, and is repeated for every item.
      long chars = field.getMergedField().getResultKey().length();
      if (!(value instanceof List<?> items)) {
        visit.admits(0, chars + length(value));
        return value;
      }
      long fields = items.size() * (1L + field.getSelectionSet().getImmediateFields().size());
      return visit.admits(
              HEAP_PER_FIELD * fields, chars + items.stream().mapToLong(Limits::length).sum())
          ? items
          : List.of();
    };
  }

  private static long length(@Nullable Object value) {
    return value instanceof String text ? text.length() : 0;
  }

  private static int aliases(Node<?> node) {
    int count = node instanceof Field field && field.getAlias() != null ? 1 : 0;
    for (Node<?> child : node.getChildren()) {
      count += aliases(child);
    }
    return count;
  }
}
