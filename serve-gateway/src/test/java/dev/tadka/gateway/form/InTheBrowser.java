package dev.tadka.gateway.form;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.ColorScheme;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.gateway.Gateway;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.springframework.jdbc.core.simple.JdbcClient;

/** What the form's tests share: a real browser on the gateway. Screenshots are left in target/screenshots. */
abstract class InTheBrowser {
    private static Chromium chromium;

    final Gateway gateway = Gateway.ready();
    private final List<String> complaints = new ArrayList<>();
    final List<String> expectedComplaints = new ArrayList<>();
    Page page;

    @BeforeAll
    static void startBrowser() {
        PlaywrightAssertions.setDefaultAssertionTimeout(60_000);
        chromium = new Chromium();
    }

    @AfterAll
    static void stopBrowser() {
        chromium.close();
    }

    @AfterEach
    void theBrowserHadNoComplaints() {
        page.context().close();
        complaints.removeIf(complaint -> expectedComplaints.stream().anyMatch(complaint::contains));
        assertThat(complaints).isEmpty();
    }

    void open(int width, int height, ColorScheme scheme) {
        page = chromium.open(width, height, scheme);
        page.onPageError(complaints::add);
        page.onConsoleMessage(message -> complaints.add(message.text()));
        page.navigate(gateway.api.base().toString());
    }

    void openOnAPhone() {
        open(390, 844, ColorScheme.LIGHT);
    }

    /** Cuts off the page's calls to a path, and forgives the browser for saying so. */
    void cutOff(String path) {
        page.route("**" + path, route -> route.abort());
        expectedComplaints.add("net::ERR_FAILED");
    }

    void ask(String request) {
        page.fill("#request", request);
        page.click("#cook");
    }

    void change(String words) {
        page.fill("#change", words);
        page.press("#change", "Enter");
    }

    /** Puts a recipe on her shelf as if it had been served, and returns its id. The fields are more of its JSON. */
    String keep(String title, String fields, String... requests) {
        var id = UUID.randomUUID();
        List<String> said = List.of(requests);
        gateway.service
                .bean(JdbcClient.class)
                .sql("insert into dishes (id, title, request, cooked) values (?, ?, ?, ?::jsonb)")
                .params(id, title, said.getLast(), """
                        {"formatVersion": 1, "earlier": %s,
                         "understood": {"kind": "recipe", "diets": [], "excluded": [], "wanted": []},
                         "recipe": {"id": "%s", "kind": "recipe", "title": "%s", "markdown": "", "unverified": [], %s}}
                        """.formatted(
                        StoredJson.MAPPER.writeValueAsString(said.subList(0, said.size() - 1)), id, title, fields))
                .update();
        return id.toString();
    }

    void openKept(String id) {
        page.navigate("about:blank");
        page.navigate(gateway.api.base() + "#" + id);
        awaitRecipe();
    }

    void saveRules(String text) {
        page.click("#open-rules");
        page.fill("#rules-text", text);
        page.click("#save-rules");
    }

    /** Reaches it with the Tab key alone. */
    void tabTo(String selector) {
        Locator target = page.locator(selector);
        target.waitFor();
        for (int presses = 0; !(Boolean) target.evaluate("it => it === document.activeElement"); presses++) {
            assertThat(presses).as("Presses of Tab on the way to " + selector).isLessThan(80);
            page.keyboard().press("Tab");
        }
    }

    void pressOn(String selector, String key) {
        tabTo(selector);
        page.keyboard().press(key);
    }

    void typeInto(String selector, String words) {
        pressOn(selector, "Control+A");
        page.keyboard().insertText(words);
    }

    void awaitRecipe() {
        expect("#card[data-state=ready]").isVisible();
    }

    LocatorAssertions expect(String selector) {
        return PlaywrightAssertions.assertThat(page.locator(selector));
    }

    void screenshot(String name) {
        assertThat(page.evaluate("document.documentElement.scrollWidth <= innerWidth"))
                .as("It fits the width")
                .isEqualTo(true);
        page.screenshot(
                new Page.ScreenshotOptions().setFullPage(true).setPath(Path.of("target/screenshots", name + ".png")));
    }
}
