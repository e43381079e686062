package dev.foreword.app.server;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;

/** Someone at the writing page. */
record Writer(Page page) {
  static Writer at(Page page, Served server) {
    page.navigate(server.address());
    return new Writer(page).ready();
  }

  Writer ready() {
    page.waitForFunction(
        "() => document.querySelector('body:has(#facts dd) #bar')?.ariaBusy === 'false'");
    return this;
  }

  Writer type(String text) {
    page.keyboard().type(text);
    return this;
  }

  Writer press(String... keys) {
    for (String key : keys) {
      page.keyboard().press(key);
    }
    return this;
  }

  Writer press(String key, int times) {
    for (int i = 0; i < times; i++) {
      press(key);
    }
    return this;
  }

  /** Pastes through the real clipboard, from a field that is there only to be copied. */
  Writer paste(String text) {
    page.evaluate(
        """
        (text) => {
          const field = document.body.appendChild(document.createElement("textarea"));
          field.value = text;
          field.select();
          document.execCommand("copy");
          field.remove();
          document.querySelector("#text").focus();
        }
        """,
        text);
    return press("ControlOrMeta+v");
  }

  Writer reload() {
    page.reload();
    return ready();
  }

  Writer pick(String word) {
    ready().choice(word).click();
    return this;
  }

  Writer seesGhost(String text) {
    ready();
    assertThat(ghost()).isVisible();
    page.waitForCondition(() -> text.equals(ghost().textContent()));
    return this;
  }

  /** Checks the text, in which ^ marks the caret. */
  Writer has(String text) {
    assertThat(area()).hasValue(text.replace("^", ""));
    assertThat(area()).hasJSProperty("selectionStart", text.indexOf('^'));
    assertThat(area()).hasJSProperty("selectionEnd", text.indexOf('^'));
    return this;
  }

  Locator area() {
    return page.getByLabel("Your text");
  }

  Locator ghost() {
    return page.locator("#ghost");
  }

  Locator choice(String word) {
    return page.locator("#bar").getByText(word, new Locator.GetByTextOptions().setExact(true));
  }

  Locator button(String name) {
    return page.getByRole(
        AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
  }
}
