package dev.talentwire.serveconsole;

import graphql.GraphQLContext;
import graphql.schema.Coercing;
import graphql.schema.GraphQLScalarType;
import java.util.Locale;

/**
 * The scalar {@code Long}, for answers only. GraphQL's own Int ends at 32 bits, and a balance does
 * not.
 */
final class WholeNumber implements Coercing<Long, Long> {
  static final GraphQLScalarType TYPE =
      GraphQLScalarType.newScalar().name("Long").coercing(new WholeNumber()).build();

  @Override
  public Long serialize(Object value, GraphQLContext context, Locale locale) {
    return Long.valueOf(value.toString());
  }
}
