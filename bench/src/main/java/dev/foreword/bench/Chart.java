package dev.foreword.bench;

import static java.util.stream.Collectors.partitioningBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Draws a bar for each ratio of speed or size in the first table of figures, won or lost. */
final class Chart {
  static final String PAGE = "docs/benchmarks.md";
  static final String IMAGE = "docs/images/speed.svg";

  /** What was measured, the peer's name before its figure, and the ratio with its kind. */
  private static final Pattern ROW =
      Pattern.compile(
          "(?m)^\\| ([^|]+) \\|[^|]+\\| ([^|\\d]+) \\d[^|]*\\| ([\\d.]+) (times as fast|of the peer's) \\|");

  private static final int WIDTH = 860;
  private static final int LABELS_WIDTH = 350;
  private static final int LONGEST_BAR = 360;
  private static final int TITLE_HEIGHT = 44;
  private static final int AXIS_HEIGHT = 30;
  private static final int ROW_HEIGHT = 22;
  private static final List<String> TICKS =
      List.of("0.01", "0.1", "0.3", "1", "3", "10", "30", "100");

  /** The image has its own background, since a page's theme need not be the system's. */
  private static final String STYLE =
      """
      svg { --ground: #ffffff; --ink: #1f2328; --faint: #59636e; --rule: #d1d9e0; --bar: #2f6fb0;
        --loss: #c4541a }
      @media (prefers-color-scheme: dark) {
        svg { --ground: #0d1117; --ink: #f0f6fc; --faint: #9ea7b3; --rule: #3d444d; --bar: #5ea3e8;
          --loss: #f0925a }
      }
      text { font: 14px system-ui, sans-serif; fill: var(--ink) }
      .ground { fill: var(--ground) }
      .bar { fill: var(--bar) }
      .loss { fill: var(--loss) }
      .faint { fill: var(--faint) }
      .strong { font-weight: 600 }
      .halo { stroke: var(--ground); stroke-width: 8px; stroke-linejoin: round; paint-order: stroke }
      line { stroke: var(--rule) }
      """;

  /** The ratio is over 1 where Foreword wins, for a size as for a speed. */
  private record Bar(String what, String peer, double ratio, boolean isSpeed) {
    static Bar of(MatchResult row) {
      boolean isSpeed = row.group(4).equals("times as fast");
      double ratio = Double.parseDouble(row.group(3));
      return new Bar(
          plain(row.group(1)), plain(row.group(2)), isSpeed ? ratio : 1 / ratio, isSpeed);
    }
  }

  private final StringBuilder svg = new StringBuilder();
  private final List<Bar> bars;
  private final double least;
  private final double most;

  private Chart(List<Bar> bars) {
    this.bars = bars;
    least = Math.min(1, bars.stream().mapToDouble(Bar::ratio).min().orElseThrow());
    most = Math.max(2, bars.stream().mapToDouble(Bar::ratio).max().orElseThrow());
  }

  static void redraw(Path root) throws IOException {
    Files.writeString(root.resolve(IMAGE), of(Files.readString(root.resolve(PAGE))));
  }

  static String of(String markdown) {
    String table = markdown.substring(markdown.indexOf("| What |")).split("\\R\\R", 2)[0];
    return new Chart(ROW.matcher(table).results().map(Bar::of).toList()).draw();
  }

  private String draw() {
    int height = 2 * (TITLE_HEIGHT + AXIS_HEIGHT) + bars.size() * ROW_HEIGHT + 6;
    add(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%1$d' height='%2$d' viewBox='0 0 %1$d %2$d'>",
        WIDTH, height);
    add("<style>\n%s</style>", STYLE);
    add("<rect class='ground' width='100%%' height='100%%' rx='8'/>");
    Map<Boolean, List<Bar>> isSpeed = bars.stream().collect(partitioningBy(Bar::isSpeed));
    int y = drawPanel("fast", isSpeed.getOrDefault(true, List.of()), 0);
    drawPanel("small", isSpeed.getOrDefault(false, List.of()), y);
    add("</svg>");
    return svg.toString();
  }

  /** Returns the y of the panel's lower edge. */
  private int drawPanel(String adjective, List<Bar> panel, int y) {
    int top = y + TITLE_HEIGHT;
    int bottom = top + panel.size() * ROW_HEIGHT;
    add(
        "<text x='16' y='%d'><tspan class='strong'>How many times as %s Foreword is</tspan>",
        y + 28, adjective);
    add("<tspan class='faint' dx='8'>logarithmic scale; left of 1× the peer wins</tspan></text>");
    for (String tick : TICKS) {
      double ratio = Double.parseDouble(tick);
      if (ratio >= least && ratio <= most) {
        add("<line x1='%1$d' x2='%1$d' y1='%2$d' y2='%3$d'/>", x(ratio), top, bottom + 4);
        add(
            "<text class='faint' x='%d' y='%d' text-anchor='middle'>%s×</text>",
            x(ratio), bottom + 22, tick);
      }
    }
    for (int i = 0; i < panel.size(); i++) {
      draw(panel.get(i), top + i * ROW_HEIGHT);
    }
    return bottom + AXIS_HEIGHT;
  }

  /** A bar starts at the peer's figure, so it points left where Foreword loses. */
  private void draw(Bar bar, int y) {
    boolean isLoss = bar.ratio() < 1;
    int left = Math.min(x(1), x(bar.ratio()));
    int right = Math.max(x(1), x(bar.ratio()));
    add("<text x='%d' y='%d' text-anchor='end'>%s</text>", LABELS_WIDTH - 12, y + 16, bar.what());
    add("<text class='halo' x='%d' y='%d'>", right + 8, y + 16);
    add("<tspan class='strong'>" + (isLoss ? "%.2g" : "%.1f") + "×</tspan>", bar.ratio());
    add("<tspan class='faint'>%s</tspan></text>", bar.peer());
    add(
        "<rect class='%s' x='%d' y='%d' width='%d' height='14' rx='2'/>",
        isLoss ? "loss" : "bar", left, y + 4, Math.max(1, right - left));
  }

  private int x(double ratio) {
    return LABELS_WIDTH + (int) (LONGEST_BAR * Math.log(ratio / least) / Math.log(most / least));
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private void add(String format, Object... values) {
    svg.append(String.format(Locale.ROOT, format, values)).append('\n');
  }

  private static String plain(String markdown) {
    return markdown.replace("`", "").replace("&", "&amp;").replace("<", "&lt;");
  }
}
