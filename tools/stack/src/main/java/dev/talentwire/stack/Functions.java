package dev.talentwire.stack;

import dev.talentwire.runtime.Json;
import dev.talentwire.runtime.Secrets;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Every function of the wiring file, each with its port, its login and its own variables only. */
final class Functions implements AutoCloseable {
  static final String DATABASE = "talentwire";
  static final String OWNER = "owner";

  private static final String MIGRATOR = "migrate-database";

  private final Wiring wiring;
  private final Keys keys;
  private final Set<String> without;
  private final Map<String, Integer> portByName = new HashMap<>();
  private final Map<String, FunctionProcess> byName = new LinkedHashMap<>();

  /** Where the functions find everything that is not a function. */
  record Surroundings(
      URI frontDoor,
      Postgres postgres,
      int postgresPort,
      int pubsubPort,
      int firestorePort,
      int smtpPort) {}

  Functions(
      Wiring wiring,
      BoardSetup boards,
      Surroundings around,
      Keys keys,
      DataFolder folder,
      StackOptions options) {
    this.wiring = wiring;
    this.keys = keys;
    without = Set.copyOf(options.without);
    var settings = new HashMap<String, String>();
    settings.put("CALLERS", keys.callers(boards.sourcesByBoard()));
    settings.put("CONSUMERS", Json.write(topicsByConsumer()));
    settings.put("PRICES", DataFolder.read(Installation.current().prices()));
    settings.put("DATABASE_LOGINS", Json.write(loginByRole()));
    settings.put("DATABASE_OWNER", OWNER);
    // An operator must choose this. Nobody's trial data should lapse meanwhile.
    settings.put("RETENTION_DAYS", "36500");
    String url = around.frontDoor().toString();
    List.of("ALERTS_URL", "CONSOLE_URL", "JOBS_URL").forEach(name -> settings.put(name, url));
    settings.put("FEEDS_ON_LOOPBACK", "true");
    settings.put(
        "SERVICE_URLS",
        Json.write(
            wiring.functions().stream()
                .flatMap(wired -> wired.prefixes().stream())
                .collect(Collectors.toMap(prefix -> prefix, prefix -> url))));
    settings.put("SMTP_HOST", Loopback.HOST);
    settings.put("SMTP_PORT", Integer.toString(around.smtpPort()));
    settings.put("MAIL_FROM", "Talentwire <alerts@talentwire.example>");
    settings.putAll(wiring.settings());
    settings.putAll(boards.settings());
    wiring.functions().forEach(wired -> portByName.put(wired.name(), Loopback.freePort()));
    for (Wiring.Wired wired : wiring.functions()) {
      Map<String, String> environment = environment(wired, settings, around);
      var function = new FunctionProcess(wired, port(wired.name()), environment, folder, options);
      function.writeEnvironment();
      byName.put(wired.name(), function);
    }
  }

  FunctionProcess get(String name) {
    return Objects.requireNonNull(byName.get(wiring.function(name).name()));
  }

  /** The functions that the stack runs itself. */
  List<FunctionProcess> own() {
    return byName.keySet().stream().filter(name -> !without.contains(name)).map(this::get).toList();
  }

  /** Where a private function takes its messages or its calls. */
  URI pushAddress(String name) {
    return Loopback.url(port(name)).resolve("/?token=" + keys.pushToken(name));
  }

  /** Makes the database and the logins. As on Cloud SQL, the owner is no superuser. */
  void createLogins(Postgres postgres) {
    postgres.createLogin(OWNER, "CREATEROLE");
    postgres.createDatabase(DATABASE, OWNER);
    loginByRole().values().forEach(login -> postgres.createLogin(login, ""));
  }

  /** Calls migrate-database, as an apply does. */
  void migrate() {
    if (without.contains(MIGRATOR)) {
      return;
    }
    get(MIGRATOR).start();
    HttpRequest request =
        HttpRequest.newBuilder(pushAddress(MIGRATOR))
            .version(HttpClient.Version.HTTP_1_1)
            .timeout(Duration.ofSeconds(wiring.function(MIGRATOR).timeoutSeconds()))
            .POST(HttpRequest.BodyPublishers.noBody())
            .build();
    HttpClient http = HttpClient.newHttpClient();
    Wait.until(
        "The migration",
        () -> {
          int status =
              http.sendAsync(request, HttpResponse.BodyHandlers.discarding()).join().statusCode();
          if (status != 200 && status != 503) {
            throw new StackFailure(
                "The database could not be migrated.\nThe log is " + get(MIGRATOR).log());
          }
          return status == 200;
        });
  }

  @Override
  public void close() {
    byName.values().forEach(FunctionProcess::askToEnd);
    byName.values().forEach(FunctionProcess::stop);
  }

  private int port(String name) {
    return Objects.requireNonNull(portByName.get(wiring.function(name).name()));
  }

  private Map<String, String> environment(
      Wiring.Wired wired, Map<String, String> settings, Surroundings around) {
    var variables = new HashMap<>(settings);
    variables.keySet().retainAll(wired.settings());
    variables.values().removeIf(String::isEmpty);
    variables.put("TALENTWIRE_FUNCTION", wired.name());
    variables.put("GOOGLE_CLOUD_PROJECT", Wiring.PROJECT);
    // Cloud Run sets it, and the invoker looks for it.
    variables.put("CLOUD_RUN_TIMEOUT_SECONDS", Integer.toString(wired.timeoutSeconds()));
    variables.put("NO_GCE_CHECK", "true");
    variables.put("FIRESTORE_ENABLE_METRICS", "OFF");
    wired
        .databaseRole()
        .ifPresent(
            role -> {
              variables.putAll(
                  around.postgres().settings(around.postgresPort(), DATABASE, login(role)));
              // As deployed. A first connection also loads the driver, which is slow on a busy
              // machine.
              variables.put("DATABASE_CONNECT_SECONDS", "15");
            });
    if (wired.prefixes().isEmpty()) {
      variables.put("PUSH_TOKEN_HASH", Secrets.hash(keys.pushToken(wired.name())));
    }
    if (!wired.calls().isEmpty()) {
      var addresses = new HashMap<String, String>();
      wired.calls().forEach(called -> addresses.put(called, pushAddress(called).toString()));
      variables.put("CALLS", Json.write(addresses));
    }
    if (!wired.publishes().isEmpty()) {
      variables.put("PUBSUB_EMULATOR_HOST", Loopback.authority(around.pubsubPort()));
    }
    if (wired.usesFirestore()) {
      variables.put("FIRESTORE_EMULATOR_HOST", Loopback.authority(around.firestorePort()));
    }
    return variables;
  }

  private Map<String, List<String>> topicsByConsumer() {
    return wiring.functions().stream()
        .filter(wired -> !wired.subscribes().isEmpty())
        .collect(Collectors.toMap(Wiring.Wired::name, Wiring.Wired::subscribes));
  }

  private Map<String, String> loginByRole() {
    return wiring.functions().stream()
        .flatMap(wired -> wired.databaseRole().stream())
        .filter(role -> !role.equals(OWNER))
        .distinct()
        .collect(Collectors.toMap(role -> role, Functions::login));
  }

  private static String login(String role) {
    return role.equals(OWNER) ? OWNER : role + "_login";
  }
}
