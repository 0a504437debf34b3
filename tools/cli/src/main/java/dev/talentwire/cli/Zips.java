package dev.talentwire.cli;

import dev.talentwire.stack.FunctionZips;
import dev.talentwire.stack.Installation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The step between a build and a deployment. */
@Command(name = "zips", description = "Assemble the functions' zips, which Terraform deploys.")
final class Zips implements Callable<Integer> {
  @Option(names = "--to", paramLabel = "DIR", description = "Their folder (where Terraform looks).")
  Path folder = Installation.current().zips();

  @Spec CommandSpec command = CommandSpec.create();

  @Override
  public Integer call() {
    if (folder.toString().isBlank()) {
      throw Failure.ofInput("--to is empty. Name a folder, or leave it out.");
    }
    try {
      new FunctionZips(Installation.current()).writeAll(folder);
    } catch (IOException e) {
      throw new Failure(
          "The zips cannot be written to "
              + folder
              + ". It must be a folder that you may write to, with 1 GB free. The trouble was with: "
              + e.getMessage());
    }
    command.commandLine().getOut().println("The functions' zips are in " + folder);
    return Exit.DONE.code;
  }
}
