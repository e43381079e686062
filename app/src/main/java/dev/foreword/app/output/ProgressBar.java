package dev.foreword.app.output;

import dev.foreword.Progress;
import java.io.PrintStream;

/** One line that is redrawn in place, and cleared when the job ends. */
public final class ProgressBar implements Progress, AutoCloseable {
  private static final int WIDTH = 24;
  private static final long REDRAW_NANOS = 100_000_000;
  private static final String ERASE_TO_END = "\033[K";

  private final PrintStream terminal;
  private final long started = System.nanoTime();
  private String drawnStage = "";
  private long drawnAt;

  ProgressBar(PrintStream terminal) {
    this.terminal = terminal;
  }

  @Override
  public synchronized void update(String stage, long done, long total) {
    long now = System.nanoTime();
    if (stage.equals(drawnStage) && now - drawnAt < REDRAW_NANOS) {
      return;
    }
    drawnStage = stage;
    drawnAt = now;
    String bar =
        total > 0 ? filled(Math.min(1, (double) done / total)) : indeterminate(now - started);
    long seconds = (now - started) / 1_000_000_000;
    terminal.print("\r" + bar + "  " + seconds + " s  " + stage + ERASE_TO_END);
  }

  private static String filled(double share) {
    int cells = (int) (share * WIDTH);
    String percent = (int) (share * 100) + "%";
    return brackets(0, cells) + " ".repeat(5 - percent.length()) + percent;
  }

  /** For a pipe, whose length is not known. */
  private static String indeterminate(long elapsed) {
    return brackets((int) (elapsed / REDRAW_NANOS % (WIDTH - 2)), 3) + " ".repeat(5);
  }

  private static String brackets(int from, int cells) {
    return "[" + " ".repeat(from) + "=".repeat(cells) + " ".repeat(WIDTH - from - cells) + "]";
  }

  /** Clears the line for a message. The next update draws it again. */
  public synchronized void clear() {
    if (!drawnStage.isEmpty()) {
      terminal.print("\r" + ERASE_TO_END);
      drawnStage = "";
    }
  }

  @Override
  public void close() {
    clear();
  }
}
