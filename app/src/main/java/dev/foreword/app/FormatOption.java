package dev.foreword.app;

import dev.foreword.app.table.Format;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** The form in which a command prints its table. */
final class FormatOption {
  @Option(
      names = "--format",
      paramLabel = "NAME",
      converter = ByName.class,
      description = "table (the default), tsv, csv or json.")
  private Format format = Format.TABLE;

  Format chosen() {
    return format;
  }

  static final class ByName implements ITypeConverter<Format> {
    @Override
    public Format convert(String value) {
      return Converters.oneOf(
          List.of(Format.values()), format -> format.name().toLowerCase(Locale.ROOT), value);
    }
  }
}
