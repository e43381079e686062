package dev.foreword.app.server;

import static java.util.Objects.requireNonNull;
import static org.eclipse.jetty.http.HttpStatus.OK_200;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpField;
import org.jspecify.annotations.Nullable;

/** The page's files and the API's description, from the class path. */
final class StaticFiles {
  private static final Pattern PAGE_FILE = Pattern.compile("/[a-z-]+\\.(html|css|js|svg)");
  private static final Map<String, HttpField> TYPES =
      Map.of(
          "html", Reply.type("text/html;charset=utf-8"),
          "css", Reply.type("text/css;charset=utf-8"),
          "js", Reply.type("text/javascript;charset=utf-8"),
          "svg", Reply.type("image/svg+xml"));
  private static final Map<String, Reply> LOADED = new ConcurrentHashMap<>();

  private StaticFiles() {}

  static @Nullable Reply pageFile(String path) {
    Matcher file = PAGE_FILE.matcher(path.equals("/") ? "/index.html" : path);
    return file.matches()
        ? load("page" + file.group(), requireNonNull(TYPES.get(file.group(1))))
        : null;
  }

  static Reply openApi() {
    return requireNonNull(load("openapi.json", Reply.JSON));
  }

  private static @Nullable Reply load(String resource, HttpField type) {
    return LOADED.computeIfAbsent(
        resource,
        name -> {
          try (InputStream in = StaticFiles.class.getResourceAsStream(name)) {
            return in == null ? null : new Reply(OK_200, type, in.readAllBytes());
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }
}
