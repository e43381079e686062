package dev.foreword.bench.harness;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Markdown tables. Each row is printed at once, so that a run cut short still shows it. */
public final class Report {
  private static final List<String> COMPARISON = List.of("Foreword", "Peer", "Ratio", "Target");

  private final PrintStream out;
  private final Set<String> notes = new LinkedHashSet<>();
  private List<String> columns = List.of();

  public Report(PrintStream out) {
    this.out = out;
  }

  /** Starts a table with columns of its own, after one for the names of its rows. */
  public void table(String corner, List<String> columns) {
    this.columns = columns;
    out.println();
    cells(corner, columns);
    out.println("|---".repeat(1 + columns.size()) + "|");
  }

  /** A row of the table that was started last. */
  public void cells(String name, List<String> cells) {
    out.println("| " + name + " | " + String.join(" | ", cells) + " |");
  }

  /** A row that compares Foreword with a peer. */
  public void row(String what, String foreword, String peer, String ratio, String target) {
    if (!columns.equals(COMPARISON)) {
      table("What", COMPARISON);
    }
    cells(what, List.of(foreword, peer, ratio, target));
  }

  /** A row about Foreword alone. */
  public void row(String what, String foreword, String target) {
    row(what, foreword, "", "", target);
  }

  /** A row that compares the times of two processes. */
  public void speed(String what, ProcessRun ours, String peerName, ProcessRun peer, String target) {
    row(
        what,
        ours.timeAndMemory(),
        peerName + " " + peer.timeAndMemory(),
        asFast(ours.seconds(), peer.seconds()),
        target);
  }

  /** A row that compares their peak memory, on a system that reports it. */
  public void memory(
      String what, ProcessRun ours, String peerName, ProcessRun peer, String target) {
    if (ours.peakBytes() > 0 && peer.peakBytes() > 0) {
      row(
          what,
          gigabytes((double) ours.peakBytes()),
          peerName + " " + gigabytes((double) peer.peakBytes()),
          asLarge((double) ours.peakBytes(), (double) peer.peakBytes()),
          target);
    }
  }

  /** A line under the table, such as a peer's settings or why it is absent. Repeats are dropped. */
  public void note(String note) {
    notes.add(note);
  }

  public void finish(String hardware) {
    out.println();
    out.println("- " + hardware);
    notes.forEach(note -> out.println("- " + note));
  }

  public static String seconds(double seconds) {
    return "%.2f s".formatted(seconds);
  }

  public static String microseconds(double nanoseconds) {
    return "%.2f µs".formatted(nanoseconds / 1e3);
  }

  public static String gigabytes(double bytes) {
    return "%.2f GB".formatted(bytes / 1e9);
  }

  /** Whether two files are equal. */
  public static String sameBytes(Path one, Path other) throws IOException {
    return Files.mismatch(one, other) < 0 ? "The same bytes" : "DIFFERENT bytes";
  }

  /** The ratio of two times. */
  public static String asFast(double foreword, double peer) {
    double ratio = peer / foreword;
    // Two significant digits keep a narrow loss from rounding to 1, and a wide one to 0.
    return String.format(
        Locale.ROOT, ratio < 1 ? "%.2g times as fast" : "%.1f times as fast", ratio);
  }

  /** The same, where Foreword's is bound to be the longer. */
  public static String asLong(double foreword, double floor) {
    return "%.1f times as long".formatted(foreword / floor);
  }

  /** The ratio of two sizes. */
  public static String asLarge(double foreword, double peer) {
    return "%.2f of the peer's".formatted(foreword / peer);
  }
}
