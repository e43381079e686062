package dev.foreword.explore.internal.analysis;

import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;

/** The curve y = scale * x ^ exponent, which is a straight line on logarithmic axes. */
record PowerLaw(double scale, double exponent) {
  private static final int POINTS_PER_DECADE = 20;

  record Point(long x, long y) {}

  /** The least-squares line through the logarithms. It is level if all the x are equal. */
  static PowerLaw fit(List<Point> points) {
    double meanX = points.stream().mapToDouble(p -> log(p.x())).average().orElse(0);
    double meanY = points.stream().mapToDouble(p -> log(p.y())).average().orElse(0);
    double covariance = 0;
    double variance = 0;
    for (Point point : points) {
      covariance += (log(point.x()) - meanX) * (log(point.y()) - meanY);
      variance += (log(point.x()) - meanX) * (log(point.x()) - meanX);
    }
    double exponent = variance == 0 ? 0 : covariance / variance;
    return new PowerLaw(StrictMath.exp(meanY - exponent * meanX), exponent);
  }

  /** Whole numbers from 1 to {@code last}, evenly spread on a logarithmic axis. */
  static NavigableSet<Long> steps(long last) {
    NavigableSet<Long> steps = new TreeSet<>(List.of(last));
    for (long i = 0, step = 1; step < last; ) {
      steps.add(step);
      step = Math.round(StrictMath.pow(10, (double) ++i / POINTS_PER_DECADE));
    }
    return steps;
  }

  double at(long x) {
    return scale * StrictMath.pow((double) x, exponent);
  }

  private static double log(long value) {
    return StrictMath.log((double) value);
  }
}
