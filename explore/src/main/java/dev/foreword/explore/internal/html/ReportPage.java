package dev.foreword.explore.internal.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.foreword.internal.io.FileKind;
import dev.foreword.internal.io.OutputFile;
import dev.foreword.internal.io.ReadAccess;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Joins the page, its style, its scripts and its data into one file that needs nothing else.
 *
 * @param sections the resource with this kind of report's own markup
 * @param modules its own scripts, each after those that it imports; no two may declare the same
 *     name
 */
public record ReportPage(String title, String sections, List<String> modules) {
  /** A table for the scripts. A cell is a {@link BigDecimal}, a whole number or text. */
  public record Data(String id, String note, List<String> columns, List<List<Object>> rows) {}

  /** What one report says. */
  public record Content(List<String> findings, List<Data> tables) {}

  private static final String D3 = "META-INF/resources/webjars/d3/7.9.0/";

  private static final List<String> SHARED_MODULES =
      List.of("d3", "data", "text", "save", "table", "figure", "axes", "charts", "layout");

  private static final Pattern IMPORT = Pattern.compile("(?m)^import [^;]*;\\R");

  /** Written as comments, so that the template is valid as it stands. */
  private static final Pattern SLOT =
      Pattern.compile("(?:<!-- |\\s*/\\* )?slot:([\\w-]+)(?: -->| \\*/\\s*)?");

  /** Runs the work and saves its report atomically. An unwritable path is refused first. */
  public <T> T save(
      Path report,
      Supplier<ReadAccess> inputs,
      String command,
      Supplier<T> work,
      Function<T, Content> content) {
    return OutputFile.store(
        report,
        FileKind.REPORT,
        inputs,
        out -> {
          T result = work.get();
          try {
            out.stream().write(render(content.apply(result), command).getBytes(UTF_8));
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
          return result;
        });
  }

  private String render(Content content, String command) throws IOException {
    String library = d3Resource("dist/d3.min.js");
    StringBuilder script = new StringBuilder();
    for (String module : Stream.concat(SHARED_MODULES.stream(), modules.stream()).toList()) {
      script.append(IMPORT.matcher(resource(module + ".js")).replaceAll(""));
    }
    Map<String, String> slots =
        Map.of(
            "title", title,
            "sections", resource(sections),
            "script-hashes", hash(library) + " " + hash(script.toString()),
            "style", resource("report.css"),
            "findings",
                content.findings().stream()
                    .map(finding -> "<li>" + escaped(finding) + "</li>")
                    .collect(Collectors.joining("\n")),
            "command", escaped(command),
            "licence", escaped(d3Resource("LICENSE") + "\n" + resource("d3-parts.txt")),
            "data", json(content.tables()),
            "library", library,
            "script", script.toString());
    // One pass, so that nothing that fills a slot is ever taken for one.
    return SLOT.matcher(resource("report.html"))
        .replaceAll(slot -> Matcher.quoteReplacement(requireNonNull(slots.get(slot.group(1)))));
  }

  private static String json(List<Data> tables) throws IOException {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
      json.writeStartObject();
      for (Data table : tables) {
        json.writeObjectFieldStart(table.id());
        json.writeStringField("note", table.note());
        json.writeFieldName("columns");
        writeRow(table.columns(), json);
        json.writeArrayFieldStart("rows");
        for (List<Object> row : table.rows()) {
          writeRow(row, json);
        }
        json.writeEndArray();
        json.writeEndObject();
      }
      json.writeEndObject();
    }
    // Without this character, no text can end the script element that holds it.
    return text.toString().replace("<", "\\u003c");
  }

  private static void writeRow(List<?> cells, JsonGenerator json) throws IOException {
    json.writeStartArray();
    for (Object cell : cells) {
      if (cell instanceof BigDecimal decimal) {
        json.writeNumber(decimal);
      } else if (cell instanceof Number whole) {
        json.writeNumber(whole.longValue());
      } else {
        json.writeString(cell.toString());
      }
    }
    json.writeEndArray();
  }

  private static String escaped(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }

  /** The page's security policy lets only the scripts with these hashes run. */
  private static String hash(String script) {
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(script.getBytes(UTF_8));
      return "'sha256-" + Base64.getEncoder().encodeToString(digest) + "'";
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java has SHA-256.", e);
    }
  }

  private static String resource(String name) throws IOException {
    return text(requireNonNull(ReportPage.class.getResourceAsStream(name), name));
  }

  /** D3 is in another jar, which on the module path only the class loader searches. */
  private static String d3Resource(String name) throws IOException {
    ClassLoader loader = ReportPage.class.getClassLoader();
    return text(requireNonNull(loader.getResourceAsStream(D3 + name), name));
  }

  /** With LF alone, which is how a browser sees a script when it checks the hash. */
  private static String text(InputStream in) throws IOException {
    try (in) {
      return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
    }
  }
}
