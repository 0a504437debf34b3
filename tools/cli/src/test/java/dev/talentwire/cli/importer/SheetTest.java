package dev.talentwire.cli.importer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SheetTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id,name\n1,Café\n2,\"a,b\"\n",
        "\uFEFF\"ID\";Name\r\n1; Café \r\n2;a,b",
        "Accounts, as of May\n\nname\tid\t\nCafé\t1\t\n\t\t\nname\tid\na,b\t2\n"
      })
  void readsAFileAsPeopleSaveIt(String text) throws IOException {
    assertThat(rows(text.getBytes(UTF_8), UTF_8))
        .map(row -> row.replaceFirst("\\d+ ", ""))
        .containsExactly("1 Café", "2 a,b");
  }

  @Test
  void aBrokenRowKeepsItsLineAndSpoilsNoOther() throws IOException {
    String text =
        "id,name\n1,\"never closed\n2,\"two\nlines\"\n3,\"site manager\" rail\n4,a,b\n5,last";

    assertThat(rows(text.getBytes(UTF_8), UTF_8))
        .containsExactly("2 broken", "3 2 two\nlines", "5 broken", "6 broken", "7 5 last");
    assertThat(rows("id,name\n1,\"stray\n2,kept\n3,27\"\n4".getBytes(UTF_8), UTF_8))
        .containsExactly("2 broken", "3 2 kept", "4 3 27\"", "5 broken");
  }

  @ParameterizedTest
  @ValueSource(strings = {"windows-1252", "UTF-16", "UTF-16LE"})
  void anotherEncodingIsRefusedUntilItIsNamed(String name) throws IOException {
    byte[] file = "id,name\n1,Café".getBytes(name);

    assertThatThrownBy(() -> rows(file, UTF_8))
        .hasMessageContaining("is not UTF-8")
        .hasMessageContaining("--encoding");
    assertThat(rows(file, Charset.forName(name))).containsExactly("2 1 Café");
  }

  private List<String> rows(byte[] content, Charset encoding) throws IOException {
    var rows = new ArrayList<String>();
    new Sheet(
            Files.write(folder.resolve("a.csv"), content),
            encoding,
            List.of("id", "name"),
            List.of(),
            Map.of())
        .forEach(
            row ->
                rows.add(
                    row.line()
                        + " "
                        + (row.fault().isPresent()
                            ? "broken"
                            : row.get("id") + " " + row.get("name"))));
    return rows;
  }
}
