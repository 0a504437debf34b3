package dev.talentwire.stack;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Assembles what Cloud Functions deploys: one jar at the root, and under {@code libs/} the jars
 * that its manifest names. The same jars give the same bytes, so an unchanged function is not
 * deployed again.
 */
public record FunctionZips(Installation installation) {
  private static final LocalDateTime ENTRY_TIME = LocalDateTime.of(2026, 1, 1, 0, 0);

  /** Writes every function's zip, and last the build's checksum, which Terraform compares. */
  public void writeAll(Path folder) throws IOException {
    Path checksum = Files.createDirectories(folder).resolve("checksum");
    Files.deleteIfExists(checksum);
    for (Wiring.Wired function : Wiring.read(installation.wiring(), Map.of()).functions()) {
      write(function.name(), folder.resolve(function.name() + ".zip"));
    }
    Files.copy(installation.lib().resolve("checksum"), checksum, REPLACE_EXISTING);
  }

  /** Writes one function's zip. */
  public void write(String function, Path zip) throws IOException {
    try (var out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(zip)))) {
      add(out, "function.jar", installation.jar(function));
      for (String library : libraries(function)) {
        add(out, library, installation.lib().resolve(library));
      }
    }
  }

  /** The paths of a function's libraries, relative to its jar. */
  public List<String> libraries(String function) throws IOException {
    try (var jar = new JarFile(installation.jar(function).toFile())) {
      return List.of(jar.getManifest().getMainAttributes().getValue("Class-Path").split(" ", -1));
    }
  }

  /** Uncompressed, since a jar is compressed already and zlib's output differs by version. */
  private static void add(ZipOutputStream zip, String name, Path file) throws IOException {
    byte[] content = Files.readAllBytes(file);
    var crc = new CRC32();
    crc.update(content);
    var entry = new ZipEntry(name);
    entry.setMethod(ZipEntry.STORED);
    entry.setSize(content.length);
    entry.setCrc(crc.getValue());
    entry.setTimeLocal(ENTRY_TIME);
    zip.putNextEntry(entry);
    zip.write(content);
  }
}
