package dev.talentwire.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.stack.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the launcher in a tiny source tree, with scripts in place of Java and Maven. */
class LauncherTest {
  private static final String SOURCE = "functions/one/src/main/java/One.java";

  @TempDir Path home;

  @BeforeEach
  void layOut() throws IOException {
    Files.copy(Installation.current().root().resolve("talentwire"), home.resolve("talentwire"));
    for (String file :
        List.of("pom.xml", "config/a", "shared/a", "tools/a", "functions/one/pom.xml", SOURCE)) {
      write(file, "");
    }
    java("17.0.2");
    write(
        "bin/mvn",
        """
        #!/bin/sh
        mkdir -p target/lib
        touch target/lib/checksum
        echo chatter
        """);
  }

  @Test
  void buildsQuietlyAndOnlyWhenASourceIsNewer() throws Exception {
    assertThat(run()).startsWith("Building").endsWith("ran\n").doesNotContain("chatter");
    assertThat(run()).isEqualTo("ran\n");

    Files.setLastModifiedTime(home.resolve("target/lib/checksum"), FileTime.from(Instant.EPOCH));

    assertThat(run()).startsWith("Building");
    assertThat(run()).isEqualTo("ran\n");
  }

  @Test
  void aFailedBuildShowsWhatMavenSaid() throws Exception {
    write("bin/mvn", "#!/bin/sh\necho cannot compile; exit 1\n");

    assertThat(run()).endsWith("cannot compile\nThe build failed.\n");
  }

  @Test
  void anOldOrMissingJdkIsNamed() throws Exception {
    java("1.8.0_392");
    assertThat(run()).contains("needs JDK 17 or later", "is 1.8.0_392");

    Files.delete(home.resolve("bin/java"));
    assertThat(run()).contains("needs JDK 17 or later", "cannot run");
  }

  private void java(String version) throws IOException {
    write(
        "bin/java",
        """
        #!/bin/sh
        case $1 in
          -version) echo 'openjdk version "%s"' >&2 ;;
          --list-modules) echo jdk.compiler ;;
          *) echo ran ;;
        esac
        """
            .formatted(version));
  }

  private void write(String name, String content) throws IOException {
    Path file = home.resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, content).toFile().setExecutable(true);
  }

  private String run() throws IOException {
    var launcher = new ProcessBuilder("bash", home.resolve("talentwire").toString(), "demo");
    launcher.environment().put("JAVA_HOME", home.toString());
    launcher.environment().put("PATH", home.resolve("bin") + ":" + System.getenv("PATH"));
    return new String(
        launcher.redirectErrorStream(true).start().getInputStream().readAllBytes(), UTF_8);
  }
}
