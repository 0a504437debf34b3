package dev.talentwire.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.runtime.Json;
import dev.talentwire.stack.Stack;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.util.List;

/** Steps that take a function down, and look at dead letters and logs. */
public final class OperatorSteps {

  private final Story story;
  private final Stack stack;
  private String correlationId;

  public OperatorSteps(Story story) {
    this.story = story;
    stack = story.deployment.stack();
  }

  @Given("{word} is down")
  public void stop(String function) {
    stack.function(function).stop();
  }

  @When("{word} is up again")
  public void start(String function) {
    stack.function(function).start();
  }

  @Then("a dead letter of {word} from {word} holds {word}")
  public void deadLetter(String function, String topic, String text) {
    Story.soon(
        () -> {
          Answer answer = story.send(Story.ADMIN, Call.get("/dead-letters?function=" + function));
          List<String> topics = answer.expect(200).each("deadLetters", "topic");
          assertThat(topics).containsOnlyOnce(topic);
          int index = topics.indexOf(topic);
          assertThat(answer.each("deadLetters", "data").get(index)).contains(story.filled(text));
          story.name("letter", answer.each("deadLetters", "messageId").get(index));
        });
  }

  @When("the answer's correlation id is noted")
  public void noteCorrelationId() {
    correlationId = story.deployment.lastCorrelationId();
    assertThat(correlationId).isNotEmpty();
  }

  @Then("that correlation id is in the log of {word}")
  public void logged(String function) {
    Story.soon(
        () ->
            assertThat(story.deployment.logs().entries(function))
                .extracting(line -> line.get("correlationId"))
                .contains(Json.tree(correlationId)));
  }
}
