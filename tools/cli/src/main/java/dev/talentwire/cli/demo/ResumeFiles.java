package dev.talentwire.cli.demo;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.talentwire.cli.Api;
import dev.talentwire.cli.Failure;
import dev.talentwire.cli.TerminalText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The user's own JSON Resume files: every {@code .json} file in one folder. */
final class ResumeFiles {
  private final List<Path> files;

  ResumeFiles(Path folder) {
    try (Stream<Path> all = Files.list(folder)) {
      files =
          all.filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".json"))
              .filter(Files::isRegularFile)
              .sorted()
              .toList();
    } catch (IOException e) {
      throw Failure.ofInput("--resumes: " + folder + " is not a folder that can be read.");
    }
    if (files.isEmpty()) {
      throw Failure.ofInput("--resumes: " + folder + " holds no .json file.");
    }
  }

  /** Sends each as the board, and gives the names of the files that each candidate came from. */
  Map<String, String> load(Api board, Narrator story) {
    var namesByCandidate = new HashMap<String, String>();
    int stored = 0;
    for (int i = 0; i < files.size(); i++) {
      String name = files.get(i).getFileName().toString();
      try {
        Api.Answer answer = board.put("/resumes/file-" + i, files.get(i));
        if (answer.status() / 100 == 4) {
          story.say("Refused %s: %s", name, answer.detail());
          continue;
        }
        JsonObject resume = answer.ok();
        for (JsonElement warning : resume.getAsJsonArray("warnings")) {
          story.say("Warning for %s: %s", name, warning.getAsString());
        }
        namesByCandidate.merge(
            resume.get("candidateId").getAsString(), name, (first, next) -> first + " + " + next);
        stored++;
      } catch (IOException e) {
        story.say("Skipped %s: it cannot be read.", name);
      }
    }
    story.say(
        "%d of %s stored, as %s.",
        stored,
        TerminalText.count(files.size(), "file"),
        TerminalText.count(namesByCandidate.size(), "candidate"));
    if (stored == 0) {
      throw Failure.ofInput("\nNo file was stored, so there is nothing to search.");
    }
    return namesByCandidate;
  }
}
