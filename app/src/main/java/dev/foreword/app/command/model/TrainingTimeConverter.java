package dev.foreword.app.command.model;

import dev.foreword.cli.Converters;
import dev.foreword.neural.NeuralTrainer;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;

/** Hours, minutes and seconds, each with its unit, as in 20m or 1h30m. */
final class TrainingTimeConverter implements ITypeConverter<Duration> {
  @Override
  public Duration convert(String value) {
    String part = "(?:(\\d{1,9}(?:\\.\\d{1,9})?) ?(?:%s) ?)?";
    String parts = (part + part + part).formatted("h|hours?", "m|min|minutes?", "s|sec|seconds?");
    Matcher time = Pattern.compile(parts, Pattern.CASE_INSENSITIVE).matcher(value);
    double seconds = 0;
    for (int unit = 1; unit <= 3 && time.matches(); unit++) {
      seconds =
          60 * seconds + (time.group(unit) == null ? 0 : Double.parseDouble(time.group(unit)));
    }
    if (seconds < NeuralTrainer.SHORTEST.toSeconds()
        || seconds > NeuralTrainer.LONGEST.toSeconds()) {
      throw Converters.refusal(value, "a time from 1s to 720h, such as 90s, 20m or 1h30m");
    }
    return Duration.ofMillis((long) (seconds * 1000));
  }
}
