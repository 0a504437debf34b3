package dev.talentwire.debitcredits;

import com.google.cloud.functions.HttpFunction;
import dev.talentwire.testing.Client;
import dev.talentwire.testing.Client.Answer;
import dev.talentwire.testing.Employer;
import dev.talentwire.testing.Race;
import dev.talentwire.testing.TestDatabase;
import dev.talentwire.testing.Wired;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** An employer, its recruiter and the admin, who all call one instance of the function. */
record Customer(TestDatabase database, Employer employer, HttpFunction function) {
  static Customer open(TestDatabase database, String domain, String... settings) {
    return new Customer(database, Employer.open(database, domain), start(database, settings));
  }

  /** The same people on another instance, which has its own connection. */
  Customer onAnotherInstance(String... settings) {
    return new Customer(database, employer, start(database, settings));
  }

  Customer colleague() {
    return new Customer(database, employer.colleague(database), start(database));
  }

  /** Runs the work at one moment, spread over up to eight instances. */
  List<Answer> race(int runners, BiFunction<Customer, Integer, Answer> work) {
    List<Customer> instances =
        Stream.generate(this::onAnotherInstance).limit(Math.min(runners, 8)).toList();
    // Connected beforehand, so that the requests really meet.
    instances.forEach(Customer::balance);
    return Race.run(runners, i -> work.apply(instances.get(i % instances.size()), i));
  }

  Client recruiter() {
    return new Client(function, employer.token());
  }

  Client admin() {
    return new Client(function, Wired.ADMIN_KEY);
  }

  UUID accountId() {
    return employer.accountId();
  }

  void payForEachAction() {
    database.update("UPDATE accounts SET light_consumption = false WHERE id = ?", accountId());
  }

  UUID newCandidate() {
    UUID id = UUID.randomUUID();
    database.update(
        """
        WITH candidate AS (
          INSERT INTO candidates (id, resume_id, visibility, blocked_domains, fingerprint,
                                  modified_at, card, masked_resume, vector, analyser_version)
          VALUES (?, gen_random_uuid(), 'searchable', '{}', '', now(), '{}', '{}', '', 1) RETURNING *)
        INSERT INTO resumes (id, board, external_id, candidate_id, person_id, document, content_hash, unannounced,
                             visibility, blocked_domains, modified_at, dated_at, active_at)
        SELECT resume_id, 'career', id, id, id, '{}', '', false, visibility, blocked_domains, now(), now(), now()
        FROM candidate
        """,
        id);
    return id;
  }

  /** Deletes a candidate with their résumés, and says whether there was one. */
  int erase(UUID candidate) {
    return database
        .owner()
        .inTransaction(
            tx -> {
              tx.statement("SELECT FROM candidates WHERE id = :id FOR UPDATE")
                  .bind("id", candidate)
                  .exists();
              tx.statement("DELETE FROM resumes WHERE candidate_id = :id")
                  .bind("id", candidate)
                  .update();
              return tx.statement("DELETE FROM candidates WHERE id = :id")
                  .bind("id", candidate)
                  .update();
            });
  }

  Answer grant(String correlationId, int credits, Instant expiresAt) {
    var body = new HashMap<String, Object>();
    body.put("accountId", accountId());
    body.put("correlationId", correlationId);
    body.put("credits", credits);
    body.put("expiresAt", expiresAt);
    return admin().post("/credits/grants", body);
  }

  /** Grants a pack that never expires, and gives its id. */
  String topUp(int credits) {
    return grant(UUID.randomUUID().toString(), credits, null).text("id");
  }

  Answer voidGrant(String id) {
    return admin().post("/credits/grants/" + id + "/void", "");
  }

  Answer debit(String correlationId, Debit.Action... actions) {
    return send("debit", body(correlationId, actions));
  }

  Answer send(String route, Object body) {
    return recruiter().post("/credits/" + route, body);
  }

  long balance() {
    return Long.parseLong(recruiter().get("/credits/balance").text("balance"));
  }

  /** The candidates whom a search would show unmasked. */
  List<UUID> unlocked() {
    return database
        .values(
            "SELECT id AS value FROM visible_candidates WHERE account_id = ? AND unlocked",
            accountId())
        .stream()
        .map(UUID::fromString)
        .toList();
  }

  /** Each entry's kind and credits, oldest first. */
  List<String> entries() {
    return database.values(
        "SELECT kind || ' ' || credits AS value FROM credit_entries WHERE account_id = ? ORDER BY number",
        accountId());
  }

  /** Lets time pass for every account, by moving all stored moments back. */
  void pass(Duration time) {
    allowTampering();
    database.update(
        """
        WITH shift AS (SELECT ?::interval AS by),
             packs AS (UPDATE credit_packs SET expires_at = expires_at - by FROM shift),
             entries AS (UPDATE credit_entries SET made_at = made_at - by FROM shift),
             lines AS (UPDATE credit_lines SET unlocked_until = unlocked_until - by FROM shift)
        UPDATE unlocks SET expires_at = expires_at - by FROM shift
        """,
        time.toString());
  }

  /** Only the owner can do this, and only on purpose. */
  void allowTampering() {
    database.update("GRANT ALL ON credit_entries, credit_lines, credit_moves TO owner");
  }

  Answer refund(String correlationId, UUID... candidates) {
    var body =
        new HashMap<String, Object>(
            Map.of("accountId", accountId(), "correlationId", correlationId));
    body.put("candidateIds", candidates.length == 0 ? null : List.of(candidates));
    return admin().post("/credits/refunds", body);
  }

  static Map<String, Object> body(String correlationId, Debit.Action... actions) {
    var body = new HashMap<String, Object>();
    body.put("correlationId", correlationId);
    body.put("actions", List.of(actions));
    return body;
  }

  static Debit.Action view(UUID candidate) {
    return action("resume_view", candidate, null);
  }

  static Debit.Action action(String action, UUID candidate, String origin) {
    return new Debit.Action(action, candidate, origin);
  }

  static Instant inDays(int days) {
    return Instant.now().plus(Duration.ofDays(days)).truncatedTo(ChronoUnit.SECONDS);
  }

  private static HttpFunction start(TestDatabase database, String... settings) {
    return new DebitCreditsFunction(Wired.settings(settings), database.connectAs("debit-credits"));
  }
}
