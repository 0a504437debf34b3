package dev.talentwire.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import io.cucumber.java.ParameterType;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;

/** Steps that spell out a request or an answer. */
public final class HttpSteps {
  private final Story story;

  public HttpSteps(Story story) {
    this.story = story;
  }

  @ParameterType("the admin|the relay|the \\w+ board|a stranger|[A-Z][a-z]+")
  public String caller(String caller) {
    return caller;
  }

  @ParameterType("\\{.*\\}")
  public String json(String json) {
    return json;
  }

  @ParameterType("GET|PUT|PATCH|POST|DELETE")
  public String method(String method) {
    return method;
  }

  @When("{caller} sends {method} {word}")
  public void send(String caller, String method, String target) {
    sendBody(caller, method, target, "");
  }

  @When("{caller} sends {method} {word} with:")
  @When("{caller} sends {method} {word} with {json}")
  public void sendBody(String caller, String method, String target, String body) {
    story.send(caller, new Call(method, target, body));
  }

  @Then("the answer is {int}")
  public void answerIs(int status) {
    story.last().expect(status);
  }

  @Then("the answer is {int} with:")
  @Then("the answer is {int} with {json}")
  public void answerHolds(int status, String json) {
    story.last().expect(status).assertHolds(story.filled(json));
  }

  @Then("the answer is {int} and mentions {string}")
  public void answerMentions(int status, String text) {
    assertThat(story.last().expect(status).body()).contains(story.filled(text));
  }

  @Then("{caller} soon finds at {word}:")
  @Then("{caller} soon finds at {word}: {json}")
  public void soonFinds(String caller, String target, String json) {
    Story.soon(
        () -> story.send(caller, Call.get(target)).expect(200).assertHolds(story.filled(json)));
  }

  @Then("its {word} is called \\{{word}}")
  public void name(String member, String name) {
    story.name(name, story.last().text(member));
  }

  @Then("its {word} is not {word}")
  public void differs(String member, String other) {
    assertThat(story.last().text(member)).isNotEqualTo(story.filled(other));
  }
}
