package dev.foreword.testkit;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.opentest4j.TestAbortedException;

/**
 * Headless Chromium for the tests of one class.
 *
 * <pre>{@code
 * @RegisterExtension static final Chromium chromium = new Chromium();
 * }</pre>
 *
 * <p>Without a browser the tests are skipped, with a line that says so; when {@code CI} is {@code
 * true} they fail. A test also fails if one of its pages throws an error, breaks its content
 * security policy or asks for anything beyond 127.0.0.1.
 */
public final class Chromium implements BeforeEachCallback, AfterEachCallback, AfterAllCallback {
  private static final int TIMEOUT_MILLIS = 20_000;

  private final List<String> faults = new ArrayList<>();
  private @Nullable Headless headless;
  private boolean toldOfSkip;

  /** A page in a desktop window, with storage of its own. It closes when the test ends. */
  public Page desktop() {
    return newPage(new NewContextOptions().setViewportSize(1280, 800));
  }

  /** The same on a small touch screen. */
  public Page phone() {
    return newPage(
        new NewContextOptions().setViewportSize(360, 640).setIsMobile(true).setHasTouch(true));
  }

  private Page newPage(NewContextOptions options) {
    BrowserContext context = requireNonNull(headless).browser().newContext(options);
    context.setDefaultTimeout(TIMEOUT_MILLIS);
    context.onWebError(error -> faults.add(error.error()));
    context.onConsoleMessage(
        message -> {
          if (message.text().contains("Content Security Policy")) {
            faults.add(message.text());
          }
        });
    context.onRequest(
        request -> {
          if (request.url().matches("(?!http://127\\.0\\.0\\.1:)https?://.*")) {
            faults.add("Asked another host for " + request.url());
          }
        });
    return context.newPage();
  }

  @Override
  public void beforeEach(ExtensionContext test) throws IOException {
    try {
      if (headless == null) {
        headless = new Headless();
        PlaywrightAssertions.setDefaultAssertionTimeout(TIMEOUT_MILLIS);
      }
    } catch (TestAbortedException skip) {
      if (!toldOfSkip) {
        String name = test.getRequiredTestClass().getSimpleName();
        System.err.println("Skipped " + name + ". " + skip.getMessage());
        toldOfSkip = true;
      }
      throw skip;
    }
  }

  @Override
  public void afterEach(ExtensionContext test) {
    if (headless != null) {
      headless.browser().contexts().forEach(BrowserContext::close);
    }
    List<String> found = List.copyOf(faults);
    faults.clear();
    assertEquals(List.of(), found, "Faults in the page");
  }

  @Override
  public void afterAll(ExtensionContext test) {
    if (headless != null) {
      headless.close();
    }
    headless = null;
  }
}
