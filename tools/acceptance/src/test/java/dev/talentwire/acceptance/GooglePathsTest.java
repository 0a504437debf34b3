package dev.talentwire.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.stack.Installation;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The code that runs only on Google Cloud, as far as it goes before it would open a socket. */
class GooglePathsTest {
  /** The jars between a function and Google's servers, whose versions come from two BOMs. */
  private static final Pattern GOOGLES =
      Pattern.compile(
          "(.*socket-factory|google-(auth|api-client|http|oauth|cloud)|gax|grpc-(api|auth|core|protobuf|stub)).*");

  /** What those jars can use if it is there, and that we do not ask for. */
  private static final List<String> OPTIONAL =
      List.of("io/opentelemetry/", "org/graalvm/", "org/slf4j/");

  @TempDir Path folder;

  static Stream<Deployable> withDatabase() throws IOException {
    return Deployable.all().stream()
        .filter(function -> function.wired().databaseRole().isPresent());
  }

  static Stream<Deployable> withGrpc() throws IOException {
    return Deployable.all().stream()
        .filter(
            function ->
                function.wired().usesFirestore() || !function.wired().publishes().isEmpty());
  }

  /**
   * Of the functions that call Google, one for each different set of libraries that are not ours.
   */
  static Collection<Deployable> withDifferentLibraries() throws IOException {
    var byLibraries = new LinkedHashMap<Set<String>, Deployable>();
    for (Deployable function : Stream.concat(withDatabase(), withGrpc()).toList()) {
      byLibraries.putIfAbsent(
          function.libraries().stream()
              .filter(name -> !name.contains("talentwire"))
              .collect(Collectors.toSet()),
          function);
    }
    return byLibraries.values();
  }

  @ParameterizedTest
  @MethodSource("withDatabase")
  void theConnectorReadsTheAddressAsAnIamLoginWithLazyRefresh(Deployable function)
      throws Exception {
    try (URLClassLoader zip = function.load()) {
      Object properties =
          zip.loadClass("org.postgresql.Driver")
              .getMethod("parseURL", String.class, Properties.class)
              .invoke(null, function.environment().get("DATABASE_URL"), null);
      Object factory =
          from(zip, "org.postgresql.core.SocketFactoryFactory", "getSocketFactory", properties);
      Object config =
          from(
              zip,
              "com.google.cloud.sql.core.ConnectionConfig",
              "fromConnectionProperties",
              properties);

      assertThat(factory.getClass().getName())
          .isEqualTo("com.google.cloud.sql.postgres.SocketFactory");
      assertThat(get(config, "getCloudSqlInstance"))
          .isEqualTo("jobs-prod-123:europe-west1:talentwire");
      assertThat(get(config, "getAuthType")).hasToString("IAM");
      assertThat(get(get(config, "getConnectorConfig"), "getRefreshStrategy")).hasToString("LAZY");
      assertThat((Properties) properties)
          .containsEntry("PGDBNAME", "talentwire")
          .containsEntry("sslmode", "disable");
      assertThat(function.environment().get("DATABASE_USER"))
          .isEqualTo("tw-" + function + "@jobs-prod-123.iam");
      initialiseCredentials(zip);
      Class.forName("com.google.api.services.sqladmin.SQLAdmin", true, zip);
    }
  }

  @ParameterizedTest
  @MethodSource("withGrpc")
  void aTlsChannelCanBeBuilt(Deployable function) throws Exception {
    try (URLClassLoader zip = function.load()) {
      initialiseCredentials(zip);
      // Building sets TLS up, and fails without ALPN. A channel connects only at its first call.
      Object builder = from(zip, "io.grpc.ManagedChannelBuilder", "forTarget", "127.0.0.1:443");
      Object channel = get(builder, "build");
      zip.loadClass("io.grpc.ManagedChannel").getMethod("shutdownNow").invoke(channel);

      assertThat(builder.getClass().getSimpleName()).isEqualTo("NettyChannelBuilder");
      assertThat(from(zip, "io.grpc.netty.shaded.io.grpc.netty.GrpcSslContexts", "forClient"))
          .satisfies(
              tls -> assertThat(get(get(tls, "build"), "nextProtocols").toString()).contains("h2"));
    }
  }

  @ParameterizedTest
  @MethodSource("withDifferentLibraries")
  void everyCallInGooglesLibrariesHasItsTarget(Deployable function) throws IOException {
    try (URLClassLoader zip = function.load()) {
      var links = new Links(zip);
      var broken = new TreeSet<String>();
      List<Path> jars =
          function.libraries().stream()
              .map(Installation.current().lib()::resolve)
              .filter(jar -> GOOGLES.matcher(jar.getFileName().toString()).matches())
              .toList();
      for (Path jar : jars) {
        links.brokenIn(jar).stream()
            .filter(link -> !isOnlyOfAnUnusedClient(jar, link))
            .filter(link -> OPTIONAL.stream().noneMatch(link::startsWith))
            .forEach(link -> broken.add(jar.getFileName() + " needs " + link));
      }

      assertThat(jars).isNotEmpty();
      assertThat(broken).isEmpty();
    }
  }

  @Test
  void aMissingLibraryIsFound() throws IOException {
    Deployable function = withDatabase().findFirst().orElseThrow();
    try (URLClassLoader zip = Deployable.load(function.unpack(folder))) {
      Files.delete(library("google-auth-library-oauth2-http"));

      assertThat(new Links(zip).brokenIn(library("jdbc-socket-factory-core")))
          .anyMatch(
              link ->
                  link.startsWith(
                      "com/google/auth/oauth2/GoogleCredentials.getApplicationDefault"));
    }
  }

  /** We use neither gax's REST transport nor the high-level Firestore client, with its metrics. */
  private static boolean isOnlyOfAnUnusedClient(Path jar, String link) {
    String name = jar.getFileName().toString();
    return (name.startsWith("gax-httpjson") && link.startsWith("org/conscrypt/"))
        || (name.startsWith("google-cloud-firestore")
            && link.startsWith("com/google/cloud/opentelemetry/"));
  }

  private Path library(String name) throws IOException {
    try (Stream<Path> jars = Files.list(folder.resolve("libs"))) {
      return jars.filter(jar -> jar.getFileName().toString().startsWith(name))
          .findAny()
          .orElseThrow();
    }
  }

  /** Runs their static code only. Asking for the default credentials would go to the network. */
  private static void initialiseCredentials(ClassLoader zip) throws ClassNotFoundException {
    for (String name : List.of("GoogleCredentials", "ComputeEngineCredentials", "OAuth2Utils")) {
      Class.forName("com.google.auth.oauth2." + name, true, zip);
    }
  }

  private static Object from(ClassLoader zip, String type, String method, Object... arguments)
      throws ReflectiveOperationException {
    Class<?>[] types = Stream.of(arguments).map(Object::getClass).toArray(Class<?>[]::new);
    return zip.loadClass(type).getMethod(method, types).invoke(null, arguments);
  }

  private static Object get(Object target, String method) throws ReflectiveOperationException {
    return target.getClass().getMethod(method).invoke(target);
  }
}
