package dev.foreword.app.server;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import java.util.ArrayList;
import java.util.List;

/** Drives the writing page as a user would. */
record WritingPage(Page page) {
  static WritingPage at(Page page, TestServer server) {
    page.navigate(server.address());
    return new WritingPage(page).ready();
  }

  WritingPage ready() {
    page.waitForFunction(
        "() => document.querySelector('body:has(#model-info dd) #bar')?.ariaBusy === 'false'");
    return this;
  }

  WritingPage type(String text) {
    page.keyboard().type(text);
    return this;
  }

  WritingPage press(String... keys) {
    for (String key : keys) {
      page.keyboard().press(key);
    }
    return this;
  }

  WritingPage press(String key, int times) {
    for (int i = 0; i < times; i++) {
      press(key);
    }
    return this;
  }

  /** Pastes through the real clipboard, from a field that is there only to be copied. */
  WritingPage paste(String text) {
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

  WritingPage reload() {
    page.reload();
    return ready();
  }

  /** Another tab of the same browser. */
  WritingPage newTab() {
    Page tab = page.context().newPage();
    tab.navigate(page.url());
    return new WritingPage(tab).ready();
  }

  /** A tab that starts with a copy of this one's session storage, as a duplicated tab does. */
  WritingPage duplicateTab() {
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
    return new WritingPage(page.waitForPopup(() -> page.evaluate("void open(location.href)")))
        .ready();
  }

  /** Closes the tab, and comes back in a new one. */
  WritingPage closeAndReturn() {
    String address = page.url();
    Page tab = page.context().newPage();
    tab.navigate(address + "health");
    page.close();
    tab.navigate(address);
    return new WritingPage(tab).ready();
  }

  /** Keeps the next request to this address from the server. The list gets it when it is made. */
  List<Route> holdFirst(String address) {
    List<Route> held = new ArrayList<>();
    page.route(
        address,
        route -> {
          if (held.isEmpty()) {
            held.add(route);
          } else {
            route.resume();
          }
        });
    // A request made just after a route is added can miss it, so wait until routing is in force.
    page.route("**/health", route -> route.fulfill(new Route.FulfillOptions().setStatus(204)));
    page.evaluate("async () => { while ((await fetch('health')).status !== 204); }");
    return held;
  }

  /** All that the browser keeps for the page. */
  String storage() {
    return (String) page.evaluate("JSON.stringify([{ ...localStorage }, { ...sessionStorage }])");
  }

  Locator toast() {
    return page.locator("#toast");
  }

  WritingPage pick(String word) {
    ready().choice(word).click();
    return this;
  }

  WritingPage seesGhost(String text) {
    ready();
    assertThat(ghost()).isVisible();
    page.waitForCondition(() -> text.equals(ghost().textContent()));
    return this;
  }

  /** Checks the text, in which ^ marks the caret. */
  WritingPage has(String text) {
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
