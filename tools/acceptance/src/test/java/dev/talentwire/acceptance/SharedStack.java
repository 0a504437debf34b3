package dev.talentwire.acceptance;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.talentwire.cli.Api;
import dev.talentwire.runtime.Json;
import dev.talentwire.stack.CaughtMail;
import dev.talentwire.stack.Emulators;
import dev.talentwire.stack.Loopback;
import dev.talentwire.stack.Relay;
import dev.talentwire.stack.Stack;
import dev.talentwire.stack.StackOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * The one stack of this JVM, started at its first use and stopped with the JVM. No schedule fires
 * by itself, so a test that needs the sweep asks for it.
 */
final class SharedStack {
  private static final StackOptions.Redelivery SOON_DEAD =
      new StackOptions.Redelivery(Duration.ofMillis(250), Duration.ofMillis(500), 8);

  /**
   * Two plain boards, a British and a German one in their pool, a French one apart, and one with a
   * logo.
   */
  private static final String BOARDS =
      """
      {"career": {"sources": ["tracker", "web"]}, "partner": {"sources": ["partner"]},
       "quay": {"sources": ["web"], "name": "Career Quay", "language": "en-GB", "colour": "#1d4e89",
                "mailFrom": "alerts@quay.example", "siteUrl": "https://quay.example"},
       "handwerk": {"sources": ["web"], "name": "Handwerk Direkt", "language": "de", "colour": "#f2b705",
                    "mailFrom": "post@handwerk.example", "siteUrl": "https://handwerk.example"},
       "soins": {"sources": ["web"], "name": "Soins Emploi", "language": "fr", "pool": "health", "colour": "#0a6b5c",
                 "mailFrom": "alertes@soins.example", "siteUrl": "https://soins.example"},
       "vitrine": {"sources": ["web"], "name": "La Vitrine", "language": "fr", "colour": "#7a1f5c",
                   "siteUrl": "https://vitrine.example", "logo": "https://vitrine.example/logo.svg"}}
      """;

  private static final String STAFF =
      """
      {"stella@staff.example": {"name": "Stella Staff", "board": "*"},
       "quentin@staff.example": {"name": "Quentin Staff", "board": "quay"},
       "hanna@staff.example": {"name": "Hanna Personal", "board": "handwerk"}}
      """;

  /** Keeps the rows that the migrations made, and a routine that returns every table to them. */
  private static final String SNAPSHOT =
      """
      CREATE SCHEMA migrated;
      DO $$
      DECLARE name text; restoring text := '';
      BEGIN
        FOR name IN SELECT tablename FROM pg_tables WHERE schemaname = 'public' LOOP
          EXECUTE format('CREATE TABLE migrated.%1$I AS TABLE public.%1$I', name);
          restoring := restoring || format(
            'DELETE FROM public.%1$I; INSERT INTO public.%1$I (%2$s) OVERRIDING SYSTEM VALUE SELECT %2$s FROM migrated.%1$I;',
            name,
            (SELECT string_agg(quote_ident(attname), ',') FROM pg_attribute
             WHERE attrelid = name::regclass AND attnum > 0 AND NOT attisdropped AND attgenerated = ''));
        END LOOP;
        EXECUTE format(
          'CREATE PROCEDURE migrated.restore() LANGUAGE sql SET session_replication_role = replica AS %L',
          restoring);
      END $$
      """;

  /** Stands between the gateway and debit-credits. */
  static final Relay CREDITS = new Relay();

  /** Signs the JWTs that the deployment's bridge takes. */
  static final JwtIssuer ISSUER = new JwtIssuer();

  private static final MessageGate GATE = new MessageGate();

  private static boolean onEmulators;
  private static Stack stack;

  private SharedStack() {}

  /** Must come before the first use. */
  static void useEmulators() {
    onEmulators = true;
  }

  /**
   * The stack, with no mail caught, no earlier message to come, and its database as the migrations
   * left it.
   */
  static Stack emptied() {
    assumeTrue(!onEmulators || Emulators.installed(), "Google's emulators are not installed.");
    if (stack == null) {
      stack = start();
      asSuperuser(SNAPSHOT);
      awaitFirstAnswers();
    }
    GATE.betweenScenarios(SharedStack::empty);
    return stack;
  }

  /** On a busy machine, a new JVM's first call to a new emulator can pass its deadline. */
  private static void awaitFirstAnswers() {
    Api admin = new Api(stack.url(), stack.adminKey()).patient(System.out::println);
    admin.get("/events?type=job&entity=none").ok();
    admin.get("/dead-letters?function=store-event").ok();
  }

  private static void empty() {
    asSuperuser("CALL migrated.restore()");
    try {
      for (CaughtMail mail : stack.mails()) {
        Files.delete(mail.file());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Copies the functions' logs to target/logs, since the stack's folder goes with it. */
  static void keepLogs(String suite) throws IOException {
    if (stack != null) {
      FileUtils.copyDirectory(
          stack.dataFolder().resolve("logs").toFile(), Path.of("target/logs", suite).toFile());
    }
  }

  private static Stack start() {
    int port = Loopback.freePort();
    String url = Loopback.url(port).toString();
    String credits = Loopback.url(CREDITS.towards(port)).toString();
    var services = new HashMap<>(Map.of("/credits", credits));
    Stream.of(
            "/accounts",
            "/candidates",
            "/searches",
            "/alerts",
            "/jobs",
            "/people",
            "/events",
            "/dead-letters")
        .forEach(prefix -> services.put(prefix, url));
    return Stack.start(
        new StackOptions()
            .port(port)
            .boards(BOARDS)
            .set("STAFF", STAFF)
            .wording(Path.of("src/test/resources/pl.properties"))
            .set("BRIDGE_ISSUER", JwtIssuer.NAME)
            .set("BRIDGE_KEYS", ISSUER.keySet())
            .emulators(onEmulators)
            .detours(GATE)
            .dailySchedules(false)
            .sweepEvery(Duration.ofDays(1))
            .redelivery(SOON_DEAD)
            .set("COLD_START_SECONDS", "1")
            .set("SERVICE_URLS", Json.write(services)));
  }

  static void asSuperuser(String statements) {
    try (Connection connection = DriverManager.getConnection(stack.superuserJdbcUrl());
        Statement statement = connection.createStatement()) {
      statement.execute(statements);
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }
}
