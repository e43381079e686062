package dev.foreword.cli;

import dev.foreword.internal.error.Remedy;
import dev.foreword.text.PassedOver;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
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

/** Formats each kind of error as one line. */
public final class ErrorMessages {
  public static final String MODEL_VANISHED =
      "foreword: The model was cut short while in use. To replace one, use mv rather than cp.";

  private static final double MIN_SIMILARITY = 0.8;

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
    ToDoubleFunction<String> similarity = name -> measure.apply(bare(typed), bare(name));
    return known.stream()
        .filter(name -> similarity.applyAsDouble(name) >= MIN_SIMILARITY)
        .max(Comparator.comparingDouble(similarity));
  }

  private static String bare(String name) {
    return name.replaceAll("^-+|=.*", "").toLowerCase(Locale.ROOT);
  }

  /** A line for the files that were passed over and one for the bytes dropped, if there are any. */
  public static List<String> unread(List<PassedOver> files, long skippedBytes) {
    List<String> lines = new ArrayList<>();
    if (!files.isEmpty()) {
      lines.add("Passed over " + PassedOver.describe(files) + ".");
    }
    if (skippedBytes > 0) {
      lines.add("Skipped " + Units.count(skippedBytes, "invalid byte") + ".");
    }
    return lines;
  }

  /** Control characters, which a file name may hold, become spaces. */
  public static String oneLine(String message) {
    return message.replaceAll("[\\p{Cc}\\u2028\\u2029]+", " ");
  }

  public static String failure(Throwable e) {
    return "foreword: " + (e instanceof OutOfMemoryError ? outOfMemory() : withOptions(textOf(e)));
  }

  /** Names the option or command for each setting or call that a library's message names. */
  private static String withOptions(String message) {
    for (Remedy remedy : Remedy.values()) {
      message = message.replace(remedy.toString(), option(remedy));
    }
    return message;
  }

  private static String option(Remedy remedy) {
    return switch (remedy) {
      case ENCODING -> "--encoding";
      case SET_ENCODING -> "pass --encoding";
      case SKIP_INVALID -> "--skip-invalid";
      case INCLUDE_TEXT_FILES -> "--include, as in --include '*.txt'";
      case FILE_FILTER -> "--include";
      case SET_MEMORY -> "use --memory";
      case MORE_MEMORY -> "a larger --memory";
      case HEAP_SIZE -> "FOREWORD_JAVA_OPTS=-Xmx";
      case TEMP_DIR -> "--temp-dir";
      case TRAINER -> "'foreword train'";
      case IMPORT -> "'import'";
      case STOP_WORDS -> "--stop-words FILE";
      case NO_STEMMING -> "check --language, or leave out --stem";
    };
  }

  private static String outOfMemory() {
    long allowed = Runtime.getRuntime().maxMemory();
    long moreGigabytes = (allowed >> 29) + 1;
    return "Out of memory: Java was allowed %s. Use less text, or allow more, as in %s"
        .formatted(Units.size(allowed), option(Remedy.HEAP_SIZE) + moreGigabytes + "g");
  }

  private static String textOf(Throwable e) {
    if (e instanceof UncheckedIOException && e.getCause() instanceof IOException cause) {
      return textOf(cause);
    }
    return Objects.requireNonNullElse(e.getMessage(), e.getClass().getSimpleName());
  }
}
