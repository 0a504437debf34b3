package dev.talentwire.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.cucumber.java.After;
import io.cucumber.java.Before;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awaitility.core.ThrowingRunnable;

/** What one scenario knows: its people, the ids that it has named, and the last answer. */
public final class Story {
  static final String ADMIN = "the admin";
  static final String CAREER = "the career board";
  static final String PARTNER = "the partner board";
  static final String RELAY = "the relay";
  static final String STRANGER = "a stranger";

  private static final Pattern NAME = Pattern.compile("\\{([A-Za-z][\\w.]*)}");

  Deployment deployment;

  /** Each candidate's first name and id. */
  final Map<String, String> candidates = new LinkedHashMap<>();

  private final Map<String, String> credentials = new HashMap<>();
  private final Map<String, String> names = new HashMap<>();
  private Answer last;

  @Before
  public void begin() {
    deployment = new Deployment();
    credentials.putAll(deployment.keys());
    names.put("unique", UUID.randomUUID().toString().substring(0, 8));
    credentials.put(STRANGER, "");
  }

  void signIn(String caller, String credential) {
    credentials.put(caller, credential);
  }

  void name(String name, String value) {
    names.put(name, value);
  }

  /** The text with each {name} replaced by its value. */
  String filled(String text) {
    return NAME.matcher(text)
        .replaceAll(
            name -> {
              assertThat(names).containsKey(name.group(1));
              return Matcher.quoteReplacement(names.get(name.group(1)));
            });
  }

  Answer send(String caller, Call written) {
    assertThat(credentials.keySet()).contains(caller);
    var call = new Call(written.method(), filled(written.target()), filled(written.body()));
    Answer answer = deployment.send(credentials.get(caller), call);
    last = answer;
    return answer;
  }

  Answer last() {
    return last;
  }

  /** Repeats the assertions until they hold, for work that goes through Pub/Sub. */
  static void soon(ThrowingRunnable assertions) {
    await()
        .pollInSameThread()
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(40))
        .atMost(Duration.ofSeconds(60))
        .untilAsserted(assertions);
  }

  /** Every scenario also ends in a check of what the functions logged during it. */
  @After
  public void checkLogs() throws IOException {
    if (deployment != null) {
      deployment.checkLogs();
    }
  }
}
