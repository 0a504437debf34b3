package dev.talentwire.documents;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonPrimitive;
import dev.talentwire.runtime.Json;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NodeTest {
  @Test
  void theFirstNameThatHoldsSomethingWins() {
    Node employer = node("{'name': ' ', 'company': 'Acme'}").get("name", "title", "company");

    assertThat(employer.text()).isEqualTo("Acme");
    assertThat(employer.path()).isEqualTo("company");
  }

  @ParameterizedTest
  @ValueSource(strings = {"null", "7", "'text'", "[]", "{'work': 7}"})
  void aMemberOfAnythingElseIsEmptyAndKeepsItsPath(String json) {
    Node name = node(json).get("work").get("name");

    assertThat(name.isEmpty()).isTrue();
    assertThat(name.path()).isEqualTo("work.name");
  }

  @Test
  void aSingleValueIsAListOfOne() {
    Node root = node("{'one': 'a', 'two': ['a', 'b']}");

    assertThat(Stream.of("none", "one", "two").flatMap(name -> root.get(name).items().stream()))
        .extracting(Node::path)
        .containsExactly("one", "two[0]", "two[1]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "<p>Ja<b>va</b></p><p>R&amp;D</p>|Java R&D",
        "<script>run()</script>Cook<!-- old -->|Cook",
        "List<String> & a < b|List<String> & a < b",
        "Head \t cook|Head cook",
        "data:image/png;base64,AAAA|``"
      })
  void textIsOneLineWithoutMarkupOrPictures(String written, String text) {
    assertThat(new Node(new JsonPrimitive(written), "").text()).isEqualTo(text);
  }

  @Test
  void linesEndAtABreakOfEitherKind() {
    assertThat(new Node(new JsonPrimitive("a\r\nb<br/>c"), "").lines())
        .containsExactly("a", "b", "c");
  }

  @Test
  void textsAreFoundAtAnyDepth() {
    Node root = node("{'a': [{'b': 'x'}, 7, ''], 'c': {'d': [null, ' ']}}");

    assertThat(root.texts()).containsExactly("x", "7");
    assertThat(root.get("a").holdsText()).isTrue();
    assertThat(root.get("c").holdsText()).isFalse();
  }

  @Test
  void aLongKeyStaysOutOfThePath() {
    assertThat(node("{}").get("a").get("k".repeat(201)).path()).isEqualTo("a…");
  }

  private static Node node(String json) {
    return new Node(Json.parse(json.replace('\'', '"')), "");
  }
}
