package dev.talentwire.ingestresume;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.resumes.Document;
import dev.talentwire.runtime.Json;
import dev.talentwire.testing.FuzzTarget;
import dev.talentwire.testing.Fuzzer;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FuzzTest {
  @Test
  void noResumeCrashesOrStallsTheIntake() throws Exception {
    assertThat(Fuzzer.run("ingest-resume", Resumes.class)).isPositive();
  }

  @Test
  void noTextCrashesOrStallsMasking() throws Exception {
    assertThat(Fuzzer.run("ingest-resume", Masking.class)).isPositive();
  }

  static final class Resumes implements FuzzTarget {

    @Override
    public List<String> samples() {
      return List.of(
          """
          {"basics":{"name":"Ann Voss","label":"Cook","email":"ann@example.com","phone":"+49 30 5550 1234",
            "url":"https://annvoss.example","summary":"<p>Soups &amp; sauces</p>",
            "location":{"address":"Am Hain 12","city":"Leipzig","region":"Sachsen","countryCode":"DE"},
            "profiles":[{"network":"GitHub","username":"nightwombat","url":"github.com/nightwombat"}]},
           "work":[{"name":"Acme, Inc.","position":"Chef","startDate":"March 2019","highlights":["Fed 300 a day"]},
            {"name":"Bistro","position":"Cook","startDate":"2015-01-31","endDate":"02/2019"}],
           "education":[{"institution":"Hotel School","area":"Cooking","endDate":"2014"}],
           "skills":[{"name":"Baking","keywords":["Bread"]}],"languages":[{"language":"German","fluency":"Native"}],
           "references":[{"name":"Bo Lind","reference":"Ann is calm."}],
           "meta":{"lastModified":"2024-03-01T10:00:00Z","visibility":"confidential"}}
          """);
    }

    @Override
    public int maxBytes() {
      return 1024 * 1024;
    }

    @Override
    public int cases() {
      return 120;
    }

    @Override
    public void parse(String input) {
      new Document(input);
    }
  }

  static final class Masking implements FuzzTarget {

    @Override
    public List<String> samples() {
      return List.of(
          "Ann Voss: ann88 at gmail dot com, Tel. +49 (30) 5550-1234, linkedin.com/in/annvoss",
          "Am Birkenhain 12, 04109 Leipzig. Geb. 14.03.1984. Skype: live:sunflower_88",
          "The Boeing Company, Inc. (Иван Петров, 王伟)");
    }

    @Override
    public List<String> pieces() {
      return List.of(
          ",", " ", "Ann ", "A N N ", " at ", " dot ", "www.", "http://", "a@", "+1 ", "(0)",
          "Tel ", ", Inc");
    }

    @Override
    public int maxBytes() {
      return 45_000;
    }

    @Override
    public int cases() {
      return 40;
    }

    @Override
    public void parse(String input) {
      for (String name : List.of("Ann Voss", input)) {
        new Document(
            Json.write(
                Map.of(
                    "basics", Map.of("name", name, "summary", input),
                    "work", List.of(Map.of("name", input, "startDate", "2020")),
                    "meta", Map.of("visibility", "confidential"))));
      }
    }
  }
}
