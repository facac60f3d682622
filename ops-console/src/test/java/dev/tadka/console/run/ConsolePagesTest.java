package dev.tadka.console.run;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.Cookie;
import com.microsoft.playwright.options.FormData;
import com.microsoft.playwright.options.RequestOptions;
import dev.tadka.console.OpsConsole;
import dev.tadka.contract.console.Stage;
import dev.tadka.platform.access.OperatorToken;
import dev.tadka.testkit.RunningService;
import dev.tadka.testkit.ScriptedModelServer;
import dev.tadka.testkit.TestTools;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The pages in Chromium, over scripted stages. The journey reads them after a real run. */
class ConsolePagesTest {
    private static final String TOKEN = "the token of the pages' test";
    private static final String MARKUP = "<img src=x onerror=alert(1)>";

    private static ScriptedStages stages;
    private static ScriptedModelServer models;
    private static RunningService console;
    private static Playwright playwright;
    private static Page page;

    @BeforeAll
    static void start() throws IOException {
        stages = new ScriptedStages();
        models = ScriptedModelServer.serving("big", "small");
        Map<String, String> settings = new HashMap<>(Map.of("tadka.token", TOKEN));
        Stream.of(Stage.values()).forEach(stage -> settings.put("tadka.services." + stage.label(), stages.address()));
        console = RunningService.start(OpsConsole.class, settings);
        playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        page = playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions().setExecutablePath(Path.of(TestTools.get("TADKA_CHROMIUM"))))
                .newPage();
    }

    @AfterAll
    static void stop() {
        playwright.close();
        console.close();
        models.close();
        stages.close();
    }

    @BeforeEach
    void signIn() {
        page.context().clearCookies();
        page.navigate(address("/"));
        page.getByLabel("Operator's token").fill(TOKEN);
        press("Sign in");
    }

    @Test
    void theCookieOpensThePagesAndNothingElse() {
        assertThat(page.locator("h1").innerText()).isEqualTo("Runs");
        assertThat(page.request().get(address("/api/v1/runs")).status()).isEqualTo(401);
        assertThat(page.request()
                        .post(
                                address("/console/routes/rollback"),
                                RequestOptions.create()
                                        .setForm(FormData.create().set("csrf", "guess")))
                        .status())
                .isEqualTo(403);

        press("Sign out");
        page.navigate(address("/console/plan"));
        page.getByLabel("Operator's token").fill("not the token");
        press("Sign in");

        assertThat(page.getByRole(AriaRole.ALERT).innerText()).contains("not this install's token");
    }

    @Test
    void signingOutVoidsThatCookieAndNoOtherEvenAfterARestart() {
        List<Cookie> other = page.context().cookies();
        signIn();
        List<Cookie> ended = page.context().cookies();
        press("Sign out");
        assertThat(headingWith(ended)).isEqualTo("Sign in");

        console.restart();

        assertThat(headingWith(ended)).isEqualTo("Sign in");
        assertThat(headingWith(other)).isEqualTo("Runs");
    }

    @Test
    void aCookieThatHoldsOnlyItsExpiryOpensThePagesUntilThen() {
        long now = Instant.now().getEpochSecond();

        assertThat(headingWith(cookieExpiringAt(now - 1))).isEqualTo("Sign in");
        assertThat(headingWith(cookieExpiringAt(now + 3600))).isEqualTo("Runs");
        press("Sign out");
        assertThat(headingWith(cookieExpiringAt(now + 3600))).isEqualTo("Sign in");
    }

    @Test
    void signingInReturnsToThePageThatWasAskedForAndNeverLeavesTheConsole() {
        page.context().clearCookies();
        page.navigate(address("/console/routes?page=0&note=a%26b"));
        page.getByLabel("Operator's token").fill("a slip");
        press("Sign in");
        page.getByLabel("Operator's token").fill(TOKEN);
        press("Sign in");
        assertThat(page.url()).isEqualTo(address("/console/routes?page=0&note=a%26b"));

        for (String next : List.of("//localhost/", "http://localhost/console/", "/console/../api", "/console/{x}")) {
            var form = FormData.create().set("token", TOKEN).set("next", next);
            var reply = page.request()
                    .post(
                            address("/console/sign-in"),
                            RequestOptions.create().setForm(form).setMaxRedirects(0));
            assertThat(reply.headers().get("location")).endsWith("/console/runs");
        }
    }

    private static List<Cookie> cookieExpiringAt(long second) {
        String signature = console.bean(OperatorToken.class).sign("console cookie\n" + second);
        return List.of(new Cookie("tadka_console", second + "." + signature)
                .setDomain("127.0.0.1")
                .setPath("/console"));
    }

    private static String headingWith(List<Cookie> cookies) {
        page.context().clearCookies();
        page.context().addCookies(cookies);
        page.navigate(address("/console/runs"));
        return page.locator("h1").innerText();
    }

    @Test
    void aRunIsStartedWatchedComparedAndPromoted() {
        stages.gate = "fail";
        run("steps: 10");
        run("steps: 20");

        assertThat(page.locator("h1").innerText()).contains(MARKUP);
        assertThat(page.locator("summary.row strong").allInnerTexts())
                .containsExactly("ingest", "generate", "train", "evaluate", "serve");
        assertThat(page.locator("summary .projected").count()).isEqualTo(5);

        page.getByLabel("Reason").fill("I tasted it");
        press("Route tuned to this adapter");
        assertThat(stages.promotions()).singleElement().asString().contains("I tasted it");

        page.navigate(address("/console/runs"));
        press("Compare A with B");
        assertThat(page.locator("table").last().locator("td").allInnerTexts())
                .containsExactly("train.steps", "10", "20");
    }

    @Test
    void everyChangeOfARouteCanBeReached() {
        stages.listings.put(
                "/routes/tuned/history",
                IntStream.range(0, 120)
                        .mapToObj(age -> Map.of(
                                "id",
                                200 - age,
                                "previousId",
                                1,
                                "modelId",
                                "m" + age,
                                "percent",
                                100,
                                "rollback",
                                false,
                                "changedAt",
                                "2026-01-01T00:00:00Z"))
                        .toList());
        page.navigate(address("/console/routes"));
        assertThat(page.locator("[name=from]").inputValue()).isEqualTo("200");
        List<String> shown = new ArrayList<>(page.locator("td code").allInnerTexts());
        while (page.getByText("Older changes").count() > 0) {
            page.navigate(address(page.getByText("Older changes").getAttribute("href")));
            shown.addAll(page.locator("td code").allInnerTexts());
        }

        assertThat(shown).hasSize(120).doesNotHaveDuplicates();
        assertThat(page.locator("main").innerText()).doesNotContain("in force", "Roll back");
    }

    @Test
    void aBadPipelineIsNamedAndKeptForMending() {
        page.locator("textarea").fill("name: x\nmodles: {}");
        press("Start");

        assertThat(page.getByRole(AriaRole.ALERT).innerText()).startsWith("modles: is not a known key");
        assertThat(page.locator("textarea").inputValue()).contains("modles");
    }

    @Test
    void thePlannerAnswersOnAPhoneAndThroughTheApi() {
        page.setViewportSize(390, 800);
        page.navigate(address("/console/plan"));
        assertThat(page.locator(".verdict").innerText()).contains("buy nothing");
        assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(390);

        page.locator("[name='target.gpus']").fill("many");
        press("Plan");
        assertThat(page.getByRole(AriaRole.ALERT).innerText()).startsWith("target.gpus: must be");

        assertThat(console.api()
                        .post(
                                "/api/v1/plans",
                                "{\"target\": {\"gpus\": 512, \"modelParameters\": \"405B\", \"corpusBytes\": \"500TB\"}}")
                        .expect(200)
                        .at("/verdict/summary")
                        .asString())
                .startsWith("Storage is the limit");
        assertThat(console.api()
                        .post("/api/v1/plans", "{\"target\": {\"gpu\": 2}}")
                        .problem(400))
                .contains("did you mean target.gpus");
    }

    private static void run(String train) {
        page.navigate(address("/console/runs"));
        page.locator("textarea").fill("""
                name: "%s"
                models:
                  teacher: {model: big, endpoints: ["%s"]}
                  student: {model: small, endpoints: ["%s"]}
                ingest: {}
                train: {%s}
                """.formatted(MARKUP, models.uri(), models.uri(), train));
        press("Start");
        // The page loads itself again until the run has ended.
        page.locator("h1 small", new Page.LocatorOptions().setHasText("succeeded"))
                .waitFor();
    }

    private static void press(String button) {
        page.getByRole(
                        AriaRole.BUTTON,
                        new Page.GetByRoleOptions().setName(button).setExact(true))
                .click();
        page.waitForLoadState();
    }

    private static String address(String path) {
        return console.api().request(path).build().uri().toString();
    }
}
