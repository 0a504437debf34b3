package dev.talentwire.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.runtime.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SchemaFileTest {
  private static final String REWRITE =
      "mvn -Dquick -pl tools/testing -am test -Dtest=SchemaFileTest -Dsurefire.failIfNoSpecifiedTests=false -DrewriteSchema";
  private static final String HEADER =
      """
      -- The whole schema after every migration, for reading. It is generated, and is never run.
      -- The reasons and the routines' bodies are in functions/migrate-database/src/main/resources/db/migration.
      -- To rewrite it:
      --   %s

      """
          .formatted(REWRITE);

  @RegisterExtension final TestDatabase database = new TestDatabase();

  @Test
  void theFileShowsWhatTheMigrationsMake() throws IOException {
    Path file = Path.of(System.getProperty("talentwire.home"), "docs", "schema.sql");
    String query = Resources.text(SchemaFileTest.class, "describe-schema.sql");
    String current = HEADER + String.join("\n\n", database.values(query)) + "\n";
    if (Boolean.getBoolean("rewriteSchema")) {
      Files.writeString(file, current);
    }

    assertThat(file)
        .as("docs/schema.sql is out of date. Rewrite it with: " + REWRITE)
        .usingCharset("UTF-8")
        .hasContent(current);
  }
}
