package dev.foreword.app.server;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The routes of the API. A test checks openapi.json against them. */
enum Route {
  PREDICT("POST", "/api/predict"),
  COMPLETE("POST", "/api/complete"),
  LEARN("POST", "/api/learn"),
  FORGET("POST", "/api/forget"),
  UNBLOCK("POST", "/api/unblock"),
  RULES("GET", "/api/rules"),
  MODEL("GET", "/api/model"),
  HEALTH("GET", "/health"),
  OPENAPI("GET", "/openapi.json");

  private static final Map<String, Route> BY_PATH =
      Arrays.stream(values()).collect(Collectors.toMap(Route::path, route -> route));

  private final String method;
  private final String path;

  Route(String method, String path) {
    this.method = method;
    this.path = path;
  }

  static @Nullable Route at(String path) {
    return BY_PATH.get(path);
  }

  String method() {
    return method;
  }

  String path() {
    return path;
  }

  /** Whether it may wait for the profile's lock, or for the disk. */
  boolean blocks() {
    return switch (this) {
      case LEARN, FORGET, UNBLOCK, RULES -> true;
      case PREDICT, COMPLETE, MODEL, HEALTH, OPENAPI -> false;
    };
  }

  /** Suggestions reveal a profile's words, so reading needs the token as much as writing does. */
  boolean needsToken() {
    return path.startsWith("/api/");
  }
}
