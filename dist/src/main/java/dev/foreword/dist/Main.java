package dev.foreword.dist;

import dev.foreword.app.Commands;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import picocli.AutoComplete;
import picocli.CommandLine;

/** Writes the generated files of the package into a folder. The build runs it. */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws IOException {
    Path root = Path.of(args[0]);
    CommandLine command = Commands.parserFor(new String[0]);
    write(root.resolve("share/man/man1/foreword.1"), ManPage.of(command));
    write(
        root.resolve("share/bash-completion/completions/foreword"),
        AutoComplete.bash("foreword", command));
    Pattern separator = Pattern.compile(File.pathSeparator);
    for (String entry : separator.splitAsStream(System.getProperty("java.class.path")).toList()) {
      if (entry.endsWith(".jar")) {
        Notices.copy(Path.of(entry), root.resolve("licenses"));
      }
    }
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text.replace("\r\n", "\n"));
  }
}
