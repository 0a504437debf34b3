package dev.talentwire.resumes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import dev.talentwire.runtime.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MaskingTest {
  private static final String RICHARD =
      """
      "name": "Dr. Rémy O'Quillfeather-Müller", "email": "rq_84@mail.example", "phone": "(912) 555-4321",
      "website": "https://compression.guru", "whatsapp": "+44 7700 900123", "skype": "middleout",
      "location": {"address": "2712 Broadway St\\nFlat 2", "postalCode": "CA 94115", "city": "Tulsa"},
      "profiles": [{"network": "Twitter", "username": "neutralthoughts"}]
      """;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Rémy O'Quillfeather-Müller",
        "REMY",
        "remy",
        "Re\u0301my",
        "Quill\u00adfeather",
        "R. Quillfeather",
        "Mueller, Remy",
        "remyquillfeather",
        "rquillfeather84",
        "QuillfeatherConsulting",
        "<b>Quill</b>feather",
        "R&eacute;my",
        "rq_84@mail.example",
        "someone.else+x@other.co.uk",
        "rq_84",
        "joe [at] mail [dot] com",
        "joe dot bloggs at mail dot com",
        "(912) 555-4321",
        "555 4321",
        "+1 912.555.4321",
        "9125554321",
        "06 12 34 56 78",
        "07700900123",
        "９１２５５５４３２１",
        "https://x.example/a?b=c",
        "www.anything.guru",
        "github.com/someone",
        "portfolio.dev",
        "compression.guru",
        "@somehandle",
        "neutralthoughts",
        "middleout",
        "quillfeatherconsulting",
        "remyquillfeatherdev",
        "rq_84 at mail.example",
        "Una Blap",
        "2712 Broadway St",
        "Broadway St",
        "CA 94115",
        "Erlich Bachman",
        "Bachman"
      })
  void masksIdentityInFreeText(String planted) {
    assertThat(summary(RICHARD, "Reach " + planted + " today")).isEqualTo("Reach ••• today");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ASP.NET, VB.Net, Node.js and socket.io",
        "2015-2019 and 01/2015 - 03/2019 and 2021-03-07 - 2022-01-01",
        "ISO 9001/14001/45001",
        "a budget of 150 000 000",
        "Java 8/11/17/21/25",
        "List<String> and a < b",
        "worked at Booking.com in Tulsa",
        "Dr. Who on Twitter",
        "R and Q",
        "B.Tech, m.tech and B.Com"
      })
  void leavesOtherTextAlone(String text) {
    assertThat(summary(RICHARD, text)).isEqualTo(text);
  }

  @Test
  void aNameThatIsATradeStaysInTitlesAndSkillsOnly() {
    JsonObject masked =
        masked(
            """
            {"basics": {"name": "Ruby Cook", "label": "Cook", "summary": "Ruby Cook likes to cook. Ask Ruby."},
             "skills": [{"keywords": ["Ruby", "ruby cook"]}]}
            """);

    assertThat(masked.toString())
        .contains("\"label\":\"Cook\"", "••• likes to cook. Ask •••.", "[\"Ruby\",\"•••\"]");
  }

  @Test
  void aQualificationAfterTheNameIsNoPartOfIt() {
    assertThat(
            summary(
                "\"name\": \"Ann Zed, RN - Theatre Lead\", \"label\": \"Theatre lead\"",
                "Ann, an RN in Theatre"))
        .isEqualTo("•••, an RN in Theatre");
    assertThat(summary("\"name\": \"Zed, Ann\"", "Ask Ann")).isEqualTo("Ask •••");
  }

  @Test
  void masksNamesWrittenWithoutSpaces() {
    assertThat(summary("\"name\": \"王小明\"", "我是王小明，小学老师")).isEqualTo("我是•••，小学老师");
  }

  @Test
  void masksANameWithItsEnding() {
    assertThat(summary("\"name\": \"김민수\"", "저는 김민수입니다 민수는")).isEqualTo("저는 •••");
    assertThat(summary("\"name\": \"Иван Петров\"", "Проект Ивана Петрова"))
        .isEqualTo("Проект •••");
    assertThat(summary("\"name\": \"Carol Zed\"", "North Carolina")).isEqualTo("North Carolina");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      textBlock =
          """
          "name": "Kim Quill RN" → RN
          "name": "Kim Quill" → Salesforce.com and H2O.ai
          "name": "Kim Quill" → ISO 9001 14001 45001
          "name": "Kim Quill" → Head Chef
          "name": "Kim Quill", "email": "java.developer@mail.example" → Java Developer
          "headline": "Node.js" → Node.js
          """)
  void leavesTitlesAndSkillsFindable(String basics, String trade) {
    String document =
        """
        {"basics": {%s, "label": "%s"}, "skills": [{"name": "%2$s"}], "references": [{"name": "Head Chef, The Grill"}]}
        """;

    assertThat(masked(document.formatted(basics, trade)).toString()).doesNotContain("•••");
  }

  @Test
  void textPastTheLimitIsRefusedButAPictureDoesNotCount() {
    assertThatThrownBy(() -> summary(RICHARD, "工".repeat(150_001)))
        .hasMessageContaining("150000 characters");
    assertThat(summary(RICHARD + ", \"image\": \"" + "a/".repeat(400_000) + "\"", "Cook"))
        .isEqualTo("Cook");
  }

  @Test
  void showsOnlyKnownFieldsUnderTheirCurrentNames() {
    JsonObject masked =
        masked(
            """
            {"basics": {"name": "Ann Zed", "picture": "a.png", "nationality": "Ruritanian",
                        "summary": "<p>Builds <b>bridges</b></p>", "location": {"countryCode": "UK", "address": "1 Long Lane"}},
             "work": [{"company": "North Rail", "website": "https://rail.example", "manager": "Bo Boss", "endDate": "Present"}],
             "skills": [{"keywords": ["Java, Go, SQL", "AWS (S3, EC2)"]}, "Welding"],
             "references": [{"name": "Cy Ref", "reference": "Fine"}], "extra": "secret", "awards": []}
            """);

    assertThat(masked)
        .isEqualTo(
            Json.parse(
                """
                {"basics": {"summary": "Builds bridges", "location": {"countryCode": "GB"}},
                 "work": [{"name": "North Rail"}],
                 "skills": [{"keywords": ["Java", "Go", "SQL", "AWS (S3, EC2)"]}, {"name": "Welding"}]}
                """));
  }

  @Test
  void aConfidentialResumeHidesTheCurrentEmployerEverywhere() {
    String shown =
        masked(
                """
                {"basics": {"name": "Ann Zed", "label": "Driver at NorthRail", "summary": "North Rail's best. At Acme."},
                 "work": [{"name": "North Rail Ltd", "description": "The only railway up there", "endDate": ""},
                          {"name": "Acme Robotics Inc."}, {"name": "South Bus", "endDate": "2019"}],
                 "meta": {"visibility": "confidential"}}
                """)
            .toString();

    assertThat(shown).doesNotContainIgnoringCase("rail", "acme").contains("South Bus");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"a", "a.", "1 ", "2020-", "a@", "(", "<", "a at ", ",", "http://", "Remy "})
  void endlessRepetitionIsRead(String piece) {
    assertThat(summary(RICHARD, piece.repeat(140_000 / piece.length()))).isNotEmpty();
  }

  private static String summary(String basics, String summary) {
    String document =
        """
        {"basics": {%s, "summary": %s}, "work": [{"name": "Booking.com"}],
         "references": [{"name": "Erlich Bachman, CTO"}, {"name": "Blap, Una"}, {"name": "Available on request"}]}
        """;
    return masked(document.formatted(basics, Json.write(summary)))
        .getAsJsonObject("basics")
        .get("summary")
        .getAsString();
  }

  private static JsonObject masked(String text) {
    var document = new Document(text);
    return document.profile(document.meta().privacy(Privacy.OPEN)).maskedResume();
  }
}
