package dev.talentwire.manageaccounts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.ECDSASigner;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.gen.ECKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.PlainJWT;
import com.nimbusds.jwt.SignedJWT;
import dev.talentwire.pubsub.Topics;
import dev.talentwire.runtime.Message;
import dev.talentwire.testing.Client;
import dev.talentwire.testing.Employer;
import dev.talentwire.testing.QueuedWork;
import dev.talentwire.testing.Race;
import dev.talentwire.testing.TestDatabase;
import dev.talentwire.testing.Wired;
import dev.talentwire.work.WorkKind;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SignInTest {
  private static final String ISSUER = "https://old.example";

  @RegisterExtension final TestDatabase database = new TestDatabase();
  private final Topics topics = mock(Topics.class);
  private Employer acme;
  private Client anyone;
  private Client admin;
  private Client bridged;
  private ECKey key;

  @BeforeEach
  void start() throws JOSEException {
    acme = Employer.open(database, "acme.example");
    anyone = instance();
    admin = new Client(anyone.function(), Wired.ADMIN_KEY);
    key = new ECKeyGenerator(Curve.P_256).generate();
    bridged = instance("BRIDGE_ISSUER", ISSUER, "BRIDGE_KEYS", new JWKSet(key).toString());
  }

  @Test
  void aLinkSignsInOnceAndSigningOutEndsTheToken() {
    ask(" Recruiter@Acme.example ");
    Map<String, String> link = Map.of("link", secrets().get(0));

    List<Client.Answer> answers = Race.run(5, i -> anyone.post("/accounts/sessions", link));

    assertThat(answers)
        .extracting(Client.Answer::status)
        .containsExactlyInAnyOrder(201, 401, 401, 401, 401);
    var recruiter =
        new Client(
            anyone.function(),
            answers.stream()
                .filter(answer -> answer.status() == 201)
                .findFirst()
                .orElseThrow()
                .text("token"));
    assertThat(recruiter.get("/accounts/me").text("email")).isEqualTo(acme.email());
    assertThat(recruiter.delete("/accounts/me/token").status()).isEqualTo(204);
    assertThat(recruiter.get("/accounts/me").status()).isEqualTo(401);
  }

  @Test
  void askingIsLimitedAndTellsNothingAndLinksGrowOld() {
    assertThat(Race.run(12, i -> ask(i % 2 == 0 ? acme.email() : "nobody@acme.example")))
        .containsOnly("202 {}");
    assertThat(secrets()).hasSize(3);
    database.update("UPDATE sign_in_links SET made_at = now() - interval '16 minutes'");

    assertThat(anyone.post("/accounts/sessions", Map.of("link", secrets().get(0))).status())
        .isEqualTo(401);
    ask(acme.email());
    assertThat(secrets()).hasSize(4);
  }

  @Test
  void theBridgeTakesOnlyTheIssuersLiveJwtsForRecruiters() throws JOSEException {
    Map<String, String> good = Map.of("jwt", signed(key, claims()));

    assertThat(bridged.post("/accounts/sessions", good).text("token")).startsWith("twr_");
    assertThat(anyone.post("/accounts/sessions", good).text("detail")).contains("no bridge");
    assertThat(
            List.of(
                signed(new ECKeyGenerator(Curve.P_256).generate(), claims()),
                new PlainJWT(claims().build()).serialize(),
                "a.b.c",
                signed(key, claims().audience("candidate")),
                signed(key, claims().issuer("https://other.example")),
                signed(key, claims().expirationTime(null)),
                signed(key, claims().expirationTime(new Date(0))),
                signed(key, claims().claim("email", "nobody@acme.example")),
                signed(key, claims().claim("account", "other"))))
        .allMatch(jwt -> signIn(Map.of("jwt", jwt)).status() == 401);
  }

  @ParameterizedTest
  @ValueSource(strings = {"revocation", "suspension", "account's suspension", "new address"})
  void noLinkOrJwtOutlasts(String ending) throws JOSEException {
    ask(acme.email());
    List<Map<String, String>> earlier =
        List.of(
            Map.of("link", secrets().get(0)),
            adminsLink(),
            Map.of("jwt", signed(key, bySubject().issueTime(inSeconds(0)))),
            Map.of("jwt", signed(key, bySubject().issueTime(inSeconds(50)))),
            Map.of("jwt", signed(key, bySubject().expirationTime(inSeconds(60)))));

    end(ending);

    assertThat(earlier)
        .extracting(this::signIn)
        .extracting(Client.Answer::status)
        .containsOnly(401);
    assertThat(signIn(adminsLink()).status()).isEqualTo(201);
    assertThat(signIn(Map.of("jwt", signed(key, bySubject().issueTime(inSeconds(2))))).status())
        .isEqualTo(201);
  }

  @ParameterizedTest
  @ValueSource(strings = {"revocation", "suspension", "account's suspension"})
  void aSignInThatRacesLeavesNoToken(String ending) {
    for (int round = 0; round < 20; round++) {
      Map<String, String> link = adminsLink();

      List<Integer> statuses =
          Race.run(2, i -> i == 0 ? signIn(link).status() : end(ending).status());

      assertThat(statuses.get(0)).isIn(201, 401);
      assertThat(statuses.get(1)).isIn(200, 204);
      assertThat(database.values("SELECT hash AS value FROM tokens")).isEmpty();
    }
  }

  @Test
  void aNewNameOrTheSameAddressEndsNoLink() {
    Map<String, String> link = adminsLink();

    admin.send("PATCH", recruiter(), Map.of("name", "Robin New", "email", acme.email()));

    assertThat(signIn(link).status()).isEqualTo(201);
  }

  @Test
  void aJwtSignsInOnceWhateverItsSignature() throws JOSEException {
    JWTClaimsSet.Builder claims = claims();
    List<String> twins = List.of(signed(key, claims), signed(key, claims));

    assertThat(Race.run(4, i -> signIn(Map.of("jwt", twins.get(i % 2))).status()))
        .containsExactlyInAnyOrder(201, 401, 401, 401);
  }

  @Test
  void aJwtThatLastsOverAFewMinutesIsRefused() throws JOSEException {
    long milliseconds = System.currentTimeMillis();

    for (JWTClaimsSet.Builder claims :
        List.of(
            claims().claim("exp", milliseconds + 60_000),
            claims().claim("iat", milliseconds),
            claims().expirationTime(inSeconds(3600)),
            claims().issueTime(inSeconds(-3600)))) {
      Client.Answer answer = signIn(Map.of("jwt", signed(key, claims)));

      assertThat(answer.status()).isEqualTo(401);
      assertThat(answer.text("detail")).contains("within 5 minutes");
    }
  }

  @Test
  void aMalformedJwtIsRefused() {
    assertThat(signIn(Map.of("jwt", "bnVsbA.e30.AA")).status()).isEqualTo(401);
  }

  /** A suspension is lifted again, so that only what it ended for good is refused. */
  private Client.Answer end(String ending) {
    if (ending.equals("revocation")) {
      return admin.delete(recruiter() + "/tokens");
    }
    if (ending.equals("new address")) {
      return admin.send("PATCH", recruiter(), Map.of("email", "new@acme.example"));
    }
    String target = ending.equals("suspension") ? recruiter() : "/accounts/" + acme.accountId();
    admin.send("PATCH", target, Map.of("suspended", true));
    return admin.send("PATCH", target, Map.of("suspended", false));
  }

  private String recruiter() {
    return "/accounts/" + acme.accountId() + "/recruiters/" + acme.recruiterId();
  }

  private Map<String, String> adminsLink() {
    String url = admin.post(recruiter() + "/sign-in-links", Map.of()).text("url");
    return Map.of("link", url.substring(url.lastIndexOf('/') + 1));
  }

  private Client.Answer signIn(Map<String, String> proof) {
    return bridged.post("/accounts/sessions", proof);
  }

  private static Date inSeconds(int seconds) {
    return Date.from(Instant.now().plusSeconds(seconds));
  }

  private JWTClaimsSet.Builder bySubject() {
    database.update("UPDATE recruiters SET external_id = 'r-1'");
    return claims().claim("email", null).subject("r-1");
  }

  private JWTClaimsSet.Builder claims() {
    return new JWTClaimsSet.Builder()
        .issuer(ISSUER)
        .audience("recruiter")
        .claim("email", acme.email())
        .expirationTime(inSeconds(300));
  }

  @Test
  void theMailIsPublishedAtOnce() {
    ask(acme.email());

    String page = new QueuedWork(database).open(WorkKind.NOTICE).message().data();
    verify(topics).tryPublishAll(List.of(new Message("notices", page, Map.of())));
  }

  private static String signed(ECKey key, JWTClaimsSet.Builder claims) throws JOSEException {
    var jwt = new SignedJWT(new JWSHeader(JWSAlgorithm.ES256), claims.build());
    jwt.sign(new ECDSASigner(key));
    return jwt.serialize();
  }

  private String ask(String email) {
    Client.Answer answer = anyone.post("/accounts/sign-in-links", Map.of("email", email));
    return answer.status() + " " + answer.body();
  }

  private List<String> secrets() {
    return database.values("SELECT substring(model::text FROM 'twl_\\w+') AS value FROM notices");
  }

  private Client instance(String... settings) {
    return new Client(
        new ManageAccountsFunction(
            Wired.settings(settings), database.connectAs("manage-accounts"), topics),
        "");
  }
}
