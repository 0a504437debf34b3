package dev.talentwire.stack;

import dev.talentwire.postgres.Database;
import dev.talentwire.runtime.Settings;
import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** An embedded PostgreSQL on loopback that asks for passwords and syncs every commit. */
final class Postgres implements Service {
  static final String SUPERUSER = "postgres";
  private static final String PID_FILE = "postmaster.pid";
  private static final String PASSWORDS_ONLY = "host all all 127.0.0.1/32 scram-sha-256\n";

  /**
   * The server detaches itself, so a watcher stops it when our end of a pipe closes with no word
   * said. The watcher has a process group of its own, to outlast a kill of ours.
   */
  private static final String TETHER =
      """
      trap '' HUP INT TERM
      set -m
      (read -r _ || { read -r pid <"$1" && kill -INT "$pid"; }) &
      wait
      """;

  private final Path directory;
  private final Path log;
  private final Keys keys;
  private final Map<String, String> tuning;
  private final Map<String, String> dumpByDatabase = new HashMap<>();
  private final int port = Loopback.freePort();
  private @Nullable EmbeddedPostgres server;
  private @Nullable Process tether;

  Postgres(String name, DataFolder folder, Keys keys, Map<String, String> tuning) {
    directory = folder.folder(name);
    log = folder.log(name);
    this.keys = keys;
    this.tuning = tuning;
  }

  @Override
  public synchronized void start() {
    if (server != null) {
      return;
    }
    try {
      stopOrphan();
      String pidFile = directory.resolve(PID_FILE).toString();
      tether = new ProcessBuilder("bash", "-c", TETHER, "talentwire-tether", pidFile).start();
      server = configured().start();
      // A new server trusts every login until its superuser has a password.
      execute("ALTER ROLE " + SUPERUSER + " PASSWORD '" + keys.password(SUPERUSER) + "'");
      Files.writeString(directory.resolve("pg_hba.conf"), PASSWORDS_ONLY);
      execute("SELECT pg_reload_conf()");
    } catch (IOException | IllegalStateException e) {
      throw new StackFailure(
          "PostgreSQL did not start: " + e.getMessage() + "\nIts log is " + log, e);
    }
  }

  @Override
  public synchronized void stop() {
    try {
      if (server != null) {
        server.close();
        server = null;
      }
      if (tether != null) {
        stopOrphan();
        try (OutputStream word = tether.getOutputStream()) {
          word.write('\n');
        }
        tether.onExit().join();
        tether = null;
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Makes the login unless it exists; the attributes are SQL, such as CREATEROLE. */
  void createLogin(String login, String attributes) {
    if (!execute("SELECT FROM pg_roles WHERE rolname = '" + login + "'")) {
      execute(
          "CREATE ROLE \"%s\" LOGIN %s PASSWORD '%s'"
              .formatted(login, attributes, keys.password(login)));
    }
  }

  /** Has each database that is made from now on begin with its dump, if there is one. */
  void restoreFrom(Map<String, String> dumps) {
    dumpByDatabase.putAll(dumps);
  }

  /** Makes the database unless it exists. */
  void createDatabase(String name, String owner) {
    if (!execute("SELECT FROM pg_database WHERE datname = '" + name + "'")) {
      execute("CREATE DATABASE \"%s\" OWNER \"%s\"".formatted(name, owner));
      Optional.ofNullable(dumpByDatabase.get(name)).ifPresent(dump -> restore(name, owner, dump));
    }
  }

  int port() {
    return port;
  }

  /** The settings with which a function reaches a database, at this server's port or a detour's. */
  Map<String, String> settings(int viaPort, String database, String login) {
    return Map.of(
        "DATABASE_URL",
        "jdbc:postgresql://" + Loopback.authority(viaPort) + "/" + database,
        "DATABASE_USER",
        login,
        "DATABASE_PASSWORD",
        keys.password(login));
  }

  /** The address that {@code psql} takes. */
  URI url(String database, String login) {
    return URI.create(
        "postgresql://%s:%s@%s/%s"
            .formatted(login, keys.password(login), Loopback.authority(port), database));
  }

  /** A connection to a database that has an owner of the same name, both made if missing. */
  Database own(String name) {
    createLogin(name, "");
    createDatabase(name, name);
    var settings = new HashMap<>(settings(port, name, name));
    settings.put("TALENTWIRE_FUNCTION", name);
    return new Database(new Settings(settings));
  }

  private void restore(String database, String owner, String dump) {
    String url = "jdbc:postgresql://" + Loopback.authority(port) + "/" + database;
    try (Connection connection = DriverManager.getConnection(url, owner, keys.password(owner));
        Statement statement = connection.createStatement()) {
      statement.execute(dump);
    } catch (SQLException e) {
      throw new StackFailure(
          "The dump of " + database + " cannot be restored: " + e.getMessage(), e);
    }
  }

  private EmbeddedPostgres.Builder configured() {
    var output = ProcessBuilder.Redirect.appendTo(log.toFile());
    EmbeddedPostgres.Builder builder =
        EmbeddedPostgres.builder()
            // The library's own choice, in /tmp, belongs to whichever user came first.
            .setOverrideWorkingDirectory(cache().toFile())
            .setDataDirectory(directory)
            .setCleanDataDirectory(false)
            .setRegisterShutdownHook(false)
            .setPort(port)
            .setPGStartupWait(Duration.ofSeconds(60))
            .setOutputRedirector(output)
            .setErrorRedirector(output)
            .setLocaleConfig("locale", "C")
            .setConnectConfig("password", keys.password(SUPERUSER))
            .setServerConfig("listen_addresses", Loopback.HOST)
            .setServerConfig("unix_socket_directories", "")
            .setServerConfig("fsync", "on")
            .setServerConfig("synchronous_commit", "on");
    tuning.forEach(builder::setServerConfig);
    return builder;
  }

  private static Path cache() {
    return Optional.ofNullable(System.getenv("XDG_CACHE_HOME"))
        .filter(folder -> !folder.isBlank())
        .map(Path::of)
        .orElseGet(() -> Path.of(System.getProperty("user.home"), ".cache"))
        .resolve("talentwire");
  }

  /** Ends a server that runs on our folder with nobody to stop it, as after a failed start. */
  private void stopOrphan() {
    ProcessHandle.allProcesses()
        .filter(process -> process.info().command().orElse("").endsWith("/bin/postgres"))
        .filter(
            process ->
                process.info().arguments().stream()
                    .flatMap(Arrays::stream)
                    .anyMatch(directory.toString()::equals))
        .forEach(
            orphan -> {
              orphan.destroy();
              orphan.onExit().completeOnTimeout(orphan, 10, TimeUnit.SECONDS).join();
            });
  }

  /** Runs a statement as the superuser, and says whether it gave a row. */
  private synchronized boolean execute(String sql) {
    try (Connection connection =
            Objects.requireNonNull(server).getPostgresDatabase().getConnection();
        Statement statement = connection.createStatement()) {
      return statement.execute(sql) && statement.getResultSet().next();
    } catch (SQLException e) {
      throw new IllegalStateException(e.getMessage(), e);
    }
  }
}
