package dev.tadka.gateway.form;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.ColorScheme;
import dev.tadka.gateway.Gateway;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;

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

    void saveRules(String text) {
        page.click("#open-rules");
        page.fill("#rules-text", text);
        page.click("#save-rules");
    }

    void awaitRecipe() {
        expect("#card").hasAttribute("data-state", "ready");
    }

    LocatorAssertions expect(String selector) {
        return PlaywrightAssertions.assertThat(page.locator(selector));
    }

    void screenshot(String name) {
        page.screenshot(
                new Page.ScreenshotOptions().setFullPage(true).setPath(Path.of("target/screenshots", name + ".png")));
    }
}
