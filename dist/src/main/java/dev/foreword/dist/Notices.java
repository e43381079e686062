package dev.foreword.dist;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Takes the licences and notices out of the jars that carry their own. */
final class Notices {
  private static final Pattern NOTICE = Pattern.compile("([\\w-]*(LICENSE|NOTICE)(\\.txt)?)$");

  private Notices() {}

  /** They go in a folder named for the jar, less its version. */
  static void copy(Path jar, Path licenses) throws IOException {
    Path folder = licenses.resolve(jar.getFileName().toString().replaceFirst("-\\d.*", ""));
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      for (ZipEntry entry : zip.stream().toList()) {
        Matcher name = NOTICE.matcher(entry.getName());
        if (name.find()) {
          Path copy = Files.createDirectories(folder).resolve(name.group(1));
          try (InputStream text = zip.getInputStream(entry)) {
            Files.copy(text, copy, StandardCopyOption.REPLACE_EXISTING);
          }
        }
      }
    }
  }
}
