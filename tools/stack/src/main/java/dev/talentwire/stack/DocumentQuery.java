package dev.talentwire.stack;

import static dev.talentwire.stack.GrpcServer.refusal;
import static dev.talentwire.stack.GrpcServer.unsupported;

import com.google.firestore.v1.Cursor;
import com.google.firestore.v1.StructuredQuery;
import com.google.firestore.v1.StructuredQuery.CompositeFilter;
import com.google.firestore.v1.StructuredQuery.Direction;
import com.google.firestore.v1.StructuredQuery.FieldFilter;
import com.google.firestore.v1.StructuredQuery.FieldReference;
import com.google.firestore.v1.StructuredQuery.Filter;
import com.google.firestore.v1.Value;
import dev.talentwire.runtime.Json;
import io.grpc.Status;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A Firestore query as SQL over each document's sort keys. Every value is a bound parameter. */
final class DocumentQuery {
  /** The field that stands for a document's own name. */
  static final String NAME = "__name__";

  private final StringBuilder sql = new StringBuilder("SELECT body FROM document WHERE ");
  private final Map<String, Object> parameters = new HashMap<>();

  private record Order(String field, boolean descending) {}

  DocumentQuery(String parent, StructuredQuery query) {
    unsupported(query.getFromCount() != 1 || query.getFrom(0).getAllDescendants(), "group queries");
    unsupported(query.hasSelect() || query.hasFindNearest(), "projections or vector search");
    add("collection = %s", parent + "/" + query.getFrom(0).getCollectionId());
    if (query.hasWhere()) {
      filter(query.getWhere());
    }
    List<Order> orders = orders(query);
    // A document that lacks an ordering field is not in the result.
    orders.forEach(order -> add(" AND keys ->> %s IS NOT NULL", order.field()));
    if (query.hasStartAt()) {
      bound(orders, query.getStartAt(), true, query.getStartAt().getBefore());
    }
    if (query.hasEndAt()) {
      bound(orders, query.getEndAt(), false, !query.getEndAt().getBefore());
    }
    String separator = " ORDER BY ";
    for (Order order : orders) {
      add(separator + "keys ->> %s" + (order.descending() ? " DESC" : ""), order.field());
      separator = ", ";
    }
    add(" OFFSET %s", query.getOffset());
    if (query.hasLimit()) {
      add(" LIMIT %s", query.getLimit().getValue());
    }
  }

  String sql() {
    return sql.toString();
  }

  Map<String, Object> parameters() {
    return Map.copyOf(parameters);
  }

  private void filter(Filter filter) {
    if (filter.getCompositeFilter().getOp() == CompositeFilter.Operator.AND) {
      filter.getCompositeFilter().getFiltersList().forEach(this::filter);
      return;
    }
    FieldFilter equality = filter.getFieldFilter();
    unsupported(equality.getOp() != FieldFilter.Operator.EQUAL, "filters other than equality");
    String wanted = Json.write(Map.of(field(equality.getField()), key(equality.getValue())));
    add(" AND keys @> %s::jsonb", wanted);
  }

  /** Keeps what comes after the cursor, or before it, comparing field by field. */
  private void bound(List<Order> orders, Cursor cursor, boolean after, boolean inclusive) {
    if (cursor.getValuesCount() > orders.size()) {
      throw refusal(Status.INVALID_ARGUMENT, "The cursor has more values than the order.");
    }
    add(" AND ");
    for (int i = 0; i < cursor.getValuesCount(); i++) {
      Order order = orders.get(i);
      String key = key(cursor.getValues(i));
      add("(keys ->> %s " + (after == order.descending() ? "<" : ">") + " %s", order.field(), key);
      add(" OR keys ->> %s = %s AND ", order.field(), key);
    }
    add(inclusive + ")".repeat(cursor.getValuesCount()));
  }

  /** Each %s in the fragment becomes a parameter of its own. */
  private void add(String fragment, Object... values) {
    var names = new ArrayList<String>();
    for (Object value : values) {
      String name = "value" + parameters.size();
      parameters.put(name, value);
      names.add(":" + name);
    }
    sql.append(fragment.formatted(names.toArray()));
  }

  /** Ties go by name, in the direction of the last field. */
  private static List<Order> orders(StructuredQuery query) {
    var orders = new ArrayList<Order>();
    boolean descending = false;
    for (StructuredQuery.Order order : query.getOrderByList()) {
      descending = order.getDirection() == Direction.DESCENDING;
      orders.add(new Order(field(order.getField()), descending));
    }
    if (orders.stream().noneMatch(order -> order.field().equals(NAME))) {
      orders.add(new Order(NAME, descending));
    }
    return orders;
  }

  private static String field(FieldReference reference) {
    unsupported(!reference.getFieldPath().matches("\\w+"), "queries on nested or quoted fields");
    return reference.getFieldPath();
  }

  private static String key(Value value) {
    Optional<String> key = SortKey.of(value);
    unsupported(key.isEmpty(), "queries on lists, maps or places");
    return key.orElseThrow();
  }
}
