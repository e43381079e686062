package dev.foreword.text;

import java.io.Serializable;
import java.util.List;
import java.util.StringJoiner;

/**
 * A file or folder among the inputs that is not read. Hidden files, files that no pattern includes
 * and the job's own output are not listed.
 *
 * @param name the path as it was given, then the path inside it
 */
public record PassedOver(String name, Reason reason) implements Serializable {
  private static final int NAMES_FOR_EACH_REASON = 3;

  /** Why it is not read. */
  public enum Reason {
    /** The same file is read under another name, or earlier. */
    DUPLICATE("already read"),
    BACKUP("backup"),
    BROKEN_LINK("broken link"),
    /** Such as {@code _SUCCESS} and {@code _temporary}. */
    JOB_FILE("left by Hadoop or Spark"),
    /** A model, profile, report, table or matrix, or anyone's ARPA file. */
    OUTPUT("model, table or other output"),
    SAMPLE("sample");

    private final String label;

    Reason(String label) {
      this.label = label;
    }
  }

  /** For a message of one line: the first few names for each reason, and the number of the rest. */
  public static String describe(List<PassedOver> files) {
    StringJoiner all = new StringJoiner("; ");
    for (Reason reason : Reason.values()) {
      List<String> names =
          files.stream()
              .filter(file -> file.reason == reason)
              .map(PassedOver::name)
              .distinct()
              .toList();
      int shown = Math.min(names.size(), NAMES_FOR_EACH_REASON);
      if (shown > 0) {
        String more = names.size() > shown ? " and " + (names.size() - shown) + " more" : "";
        all.add(String.join(", ", names.subList(0, shown)) + more + " (" + reason.label + ")");
      }
    }
    return all.toString();
  }
}
