package dev.foreword.cli;

import dev.foreword.ForewordException;
import dev.foreword.text.TextSettings;
import java.io.File;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads option values, so that a bad one is wrong usage and is refused before any work. */
public final class Converters {
  private Converters() {}

  public static final class Positive implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String value) {
      return between(1, Integer.MAX_VALUE, value);
    }
  }

  /** K, M, G and T are powers of 1,000, and Ki, Mi, Gi and Ti of 1,024. */
  public static final class Size implements ITypeConverter<Long> {
    @Override
    public Long convert(String value) {
      Matcher size =
          Pattern.compile("(?i)(\\d{1,18}(?:\\.\\d{1,9})?) ?(?:([kmgt])(i)?)?b?").matcher(value);
      if (!size.matches()) {
        throw refusal(value, "a size, such as 500K, 10M or 1.5G");
      }
      int power =
          size.group(2) == null
              ? 0
              : "kmgt".indexOf(Character.toLowerCase(size.group(2).charAt(0))) + 1;
      BigDecimal unit = BigDecimal.valueOf(size.group(3) == null ? 1000 : 1024).pow(power);
      return new BigDecimal(size.group(1))
          .multiply(unit)
          .min(BigDecimal.valueOf(Long.MAX_VALUE))
          .longValue();
    }
  }

  /** Above 0 and at most 1, written as a fraction or a percentage. */
  public static final class Share implements ITypeConverter<Double> {
    @Override
    public Double convert(String value) {
      double share = share(value);
      if (share <= 0 || share > 1) {
        throw refusal(value, "a share above 0 and at most 1, such as 0.1 or 10%");
      }
      return share;
    }
  }

  /** The same, but below 1. */
  public static final class PartialShare implements ITypeConverter<Double> {
    @Override
    public Double convert(String value) {
      double share = share(value);
      if (share <= 0 || share >= 1) {
        throw refusal(value, "a share between 0 and 1, such as 0.9 or 90%");
      }
      return share;
    }
  }

  /** Gives 0 for what is no number. */
  private static double share(String value) {
    try {
      BigDecimal number = new BigDecimal(value.replaceFirst("%$", ""));
      return number.scaleByPowerOfTen(value.endsWith("%") ? -2 : 0).doubleValue();
    } catch (NumberFormatException | ArithmeticException e) {
      return 0;
    }
  }

  static final class Encoding implements ITypeConverter<Charset> {
    @Override
    public Charset convert(String name) {
      try {
        return Charset.forName(name);
      } catch (IllegalArgumentException e) {
        throw refusal(name, "a known encoding, such as UTF-8, UTF-16 or windows-1252");
      }
    }
  }

  /** Gives the tag in its standard form. */
  public static final class Language implements ITypeConverter<String> {
    @Override
    public String convert(String code) {
      try {
        return TextSettings.of(code).language();
      } catch (ForewordException e) {
        throw new TypeConversionException(e.getMessage());
      }
    }
  }

  public static final class OutputFile implements ITypeConverter<Path> {
    @Override
    public Path convert(String name) {
      if (name.isEmpty() || name.equals("-")) {
        throw refusal(name, "a file name");
      }
      // A Path drops the separator, so only here can a folder's name be told from a file's.
      if (name.endsWith("/") || name.endsWith(File.separator)) {
        throw refusal(name, "a file name but a folder's; add a name for the file");
      }
      return Path.of(name);
    }
  }

  public static final class OutputFolder implements ITypeConverter<Path> {
    @Override
    public Path convert(String name) {
      if (name.isEmpty() || name.equals("-")) {
        throw refusal(name, "a folder name");
      }
      return Path.of(name);
    }
  }

  public static int between(int least, int most, String value) {
    String expected =
        "a whole number from " + least + (most == Integer.MAX_VALUE ? " up" : " to " + most);
    try {
      int number = Integer.parseInt(value);
      if (number < least || number > most) {
        throw refusal(value, expected);
      }
      return number;
    } catch (NumberFormatException e) {
      throw refusal(value, expected);
    }
  }

  public static <T> T oneOf(List<T> choices, Function<T, String> label, String value) {
    for (T choice : choices) {
      if (label.apply(choice).equalsIgnoreCase(value)) {
        return choice;
      }
    }
    List<String> labels = choices.stream().map(label).toList();
    throw refusal(value, "one of " + String.join(", ", labels));
  }

  public static TypeConversionException refusal(String value, String expected) {
    return new TypeConversionException("'" + value + "' is not " + expected);
  }
}
