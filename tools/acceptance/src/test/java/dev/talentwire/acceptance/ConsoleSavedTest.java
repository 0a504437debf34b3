package dev.talentwire.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import dev.talentwire.stack.Http;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ConsoleSavedTest extends AtTheConsole {
  private static final Map<String, String> MORNING = Map.of("slot", "morning");

  private final Http recruiter = employer.recruiter();
  private final Locator dialog = browser.page.getByRole(AriaRole.DIALOG);
  private final Locator name =
      dialog.getByLabel("Name", new Locator.GetByLabelOptions().setExact(true));
  private final Locator words = dialog.locator("[name=q]");

  @Test
  void aSearchIsTriedOnLastWeekSavedPausedAndDeleted() {
    store("Ada", "Head baker", Map.of());
    store("Ben", "Pipe welder", Map.of());
    open("/searches");
    browser.sees("Nothing saved yet");
    browser.inspect("saved-empty");
    open("/?like=baker");
    browser.button("Save as alert").click();
    browser.button("Try it on last week").click();
    browser.sees("It would have found 1 candidate last week.");
    dialog.getByText("Head baker").first().waitFor();
    dialog.getByLabel("Sun").uncheck();
    browser.inspect("saved-dialog");
    browser.button("Save search").click();
    browser.button("Saved: open it").click();
    browser.sees("No alert yet");

    browser.page.getByText("Mon, Tue, Wed, Thu, Fri, Sat morning").click();
    browser.sees("Alert off");
    assertThat(onlySearch().get("alert").toString()).contains("\"SAT\"]", "\"enabled\":false");

    browser.follow("Saved searches");
    browser.page.locator("li").getByText("Past alerts").waitFor();
    browser.button("Delete").click();
    browser.inspect("saved-delete");
    browser.button("Delete search").click();
    browser.sees("Nothing saved yet");
    assertThat(searches()).isEmpty();
  }

  @Test
  void wordsAndFiltersChangeInPlaceAndSlipsShowAtTheirFields() {
    recruiter
        .post(
            "/searches",
            Map.of(
                "name",
                "Pipes",
                "query",
                "weld",
                "like",
                "Pipe welder\nfor nights",
                "filters",
                Map.of("countries", List.of("FR"), "minYears", 8),
                "alert",
                MORNING))
        .ok();
    open("/searches");
    browser.button("Change").click();
    name.fill("");
    refusedAt(name, "Fill in “Name”.");
    name.fill("<b>Pipes</b>");
    words.fill("(pressure OR steam");
    refusedAt(words, "A bracket is never closed.");
    words.fill("pressure");
    dialog.getByLabel(Pattern.compile("^Remove.*France")).click();
    browser.button("Filters").click();
    Locator maxYears = dialog.locator("[name=maxYears]");
    maxYears.fill("3");
    maxYears.blur();
    refusedAt(maxYears, "must be a whole number from 8 to 100");
    browser.inspect("saved-slip");
    maxYears.fill("12");
    maxYears.blur();
    List.of("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun").forEach(day -> day(day).uncheck());
    refusedAt(day("Mon"), "Choose at least one day.");
    day("Tue").check();
    dialog.getByLabel("Afternoon").check();
    browser.button("Save search").click();

    browser.sees("Tue afternoon");
    browser.sees("<b>Pipes</b>");
    assertThat(onlySearch().toString())
        .contains(
            "\"query\":\"pressure\",\"like\":\"Pipe welder\\nfor nights\"",
            "\"filters\":{\"minYears\":8,\"maxYears\":12}");
  }

  @Test
  void aRenameInATabFromBeforeAnUnsubscribeLeavesTheMailOff() {
    recruiter.post("/searches", Map.of("name", "Bakers", "query", "baker", "alert", MORNING)).ok();
    store("Ada", "Head baker", Map.of());
    open("/searches");
    browser.sees("Every morning");
    admin.post("/alerts/runs", Map.of("slot", "morning", "date", "2024-01-01")).ok();
    Story.soon(() -> assertThat(stack.mails()).hasSize(1));
    String link = stack.mails().get(0).header("List-Unsubscribe").strip().replaceAll("^<|>$", "");
    assertThat(admin.as("none").post(URI.create(link).getRawPath(), "").status()).isEqualTo(200);

    browser.button("Change").click();
    name.fill("Night bakers");
    name.press("Enter");

    browser.sees("Alert off");
    assertThat(onlySearch().toString()).contains("Night bakers", "\"enabled\":false");
  }

  @Test
  void savingAgainAfterALostAnswerMakesOneAlert() {
    var losing = new AtomicBoolean(true);
    browser.page.route(
        "**/graphql",
        route -> {
          if (losing.get() && route.request().postData().contains("saveSearch")) {
            route.fetch();
            route.fulfill(new Route.FulfillOptions().setBody(""));
          } else {
            route.resume();
          }
        });
    open("/?q=baker");
    browser.button("Save as alert").click();
    browser.button("Save search").click();
    browser.sees("we cannot tell whether it is saved");
    name.fill("Bakers");
    browser.button("Save search").click();
    browser.sees("we cannot tell whether it is saved");

    losing.set(false);
    open("/?q=pastry");
    var whoIsSignedIn = new ArrayList<Route>();
    browser.page.route(
        "**/graphql",
        route -> {
          if (route.request().postData().contains("query Me ")) {
            whoIsSignedIn.add(route);
          } else {
            route.fallback();
          }
        });
    browser.page.reload();
    browser.page.waitForCondition(() -> !whoIsSignedIn.isEmpty());
    assertThat(browser.button("Save as alert").isDisabled()).isTrue();
    whoIsSignedIn.get(0).resume();
    browser.button("Save as alert").click();
    Locator replacing = browser.page.getByLabel("Replace “Bakers”");
    assertThat(replacing.isChecked()).as("offered for another search, but not chosen").isFalse();
    replacing.check();
    browser.button("Save search").click();

    browser.sees("“pastry” is saved.");
    assertThat(onlySearch().toString()).contains("\"name\":\"pastry\",\"query\":\"pastry\"");
  }

  @Test
  void anImportedSearchAndOneThatIsOffSayWhyInGerman() {
    String model = store("Ada", "Konditormeisterin", Map.of());
    recruiter
        .post(
            "/searches",
            Map.of("name", "Wie die Konditormeisterin", "likeCandidate", model, "alert", MORNING))
        .ok();
    board.send("DELETE", "/resumes/Ada", "");
    String longName = "Kraftfahrzeugmechatronikerinnen für Nutzfahrzeuginstandhaltung";
    var search =
        Map.of(
            "name",
            longName,
            "query",
            "Kraftfahrzeugmechatroniker AND Nutzfahrzeug*",
            "alert",
            MORNING,
            "filters",
            Map.of("near", Map.of("city", "Mönchengladbach"), "minYears", 3));
    admin
        .post(
            "/searches/imports",
            Map.of(
                "searches",
                List.of(
                    Map.of(
                        "recruiterId",
                        recruiter.get("/accounts/me").text("id"),
                        "externalId",
                        "1",
                        "name",
                        longName,
                        "original",
                        "Mechatroniker^2 UND Nutzfahrzeug*",
                        "search",
                        search))))
        .ok();
    recruiter.send("PATCH", "/accounts/me", Map.of("language", "de"));
    open("/searches");
    browser.page.reload();

    browser.sees("Vor dem Umzug: Mechatroniker^2");
    browser.sees("nicht mehr verfügbar");
    browser.inspect("saved-german");
    browser.button("Ändern").last().click();
    browser.button("An letzter Woche testen").click();
    browser.sees("niemanden gefunden");
    browser.inspect("saved-dialog-german");
  }

  @Test
  void theListWaitsAndOffersAnotherTryAfterAnOutage() {
    var held = new ArrayList<Route>();
    browser.page.route(
        "**/graphql",
        route -> {
          if (held.isEmpty() && route.request().postData().contains("query SavedSearches")) {
            held.add(route);
          } else {
            route.resume();
          }
        });
    open("/searches");
    browser.page.waitForCondition(() -> !held.isEmpty());
    browser.inspect("saved-loading");
    held.get(0).fulfill(new Route.FulfillOptions().setBody(""));
    browser.sees("cannot be reached");
    browser.inspect("saved-failing");

    browser.button("Try again").click();
    browser.sees("Nothing saved yet");
  }

  private Locator day(String day) {
    return dialog.getByLabel(day, new Locator.GetByLabelOptions().setExact(true));
  }

  private void refusedAt(Locator field, String slip) {
    browser.button("Save search").click();
    browser.sees(slip);
    field.and(dialog.locator("[aria-invalid]:focus")).waitFor();
  }

  private List<JsonObject> searches() {
    return recruiter.all("/searches?limit=10", "searches");
  }

  private JsonObject onlySearch() {
    return assertThat(searches()).singleElement().actual();
  }
}
