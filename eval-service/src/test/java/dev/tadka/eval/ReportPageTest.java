package dev.tadka.eval;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import dev.tadka.testkit.TestTools;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ReportPageTest {

    @Test
    void thePageShowsTheReportAndAModelsMarkupStaysText() {
        String markup = "<img src=x onerror=\"document.title='taken'\"><script>document.title='taken'</script>";
        try (var evaluations = new Evaluations();
                var playwright = Playwright.create(
                        new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")))) {
            JsonNode report = evaluations
                    .answering(Evaluations.WITH_GHEE.replace("ghee", "ghee " + markup), Evaluations.SOUND)
                    .report("'seeds': 1");
            Page page = playwright
                    .chromium()
                    .launch(new BrowserType.LaunchOptions().setExecutablePath(Path.of(TestTools.get("TADKA_CHROMIUM"))))
                    .newPage(new Browser.NewPageOptions().setViewportSize(390, 800));

            // As a saved file, which has lost the header that forbids scripts.
            page.setContent(
                    evaluations.api.get(Evaluations.routeOf(report) + "/page").body());
            page.locator("summary").first().click();

            assertThat(page.locator(".gate.pass").innerText()).contains("failed 0% (0 to 9)", "base 100% (91 to 100)");
            assertThat(page.locator("main").innerText()).contains("-100 points", "baseline only", "Prefix-cache hits");
            assertThat(page.locator("pre").first().innerText()).contains(markup);
            assertThat(page.title()).isEqualTo("Evaluation report");
            assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(390);
        }
    }
}
