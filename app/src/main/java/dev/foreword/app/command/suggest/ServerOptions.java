package dev.foreword.app.command.suggest;

import dev.foreword.ForewordException;
import dev.foreword.app.server.ServerSettings;
import dev.foreword.cli.Converters;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** Where the server listens, and whom it serves. */
final class ServerOptions {
  private static final Duration REQUEST_TIMEOUT = Duration.ofSeconds(10);

  @Option(
      names = "--port",
      paramLabel = "N",
      converter = Port.class,
      description = "The port; 0 takes a free one (default: ${DEFAULT-VALUE}).")
  private int port = 8080;

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description =
          "The address to listen on; 0.0.0.0 lets other machines in (default: ${DEFAULT-VALUE}).")
  private String host = "127.0.0.1";

  @Option(
      names = "--allow-origin",
      paramLabel = "ORIGIN",
      converter = Origin.class,
      description = "Let pages from this origin, such as https://example.org, call the API.")
  private List<String> origins = new ArrayList<>();

  @Option(
      names = "--token",
      paramLabel = "TOKEN",
      defaultValue = "${env:FOREWORD_TOKEN}",
      converter = Token.class,
      description =
          "Require this token for the API (default: the variable FOREWORD_TOKEN). A profile otherwise gets one of its own, which the printed address carries.")
  private @Nullable String token;

  ServerSettings settings(@Nullable Path profile) throws IOException {
    InetSocketAddress address = new InetSocketAddress(host, port);
    if (address.isUnresolved()) {
      throw new ForewordException(
          "The host '"
              + host
              + "' is unknown. Give --host an address of this machine, such as 127.0.0.1.");
    }
    String required = token == null && profile != null ? TokenFile.tokenFor(profile) : token;
    return new ServerSettings(address, Set.copyOf(origins), required, REQUEST_TIMEOUT);
  }

  /** Whether the user chose the token, and so need not be told it. */
  boolean hasOwnToken() {
    return token != null;
  }

  static final class Port implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String value) {
      return Converters.between(0, 65_535, value);
    }
  }

  static final class Token implements ITypeConverter<String> {
    @Override
    public String convert(String value) {
      if (value.isBlank()) {
        throw new TypeConversionException(
            "the token is empty; give one, or leave out --token and unset FOREWORD_TOKEN");
      }
      if (!value.matches("[\\w.~+/=-]*")) {
        throw new TypeConversionException(
            "that is not a token, which has only ASCII letters, digits and . _ ~ + / = -");
      }
      return value;
    }
  }

  /** Gives an origin the form that browsers send. */
  static final class Origin implements ITypeConverter<String> {
    @Override
    public String convert(String value) {
      String origin = value.toLowerCase(Locale.ROOT).replaceFirst("/$", "");
      if (!origin.matches("\\*|[a-z][a-z0-9+.-]*://([\\w.-]+|\\[[0-9a-f:]+])(:\\d+)?")) {
        throw new TypeConversionException(
            "'"
                + value
                + "' is not an origin, such as https://example.org or http://localhost:3000");
      }
      return origin.replaceFirst("^(http://.*):80$|^(https://.*):443$", "$1$2");
    }
  }
}
