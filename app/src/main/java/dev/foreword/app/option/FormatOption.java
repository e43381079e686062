package dev.foreword.app.option;

import dev.foreword.app.output.table.Format;
import dev.foreword.cli.Converters;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** The form in which a command prints its table. */
public final class FormatOption {
  @Option(
      names = "--format",
      paramLabel = "NAME",
      converter = ByName.class,
      description = "table (the default), tsv, csv or json.")
  private @Nullable Format format;

  public Format chosen() {
    return format == null ? Format.TABLE : format;
  }

  /** Without the option, a name such as {@code words.csv} says what the file is to hold. */
  public Format chosenFor(Path file) {
    for (Format each : Format.values()) {
      if (format == null && file.toString().toUpperCase(Locale.ROOT).endsWith("." + each.name())) {
        return each;
      }
    }
    return chosen();
  }

  static final class ByName implements ITypeConverter<Format> {
    @Override
    public Format convert(String value) {
      return Converters.oneOf(
          List.of(Format.values()), format -> format.name().toLowerCase(Locale.ROOT), value);
    }
  }
}
