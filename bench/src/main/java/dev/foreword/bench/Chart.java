package dev.foreword.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Draws a bar for each row of the first table of figures that says "times as fast". */
final class Chart {
  static final String PAGE = "docs/benchmarks.md";
  static final String IMAGE = "docs/images/speed.svg";

  /** What was measured, the peer's name before its figure, and the ratio. */
  private static final Pattern ROW =
      Pattern.compile(
          "(?m)^\\| ([^|]+) \\|[^|]+\\| ([^|\\d]+) \\d[^|]*\\| ([\\d.]+) times as fast \\|");

  private static final int WIDTH = 820;
  private static final int LABELS_WIDTH = 310;
  private static final int LONGEST_BAR = 330;
  private static final int TOP = 48;
  private static final int ROW_HEIGHT = 28;
  private static final List<Double> TICKS = List.of(1.0, 2.0, 5.0, 10.0, 20.0, 50.0, 100.0);

  /** It has a ground of its own, since a page's theme need not be the system's. */
  private static final String STYLE =
      """
      svg { --ground: #ffffff; --ink: #1f2328; --faint: #59636e; --rule: #d1d9e0; --bar: #2f6fb0 }
      @media (prefers-color-scheme: dark) {
        svg { --ground: #0d1117; --ink: #f0f6fc; --faint: #9ea7b3; --rule: #3d444d; --bar: #5ea3e8 }
      }
      text { font: 14px system-ui, sans-serif; fill: var(--ink) }
      .ground { fill: var(--ground) }
      .bar { fill: var(--bar) }
      .faint { fill: var(--faint) }
      .strong { font-weight: 600 }
      .halo { stroke: var(--ground); stroke-width: 8px; stroke-linejoin: round; paint-order: stroke }
      line { stroke: var(--rule) }
      """;

  private record Bar(String what, String peer, double ratio) {
    Bar(MatchResult row) {
      this(plain(row.group(1)), plain(row.group(2)), Double.parseDouble(row.group(3)));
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
    return new Chart(ROW.matcher(table).results().map(Bar::new).toList()).draw();
  }

  private String draw() {
    int bottom = TOP + bars.size() * ROW_HEIGHT;
    add(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%1$d' height='%2$d' viewBox='0 0 %1$d %2$d'>",
        WIDTH, bottom + 36);
    add("<style>\n%s</style>", STYLE);
    add("<rect class='ground' width='100%%' height='100%%' rx='8'/>");
    add("<text x='16' y='28'><tspan class='strong'>How many times as fast Foreword is</tspan>");
    add("<tspan class='faint' dx='8'>logarithmic scale</tspan></text>");
    for (double tick : TICKS.stream().filter(each -> each <= most).toList()) {
      add("<line x1='%1$d' x2='%1$d' y1='%2$d' y2='%3$d'/>", x(tick), TOP, bottom + 4);
      add(
          "<text class='faint' x='%d' y='%d' text-anchor='middle'>%.0f×</text>",
          x(tick), bottom + 22, tick);
    }
    for (int i = 0; i < bars.size(); i++) {
      draw(bars.get(i), TOP + i * ROW_HEIGHT);
    }
    add("</svg>");
    return svg.toString();
  }

  /** A bar starts at the peer's speed, so it points left where Foreword loses. */
  private void draw(Bar bar, int y) {
    int left = Math.min(x(1), x(bar.ratio()));
    int right = Math.max(x(1), x(bar.ratio()));
    add("<text x='%d' y='%d' text-anchor='end'>%s</text>", LABELS_WIDTH - 12, y + 19, bar.what());
    add(
        "<text class='halo' x='%d' y='%d'><tspan class='strong'>%.1f×</tspan>",
        right + 8, y + 19, bar.ratio());
    add("<tspan class='faint'>%s</tspan></text>", bar.peer());
    add(
        "<rect class='bar' x='%d' y='%d' width='%d' height='18' rx='2'/>",
        left, y + 5, right - left);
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
