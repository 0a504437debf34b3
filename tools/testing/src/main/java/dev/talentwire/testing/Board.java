package dev.talentwire.testing;

import com.google.gson.JsonObject;
import dev.talentwire.resumes.Document;
import dev.talentwire.resumes.Resumes;
import dev.talentwire.runtime.Json;
import java.time.Instant;
import java.util.Map;

/** Stores résumés as a board's requests would, for the tests of the functions that read them. */
public record Board(TestDatabase database) {
  /** A minimal résumé of a made-up person whose headline is the given text. */
  public static String resume(String person, String headline) {
    return Json.write(
        Map.of(
            "basics",
            Map.of(
                "name",
                person + " Fictional",
                "email",
                person + "@example.com",
                "label",
                headline)));
  }

  /** Stores a document, and gives its candidate's id. */
  public String put(String externalId, String document) {
    var read = new Document(document);
    return database
        .owner()
        .inTransaction(
            tx -> Resumes.lockForWriting(tx).put("career", externalId, read, true, Instant.now()))
        .orElseThrow()
        .candidateId()
        .toString();
  }

  /** Stores the minimal résumé under the person's name, with the given {@code meta}. */
  public String add(String person, String headline, Map<String, ?> meta) {
    JsonObject document = Json.parse(resume(person, headline)).getAsJsonObject();
    document.add("meta", Json.tree(meta));
    return put(person, document.toString());
  }

  /** Stores the minimal résumé under the person's name. */
  public String add(String person, String headline) {
    return add(person, headline, Map.of());
  }

  /** Erases a résumé. */
  public void erase(String externalId) {
    database
        .owner()
        .inTransaction(tx -> Resumes.lockForWriting(tx).erase("career", externalId, Instant.now()));
  }
}
