package dev.talentwire.managealerts;

import dev.talentwire.postgres.Database;
import dev.talentwire.runtime.Forms;
import dev.talentwire.runtime.Page;
import dev.talentwire.runtime.Reply;
import dev.talentwire.runtime.Request;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The addresses that get no mail. An alert that was held back covers everything once it is lifted.
 */
record Suppressions(Database database) {

  private record Suppression(String email, String reason, Instant createdAt) {}

  private record Listing(List<Suppression> suppressions, @Nullable String nextCursor) {}

  Reply list(Request request) {
    Page page = Page.ofQuery(request.query());
    String after = page.after(cursor -> Forms.email(cursor).orElseThrow()).orElse("");
    List<Suppression> fetched =
        database.call(
            sql ->
                sql.statement(
                        "SELECT * FROM suppressions WHERE email > :after ORDER BY email LIMIT :limit")
                    .bind("after", after)
                    .bind("limit", page.fetchSize())
                    .list(
                        row ->
                            new Suppression(
                                row.text("email"), row.text("reason"), row.instant("created_at"))));
    return Reply.ok(new Listing(page.items(fetched), page.nextCursor(fetched, Suppression::email)));
  }

  Reply add(Request request) {
    String email = request.pathEmail();
    database.call(
        sql ->
            sql.statement(
                    """
                    INSERT INTO suppressions (email, reason, added_by_admin)
                    VALUES (:email, 'Added by an admin.', true) ON CONFLICT DO NOTHING
                    """)
                .bind("email", email)
                .update());
    return Reply.noContent();
  }

  Reply lift(Request request) {
    String email = request.pathEmail();
    database.call(
        sql ->
            sql.statement("DELETE FROM suppressions WHERE email = :email")
                .bind("email", email)
                .update());
    return Reply.noContent();
  }
}
