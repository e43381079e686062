package dev.foreword.internal.input;

import dev.foreword.ForewordException;
import dev.foreword.internal.error.Remedy;
import dev.foreword.internal.io.FileErrors;
import dev.foreword.text.PassedOver;
import dev.foreword.text.PassedOver.Reason;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** What one search through all of a job's inputs has taken and passed over. */
public final class InputScan {
  private final Set<Object> taken = new HashSet<>();
  private final Map<PassedOver, Object> passedOver = new LinkedHashMap<>();

  /** What is equal for all paths that lead to one file, by symbolic or hard links. */
  public static Object identity(Path path) {
    return Objects.requireNonNullElse(JobOutputs.identity(path), path);
  }

  /** Whether the path is a link to nothing, or in a circle. */
  public static boolean isBrokenLink(Path path) {
    try {
      Files.readAttributes(path, BasicFileAttributes.class);
      return false;
    } catch (AccessDeniedException targetMayExist) {
      return false;
    } catch (IOException e) {
      return Files.isSymbolicLink(path);
    }
  }

  /** Whether the file is met for the first time. If not, it is noted as passed over. */
  public boolean take(String name, Object identity) {
    boolean isNew = taken.add(identity);
    if (!isNew) {
      passOver(name, identity, Reason.DUPLICATE);
    }
    return isNew;
  }

  public void passOver(String name, Object identity, Reason reason) {
    passedOver.put(new PassedOver(name, reason), identity);
  }

  /** Leaves out a file that one input passed over and another named. */
  public List<PassedOver> passedOver() {
    return passedOver.keySet().stream()
        .filter(file -> file.reason() == Reason.DUPLICATE || !taken.contains(passedOver.get(file)))
        .toList();
  }

  /** The refusal of a folder or zip that has nothing to read. */
  public ForewordException nothingIn(String name, List<String> globs) {
    List<PassedOver> inside =
        passedOver().stream().filter(file -> file.name().startsWith(name)).toList();
    String matching =
        globs.isEmpty()
            ? ""
            : " that match " + Remedy.FILE_FILTER + " '" + String.join("' or '", globs) + "'";
    String why =
        !inside.isEmpty()
            ? "; passed over " + PassedOver.describe(inside)
            : globs.isEmpty() ? "; hidden files and Foreword's own outputs do not count" : "";
    return FileErrors.refusal(name + " holds no text files" + matching + why);
  }
}
