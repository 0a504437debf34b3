package dev.talentwire.manageaccounts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;

import dev.talentwire.pubsub.Topics;
import dev.talentwire.runtime.Secrets;
import dev.talentwire.testing.Client;
import dev.talentwire.testing.Client.Answer;
import dev.talentwire.testing.Employer;
import dev.talentwire.testing.Race;
import dev.talentwire.testing.TestDatabase;
import dev.talentwire.testing.Wired;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ManageAccountsFunctionTest {
  private static final String NORTH_RAIL =
      "{\"name\":\"North Rail\",\"domains\":[\"northrail.example\"],\"externalId\":\"crm-7\"}";
  private static final Map<String, String> ROBIN =
      Map.of("email", "robin@northrail.example", "name", "Robin Sample", "externalId", "u-1");

  @RegisterExtension final TestDatabase database = new TestDatabase();

  private Client admin;

  @BeforeEach
  void start() {
    admin = instance();
  }

  @Test
  void anAccountIsStoredWithPlainDomainsAndLightConsumption() {
    Answer answer =
        admin.post(
            "/accounts",
            Map.of(
                "name", "O'Neill & Fils",
                "email", " Billing@ONeill.example ",
                "domains",
                    List.of("https://www.ONeill.example/", "oneill.example", "@fils.example")));

    assertThat(answer.status()).isEqualTo(201);
    assertThat(
            database.values(
                "SELECT concat_ws('|', id, name, domains, email, light_consumption) AS value FROM accounts"))
        .containsExactly(
            answer.text("id")
                + "|O'Neill & Fils|{oneill.example,fils.example}|billing@oneill.example|t");
  }

  @Test
  void anExternalIdSentAgainGivesTheFirstAccountUnchanged() {
    Answer first = admin.post("/accounts", NORTH_RAIL.replace("}", ",\"lightConsumption\":false}"));
    Answer again = admin.post("/accounts", NORTH_RAIL.replace("North Rail", "South Rail"));

    assertThat(List.of(first.status(), again.status())).containsExactly(201, 200);
    assertThat(again.body()).isEqualTo(first.body());
    assertThat(again.text("lightConsumption")).isEqualTo("false");
  }

  @Test
  void racingRequestsWithOneExternalIdMakeOneAccountAndOneRecruiter() {
    List<Client> instances = Stream.generate(this::instance).limit(8).toList();

    List<Answer> accounts = Race.run(8, i -> instances.get(i).post("/accounts", NORTH_RAIL));
    String route = "/accounts/" + accounts.get(0).text("id") + "/recruiters";
    List<Answer> recruiters = Race.run(8, i -> instances.get(i).post(route, ROBIN));

    for (List<Answer> answers : List.of(accounts, recruiters)) {
      assertThat(answers).extracting(Answer::status).containsOnly(200, 201).containsOnlyOnce(201);
      assertThat(answers).extracting(Answer::body).containsOnly(answers.get(0).body());
    }
  }

  @Test
  void anEmailBelongsToOneRecruiterOfAnAccountEvenInARace() {
    String route = recruitersOf("north.example");
    List<Client> instances = Stream.generate(this::instance).limit(8).toList();

    List<Answer> answers =
        Race.run(
            8,
            i ->
                instances
                    .get(i)
                    .post(route, Map.of("email", "Robin@NorthRail.example", "name", "Robin " + i)));
    Answer withExternalId = admin.post(route, ROBIN);

    assertThat(answers).extracting(Answer::status).containsOnly(201, 409).containsOnlyOnce(201);
    assertThat(withExternalId.status()).isEqualTo(409);
    assertThat(database.values("SELECT id AS value FROM recruiters"))
        .containsExactly(withExternalId.text("recruiterId"));
  }

  @Test
  void anotherAccountMayUseTheSameEmailAndExternalId() {
    assertThat(admin.post(recruitersOf("north.example"), ROBIN).status()).isEqualTo(201);
    assertThat(admin.post(recruitersOf("south.example"), ROBIN).status()).isEqualTo(201);
  }

  @Test
  void aTokenSignsInForTheConfiguredDaysAndIsKeptOnlyAsAHash() {
    String route = tokensOf("north.example");
    Instant before = Instant.now().truncatedTo(ChronoUnit.SECONDS);

    Answer answer = admin.post(route, "");

    assertThat(answer.status()).isEqualTo(201);
    assertThat(answer.text("token")).startsWith(Secrets.RECRUITER_PREFIX);
    assertThat(Instant.parse(answer.text("expiresAt")).minus(Duration.ofDays(200)))
        .isBetween(before, Instant.now());
    assertThat(signedIn()).containsExactly(Secrets.hash(answer.text("token")));
  }

  @Test
  void revokingEndsEveryTokenOfOneRecruiterAndCanBeRepeated() {
    String route = tokensOf("north.example");
    List<Client> instances = Stream.generate(this::instance).limit(4).toList();
    Race.run(4, i -> instances.get(i).post(route, "{}"));
    String other = admin.post(tokensOf("south.example"), "").text("token");
    assertThat(signedIn()).hasSize(5);

    assertThat(Race.run(4, i -> instances.get(i).delete(route).status())).containsOnly(204);

    assertThat(signedIn()).containsExactly(Secrets.hash(other));
  }

  @Test
  void anUnknownAccountOrAnotherAccountsRecruiterIsNotFound() {
    Employer north = Employer.open(database, "north.example");
    String crossed = recruitersOf("south.example") + "/" + north.recruiterId() + "/tokens";

    assertThat(
            List.of(
                admin.post("/accounts/" + UUID.randomUUID() + "/recruiters", ROBIN),
                admin.post("/accounts/7/recruiters", ROBIN),
                admin.post(crossed, ""),
                admin.delete(crossed)))
        .extracting(Answer::status)
        .containsOnly(404);
    assertThat(signedIn()).containsExactly(Secrets.hash(north.token()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"domains":["a.example"]}                                   | name is missing
          {"name":"A"}                                                | domains must list
          {"name":"A","domains":["a.example","ann@GMail.com"]}        | domains has gmail.com
          {"name":"A","domains":["co.uk"]}                            | domains has co.uk
          {"name":"A","domains":"a.example"}                          | domains must be a list
          {"name":"A","domains":["a.example","North Rail"]}           | domains[1] must be one domain
          {"name":"A","domains":["a.example"],"email":"billing"}      | email must be
          {"name":"A","domains":["a.example"],"lightConsumption":"n"} | lightConsumption must be
          {"name":"A","domains":["a.example"],"light":false}          | light is not a field
          """)
  void aWrongAccountIsRefusedByField(String body, String detail) {
    Answer answer = admin.post("/accounts", body);

    assertThat(answer.status()).isEqualTo(400);
    assertThat(answer.text("detail")).startsWith(detail);
    assertThat(database.values("SELECT id AS value FROM accounts")).isEmpty();
  }

  @Test
  void aWrongRecruiterOrTokenRequestIsRefused() {
    String route = recruitersOf("north.example");

    assertThat(admin.post(route, Map.of("name", "Robin")).text("detail"))
        .isEqualTo("email is missing.");
    assertThat(admin.post(route, Map.of("mail", "r@north.example")).text("detail"))
        .startsWith("mail is not a field");
    assertThat(admin.post(tokensOf("south.example"), Map.of("days", 1)).status()).isEqualTo(400);
    assertThat(signedIn()).isEmpty();
  }

  @Test
  void onlyAnAdminMayCall() {
    Employer north = Employer.open(database, "north.example");
    String recruiters = "/accounts/" + north.accountId() + "/recruiters";
    String tokens = recruiters + "/" + north.recruiterId() + "/tokens";

    Map.of("", 401, "unknown", 401, Wired.CAREER_KEY, 403, north.token(), 403)
        .forEach(
            (credential, status) -> {
              var caller = new Client(admin.function(), credential);
              assertThat(
                      List.of(
                          caller.post("/accounts", NORTH_RAIL),
                          caller.post(recruiters, ROBIN),
                          caller.post(tokens, ""),
                          caller.delete(tokens)))
                  .extracting(Answer::status)
                  .containsOnly(status);
            });
  }

  private Client instance() {
    return new Client(
        new ManageAccountsFunction(
            Wired.settings("TOKEN_DAYS", "200"),
            database.connectAs("manage-accounts"),
            mock(Topics.class)),
        Wired.ADMIN_KEY);
  }

  @Test
  void aSoleTraderHasNoDomainAndIsKnownByTheRecruitersAddresses() {
    String account =
        admin.post("/accounts", Map.of("name", "Sam", "domains", List.of())).text("id");
    String recruiters = "/accounts/" + account + "/recruiters";
    String known = "SELECT unnest(recruiter_domains) AS value FROM accounts";

    String sam =
        admin.post(recruiters, Map.of("name", "Sam", "email", "sam@old.example")).text("id");
    admin.post(recruiters, Map.of("name", "Ann", "email", "ann@straße.example"));
    assertThat(database.values(known)).containsOnly("old.example", "xn--strae-oqa.example");

    admin.send("PATCH", recruiters + "/" + sam, Map.of("email", "sam@web.de"));
    assertThat(database.values(known)).containsOnly("web.de", "xn--strae-oqa.example");
  }

  @Test
  void namesAreKeptOnOneLine() {
    Client.Answer account =
        admin.post("/accounts", Map.of("name", "North\u2028Rail\n", "domains", List.of()));
    String recruiters = "/accounts/" + account.text("id") + "/recruiters";

    assertThat(account.text("name")).isEqualTo("North Rail");
    assertThat(
            admin
                .post(recruiters, Map.of("name", "Ann\r\nLee", "email", "a@a.example"))
                .text("name"))
        .isEqualTo("Ann Lee");
    assertThat(
            admin.post(recruiters, Map.of("name", "\u0007", "email", "b@a.example")).text("detail"))
        .isEqualTo("name is empty.");
  }

  private String recruitersOf(String domain) {
    Answer account = admin.post("/accounts", Map.of("name", domain, "domains", List.of(domain)));
    return "/accounts/" + account.text("id") + "/recruiters";
  }

  private String tokensOf(String domain) {
    String route = recruitersOf(domain);
    return route + "/" + admin.post(route, ROBIN).text("id") + "/tokens";
  }

  private List<String> signedIn() {
    return database.values("SELECT token_hash AS value FROM signed_in");
  }
}
