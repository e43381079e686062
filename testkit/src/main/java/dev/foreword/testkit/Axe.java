package dev.foreword.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** Runs axe-core, with its default rules: WCAG 2 levels A and AA, and its best practices. */
public final class Axe {
  private static final String RUN =
      """
      async () => (await axe.run()).violations.flatMap((rule) =>
        rule.nodes.map((node) => `${rule.id} at ${node.target}: ${node.failureSummary}`))
      """;

  private Axe() {}

  /** An entry for each element that breaks a rule, as the page is now. */
  public static List<String> violations(Page page) {
    try (InputStream script = requireNonNull(Axe.class.getResourceAsStream("/axe.min.js"))) {
      // Evaluating it, unlike a script tag, leaves the page's security policy in force.
      page.evaluate(new String(script.readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    List<?> violations = (List<?>) requireNonNull(page.evaluate(RUN));
    return violations.stream().map(String::valueOf).toList();
  }
}
