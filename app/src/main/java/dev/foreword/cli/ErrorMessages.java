package dev.foreword.cli;

import dev.foreword.text.PassedOver;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.apache.commons.text.similarity.JaroWinklerSimilarity;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Words each kind of error as one line. */
public final class ErrorMessages {
  public static final String MODEL_VANISHED =
      "foreword: The model was cut short while in use. To replace one, use mv rather than cp.";

  private static final double LEAST_LIKENESS = 0.8;

  private ErrorMessages() {}

  public static String wrongUsage(ParameterException e) {
    CommandLine command = e.getCommandLine();
    String problem =
        e instanceof UnmatchedArgumentException unmatched && !unmatched.getUnmatched().isEmpty()
            ? unknown(unmatched)
            : textOf(e).replaceFirst("\\.?$", ".");
    return "foreword: "
        + problem
        + " See '"
        + command.getCommandSpec().qualifiedName()
        + " --help'.";
  }

  private static String unknown(UnmatchedArgumentException e) {
    String argument = e.getUnmatched().get(0);
    boolean option = e.isUnknownOption();
    if (!option && e.getCommandLine().getParent() != null) {
      return "Unexpected argument '" + argument + "'.";
    }
    String problem = "Unknown " + (option ? "option" : "command") + " '" + argument + "'.";
    CommandSpec spec = e.getCommandLine().getCommandSpec();
    Set<String> known = option ? spec.optionsMap().keySet() : spec.subcommands().keySet();
    String hint =
        spec.positionalParameters().isEmpty() ? "" : " If it is not an option, put -- before it.";
    return problem
        + closest(argument, known).map(name -> " Did you mean " + name + "?").orElse(hint);
  }

  /** Picocli's own guess compares pairs of letters, so it takes "trian" for "clean". */
  private static Optional<String> closest(String typed, Set<String> known) {
    JaroWinklerSimilarity measure = new JaroWinklerSimilarity();
    ToDoubleFunction<String> likeness = name -> measure.apply(bare(typed), bare(name));
    return known.stream()
        .filter(name -> likeness.applyAsDouble(name) >= LEAST_LIKENESS)
        .max(Comparator.comparingDouble(likeness));
  }

  private static String bare(String name) {
    return name.replaceAll("^-+|=.*", "").toLowerCase(Locale.ROOT);
  }

  public static String passedOver(List<PassedOver> files) {
    return "Passed over " + PassedOver.describe(files) + ".";
  }

  public static String failure(Throwable e) {
    return "foreword: " + (e instanceof OutOfMemoryError ? outOfMemory() : textOf(e));
  }

  private static String outOfMemory() {
    long allowed = Runtime.getRuntime().maxMemory();
    long moreGigabytes = (allowed >> 29) + 1;
    return "Out of memory: Java was allowed %s. Use less text, or allow more, as in %s"
        .formatted(Units.size(allowed), "FOREWORD_JAVA_OPTS=-Xmx" + moreGigabytes + "g");
  }

  private static String textOf(Throwable e) {
    if (e instanceof UncheckedIOException && e.getCause() instanceof IOException cause) {
      return textOf(cause);
    }
    return Objects.requireNonNullElse(e.getMessage(), e.getClass().getSimpleName());
  }
}
