package dev.talentwire.ingestresume;

import dev.talentwire.testing.Client;
import dev.talentwire.testing.Employer;
import dev.talentwire.testing.TestDatabase;
import dev.talentwire.testing.Wired;
import java.time.Clock;
import java.util.List;
import java.util.Map;

/** Two boards that send résumés, and what an account can see of them. */
final class Boards {
  final Client career;
  final Client partner;
  private final TestDatabase database;

  Boards(TestDatabase database) {
    this.database = database;
    var function =
        new IngestResumeFunction(
            Wired.settings(), database.connectAs("ingest-resume"), Clock.systemUTC());
    career = new Client(function, Wired.CAREER_KEY);
    partner = new Client(function, Wired.PARTNER_KEY);
  }

  /** Its summary is a tag by which a test knows the copy, masked or whole. */
  static Map<String, Object> resume(
      String name, String email, String phone, String employer, String tag, Map<String, ?> meta) {
    return Map.of(
        "basics", Map.of("name", name, "email", email, "phone", phone, "summary", tag),
        "work", List.of(Map.of("name", employer, "position", "Cook", "endDate", "2020")),
        "meta", meta);
  }

  /** The tags of the résumés that stand for the candidates whom the account may see. */
  List<String> shownTo(Employer employer) {
    return database.values(
        "SELECT masked_resume -> 'basics' ->> 'summary' AS value FROM visible_candidates WHERE account_id = ?",
        employer.accountId());
  }

  /** The tags of the résumés that the account reads whole. */
  List<String> readBy(Employer employer) {
    return database.values(
        "SELECT document::json -> 'basics' ->> 'summary' AS value FROM unlocked_resumes WHERE account_id = ?",
        employer.accountId());
  }
}
