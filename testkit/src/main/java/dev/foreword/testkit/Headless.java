package dev.foreword.testkit;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType.LaunchOptions;
import com.microsoft.playwright.Playwright;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** A running Chromium that can reach only 127.0.0.1. Tests get theirs from {@link Chromium}. */
public final class Headless implements AutoCloseable {
  private final Playwright playwright;
  private final Browser browser;

  /**
   * Starts the browser.
   *
   * @throws org.opentest4j.TestAbortedException if Chromium or Node.js is missing
   */
  public Headless() throws IOException {
    Programs programs = Programs.find(System.getenv());
    Map<String, String> environment =
        Map.of(
            "PLAYWRIGHT_NODEJS_PATH",
            programs.node().toString(),
            "PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD",
            "1");
    List<String> flags =
        List.of(
            "--disable-gpu",
            "--disable-quic",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
    playwright = Playwright.create(new Playwright.CreateOptions().setEnv(environment));
    browser =
        playwright
            .chromium()
            .launch(new LaunchOptions().setExecutablePath(programs.browser()).setArgs(flags));
  }

  public Browser browser() {
    return browser;
  }

  @Override
  public void close() {
    playwright.close();
  }
}
