package dev.foreword.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class AxeTest {
  @RegisterExtension static final Chromium chromium = new Chromium();

  @Test
  void findsAButtonWithNoName() {
    Page page = chromium.desktop();
    page.setContent("<button></button>");

    assertThat(Axe.violations(page)).anyMatch(violation -> violation.startsWith("button-name"));
  }
}
