package dev.talentwire.work;

import dev.talentwire.runtime.Fields;
import dev.talentwire.runtime.Forms;
import dev.talentwire.runtime.Json;
import dev.talentwire.runtime.Message;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * What one message asks of a worker: the oldest open work of each of these subjects, if it is of
 * this kind. The rows decide the rest, so a message that comes twice or late does no harm.
 */
public record WorkPage(WorkKind kind, List<UUID> subjects) {
  /** Reads a message, and refuses a kind that its worker does not do. */
  public static WorkPage read(Fields message, WorkKind... done) {
    WorkKind kind =
        message.need(
            "kind",
            name ->
                message.optionalForm(
                    name,
                    label -> WorkKind.named(label).filter(Arrays.asList(done)::contains),
                    "a kind of work that this function does"));
    return new WorkPage(
        kind,
        message.need(
            "subjects",
            name -> message.optionalForms(name, kind.pageSize(), Forms::uuid, "a UUID")));
  }

  /** The subjects in as few pages as their kind allows. */
  public static List<WorkPage> of(WorkKind kind, List<UUID> subjects) {
    var pages = new ArrayList<WorkPage>();
    for (int from = 0; from < subjects.size(); from += kind.pageSize()) {
      int to = Math.min(from + kind.pageSize(), subjects.size());
      pages.add(new WorkPage(kind, List.copyOf(subjects.subList(from, to))));
    }
    return pages;
  }

  /** The message that asks for it. */
  public Message message() {
    return new Message(
        kind.topic(), Json.write(Map.of("kind", kind.label(), "subjects", subjects)), Map.of());
  }
}
