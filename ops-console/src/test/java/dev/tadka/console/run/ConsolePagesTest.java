package dev.tadka.console.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.Cookie;
import com.microsoft.playwright.options.FilePayload;
import com.microsoft.playwright.options.FormData;
import com.microsoft.playwright.options.RequestOptions;
import com.microsoft.playwright.options.WaitForSelectorState;
import dev.tadka.console.OpsConsole;
import dev.tadka.contract.console.Run;
import dev.tadka.contract.console.RunFilter;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.eval.GateVerdict;
import dev.tadka.contract.gateway.Promotion;
import dev.tadka.contract.ids.ModelId;
import dev.tadka.contract.ingest.CorpusRequest;
import dev.tadka.contract.ingest.CorpusSource;
import dev.tadka.contract.ingest.TaughtWord;
import dev.tadka.contract.jobs.JobState;
import dev.tadka.diet.Allergen;
import dev.tadka.platform.access.OperatorToken;
import dev.tadka.platform.web.Paging;
import dev.tadka.scripted.ScriptedModelServer;
import dev.tadka.testkit.RunningService;
import dev.tadka.testkit.TestTools;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The pages in Chromium, over scripted stages. The journey reads them after a real run. */
class ConsolePagesTest {
    private static final String TOKEN = "the token of the pages' test";
    private static final String MARKUP = ScriptedPageServices.MARKUP;
    private static final String BROKEN_WORDS = """
            [...document.querySelectorAll("th, td, td > *")].flatMap(cell => [...cell.childNodes])
              .filter(node => node.nodeType === Node.TEXT_NODE)
              .flatMap(node => {
                const unit = node.parentElement.closest(".number") ? /.+/g : /[\\w.,]+/g;
                return [...node.data.matchAll(unit)].filter(word => {
                  const range = new Range();
                  range.setStart(node, word.index);
                  range.setEnd(node, word.index + word[0].length);
                  return new Set([...range.getClientRects()].map(box => box.top)).size > 1;
                }).map(word => word[0]);
              })""";

    private static ScriptedStages stages;
    private static ScriptedModelServer models;
    private static RunningService console;
    private static Playwright playwright;
    private static Page page;
    private static ScriptedPageServices services;
    private static final List<String> scriptFaults = new CopyOnWriteArrayList<>();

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
                .newContext()
                .newPage();
        page.context().setDefaultTimeout(120_000);
        page.onPageError(scriptFaults::add);
        page.onConsoleMessage(message -> {
            if (message.text().contains("Content Security Policy")
                    && !page.url().contains("/evaluations/")) {
                scriptFaults.add(message.text());
            }
        });
    }

    @AfterAll
    static void stop() {
        playwright.close();
        console.close();
        models.close();
        stages.close();
    }

    @BeforeEach
    void beginAfresh() {
        services = new ScriptedPageServices();
        stages.forPages = services;
        stages.gate = "pass";
        stages.jobStates.clear();
        stages.cancelsToRefuse.set(0);
        scriptFaults.clear();
        page.setViewportSize(1440, 900);
        signIn();
    }

    @AfterEach
    void noScriptFailedOrWasBlocked() {
        assertThat(scriptFaults).isEmpty();
    }

    private static void signIn() {
        // A page that refreshes itself would go to the sign-in form in the middle of the next step.
        page.navigate("about:blank");
        page.context().clearCookies();
        page.navigate(address("/"));
        page.getByLabel("Operator's token").fill(TOKEN);
        press("Sign in");
    }

    @Test
    void theRunsPageShowsSchedules() throws InterruptedException {
        var sources = Map.of("sources", List.of(Map.of("upload", "a".repeat(64))));
        var calls = console.api().client().console();
        calls.schedule(
                Map.of("name", MARKUP, "until", "ingest", "ingest", sources), "@yearly", ZoneId.of("Asia/Tokyo"));

        open("/console/runs");
        String shown = page.locator("#schedules").innerText();
        picture("schedules");
        calls.removeSchedule(MARKUP);

        assertThat(shown).contains("@yearly (Asia/Tokyo)", "-12-31 15:00", MARKUP + " reads its files as they were");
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
        page.navigate("about:blank");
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
        page.navigate("about:blank");
        page.context().clearCookies();
        page.context().addCookies(cookies);
        page.navigate(address("/console/runs"));
        return page.locator("h1").innerText();
    }

    @Test
    void runsAreToldApartAndCompared() {
        Run first = run("steps: 10");
        Run second = run("steps: 20");

        assertThat(page.locator("h1").innerText()).contains("Run " + second.number(), MARKUP);
        assertThat(page.locator("summary.row strong").allInnerTexts())
                .containsExactly("ingest", "generate", "train", "evaluate", "serve");
        assertThat(page.locator("summary .projected").count()).isEqualTo(5);

        open("/console/runs");
        picture("runs");
        press("Compare A with B");
        assertThat(page.locator("thead a").allInnerTexts())
                .containsExactly("Run " + first.title(), "Run " + second.title());
        assertThat(page.locator("table").last().locator("td").allInnerTexts())
                .containsExactly("train.steps", "10", "20");
        picture("compare");
    }

    @Test
    void aRunOpensItsReportAndKeepsARefusedPromotionOnItsForm() {
        stages.gate = "fail";
        run("steps: 11");
        follow("Open the evaluation report");
        assertThat(page.locator("h1").innerText()).isEqualTo("Evaluation report");
        assertThat(page.evaluate("getComputedStyle(document.querySelector('h1')).color"))
                .isEqualTo("rgb(1, 2, 3)");
        page.goBack();

        stages.calls.clear();
        press("Promote");
        assertThat(page.locator("#promote [role=alert]").innerText())
                .contains("failed its evaluation", "give a reason");
        assertThat(stages.promotions()).isEmpty();
        picture("run");

        page.getByLabel("Reason").fill("I tasted it");
        press("Promote");
        assertThat(page.locator("h1").innerText()).isEqualTo("Routes");
        assertThat(stages.promotions()).singleElement().asString().contains("I tasted it");
    }

    @Test
    void aRefreshKeepsWhatIsOpenFocusedOrTypedAndCancellingShowsAtOnce() {
        run("steps: 12");
        Page list = page.context().newPage();
        list.navigate(address("/console/runs"));
        list.locator("textarea").fill("name: half typed");
        Locator choice = list.locator("#" + list.locator("[name=first]").first().getAttribute("id"));
        choice.check();

        stages.jobStates.put("/trainings", "running");
        start("steps: 13");
        Locator ingest = page.locator("#summary-ingest");
        ingest.click();
        page.locator("#summary-generate").waitFor();
        stages.jobStates.put("/evaluations", "running");
        stages.jobStates.remove("/trainings");
        page.locator(".step.is-running:text('evaluate')").waitFor();

        assertThat(page.locator("details[open] > summary strong").allInnerTexts())
                .containsExactly("ingest");
        assertThat(page.evaluate("document.activeElement.id")).isEqualTo("summary-ingest");
        picture("run-in-progress");
        list.locator(".step.is-running:text('evaluate')").waitFor();
        assertThat(choice.isChecked()).isTrue();
        assertThat(list.locator("textarea").inputValue()).isEqualTo("name: half typed");
        list.close();

        stages.cancelsToRefuse.set(Integer.MAX_VALUE);
        press("Cancel");
        // The run may already have given up on its stage, but it is never shown as running.
        assertThat(page.locator("h1 .badge").innerText()).isIn("cancelling", "cancelled");
        stages.cancelsToRefuse.set(0);
        stages.jobStates.put("/evaluations", "cancelled");
        page.locator("h1 .is-cancelled").waitFor();
    }

    @Test
    void aPageThatCannotRefreshSaysSoAndOneThatIsSignedOutAsksAgain() {
        page.route("**/console/runs?*", route -> route.abort());
        page.getByText("This page may be out of date").waitFor();
        page.unrouteAll();
        page.locator("#stale:empty").waitFor(new Locator.WaitForOptions().setState(WaitForSelectorState.ATTACHED));

        page.context().clearCookies();
        page.getByLabel("Operator's token").waitFor();
    }

    @Test
    void startSentTwiceQueuesOneRun() {
        long before = runs().total();
        page.locator("textarea").fill(pipeline("steps: 14"));

        assertThat(sendTwice("form[action='/console/runs']")).hasSize(1);

        assertThat(runs().total()).isEqualTo(before + 1);
        open("/console/runs/latest");
        page.locator("h1 .is-succeeded").waitFor();
    }

    @Test
    void aCanaryIsSetWidenedAndRolledBackOnceEach() {
        Run settled = run("steps: 15");
        Run candidate = run("steps: 16");
        ModelId oldest = services.register("tuned-0a1b2c3d4e5f", null, GateVerdict.PASS);
        services.promote(Promotion.of(oldest));
        services.promote(Promotion.of(services.register("tuned-6a7b8c9d0e1f", settled.id(), GateVerdict.PASS)));
        ModelId canary = services.register("tuned-2a3b4c5d6e7f", candidate.id(), GateVerdict.FAIL);

        open("/console/routes");
        page.locator("select").selectOption(canary.value());
        page.getByLabel("Share of requests").fill("20");
        press("Promote");
        assertThat(page.locator("#promote [role=alert]").innerText()).contains("failed its evaluation");
        page.getByLabel("Reason").fill(MARKUP);
        assertThat(sendTwice("#promote")).containsExactly(address("/console/routes"));

        open("/console/routes");
        assertThat(services.changes).hasSize(3);
        assertThat(page.locator(".serving").first().innerText()).contains("20%", candidate.title(), "canary");
        assertThat(page.locator(".serving").last().innerText()).contains("80%", settled.title(), "serves the rest");
        assertThat(page.locator("#history").innerText()).contains("Override: " + MARKUP);
        picture("routes");

        page.getByLabel("The canary's share").fill("60");
        assertThat(sendTwice("#serving form")).containsExactly(address("/console/routes"));
        assertThat(services.changes).hasSize(4);
        assertThat(services.changes.getFirst().percent()).isEqualTo(60);
        press("Roll back");
        assertThat(page.getByRole(AriaRole.ALERT).innerText()).contains("has changed since", "nothing was done");

        assertThat(page.locator("#rollback").innerText())
                .contains("Restores Run " + settled.title(), "small, untuned", "c0ffee12");
        assertThat(sendTwice("#rollback")).containsExactly(address("/console/routes"));
        assertThat(services.changes).hasSize(5);

        open("/console/routes");
        page.locator("#models").getByText("Report").first().click();
        assertThat(page.locator("h1").innerText()).isEqualTo("Evaluation report");
        page.goBack();
        page.locator(".serving a").click();
        assertThat(page.url()).endsWith("/console/runs/" + settled.id());
    }

    @Test
    void aDoubleClickSendsOneForm() {
        ModelId model = services.register("m", null, GateVerdict.PASS);
        IntStream.range(0, 3).forEach(_ -> services.promote(Promotion.of(model)));
        open("/console/routes");
        stages.calls.clear();

        page.locator("#rollback button").dblclick(new Locator.DblclickOptions().setDelay(1));
        page.getByText("Rolled back").first().waitFor();

        assertThat(services.changes).hasSize(4);
        assertThat(stages.calls)
                .filteredOn(call -> call.startsWith("POST /routes"))
                .hasSize(1);
    }

    @Test
    void everyChangeOfARouteCanBeReached() {
        IntStream.range(0, 120)
                .forEach(age -> services.promote(Promotion.of(services.register("m" + age, null, GateVerdict.PASS))));
        open("/console/routes");
        List<String> shown = new ArrayList<>(page.locator("#history td code").allInnerTexts());
        while (page.getByText("Older changes").count() > 0) {
            follow("Older changes");
            shown.addAll(page.locator("#history td code").allInnerTexts());
        }

        assertThat(shown).hasSize(120).doesNotHaveDuplicates();
        assertThat(page.locator("#history").innerText()).doesNotContain("in force");
    }

    @Test
    void errorsArePagesInPlainWords() {
        services.gatewayIsDown = true;
        assertThat(problemAt("/console/routes", 503)).contains("serve-gateway is not answering");
        assertThat(page.locator("main").innerText()).doesNotContain("has not been set");
        picture("gateway-down");

        assertThat(problemAt("/console/runs/" + UUID.randomUUID(), 404)).contains("There is no run");
        assertThat(problemAt("/console/plan?runId=" + UUID.randomUUID(), 404)).contains("There is no run");
        assertThat(problemAt("/console/evaluations/none", 404)).contains("There is no artifact");
        assertThat(problemAt("/console/corpora/none", 404)).contains("There is no artifact");
        assertThat(problemAt("/console/corpora/jobs/none", 404)).contains("no page at this address");
        assertThat(problemAt("/console/nowhere", 404)).contains("no page at this address");
        assertThat(problemAt("/console/runs?page=-1", 400)).contains("\"page\"");
        assertThat(problemAt("/console/compare", 400)).contains("\"first\"");
    }

    @Test
    void filesGoOnToIngestAndTheirJobLeadsToTheCorpus() {
        services.ingestState = JobState.RUNNING;
        services.hasCorpus = false;
        follow("Corpus");
        assertThat(page.locator("main").innerText()).contains("There is no corpus yet");
        upload("huge.csv", "x", "Upload");
        page.locator("#upload output:text('larger than 4 GB')").waitFor();

        services.hasCorpus = true;
        follow("Corpus");
        String rows = "title,ingredients\n" + "dāl,lentils\n".repeat(200_000);
        upload("more.csv", rows, "Add to this corpus");
        page.getByText("1,200 of 5,000 recipes").waitFor();
        picture("ingest");
        assertThat(services.uploads.getLast()).contains("name=\"files\"; filename=\"more.csv\"", rows);
        assertThat(services.ingests.getLast().sources())
                .extracting(CorpusSource::upload)
                .containsExactly(ScriptedPageServices.FIRST_UPLOAD, ScriptedPageServices.NEW_UPLOAD);

        services.ingestState = JobState.SUCCEEDED;
        page.waitForURL("**/corpora/" + ScriptedPageServices.CORPUS);

        services.ingestState = JobState.FAILED;
        upload("alone.csv", "title\n", "Start afresh");
        page.locator("[role=alert]:text('The disk is full')").waitFor();
        assertThat(services.ingests.getLast().sources()).hasSize(1);
    }

    @Test
    void anUploadWithoutTheFormsTokenNeverReachesIngest() {
        var files = FormData.create().set("files", new FilePayload("a.csv", "text/csv", new byte[] {'a'}));

        var reply = page.request()
                .post(
                        address("/console/corpora/uploads"),
                        RequestOptions.create().setMultipart(files));

        assertThat(reply.status()).isEqualTo(403);
        assertThat(services.uploads).isEmpty();
    }

    @Test
    void aCorpusIsSearchedAndItsUnknownIngredientsAreTaught() {
        follow("Corpus");
        assertThat(page.locator("summary strong").allInnerTexts()).containsExactly("Lemon dal", "Paneer dal", MARKUP);
        page.getByText("Lemon dal").click();
        picture("corpus");
        page.getByLabel("Words to find").fill("dal");
        page.getByLabel("Diet").selectOption("VEGETARIAN");
        press("Search");
        assertThat(page.locator("summary strong").allInnerTexts()).containsExactly("Paneer dal");

        follow("Rejects");
        assertThat(page.locator("td").allInnerTexts()).contains("row 7", "It has no steps.", MARKUP);
        picture("rejects");

        follow("Unknown ingredients");
        assertThat(page.locator("summary strong").allInnerTexts()).containsExactly("shidal", MARKUP);
        Locator shidal = page.locator("details").first();
        shidal.locator("strong").click();
        shidal.getByLabel("It is a kind of").fill("fsih");
        shidal.getByLabel("mustard").check();
        shidal.locator("button").click();
        assertThat(shidal.locator("output:not(:empty)").innerText())
                .isEqualTo("The kind of food 'fsih' is not a food in the lexicon.");
        picture("unknown");
        shidal.getByLabel("It is a kind of").fill("fish");
        shidal.locator("button").click();
        assertThat(shidal.locator(".notice").innerText()).contains("shidal is non-vegetarian", "mustard");
        assertThat(services.taught).containsExactly(new TaughtWord("shidal", "fish", null, List.of(Allergen.MUSTARD)));

        press("Read again");
        assertThat(services.ingests)
                .singleElement()
                .extracting(CorpusRequest::similarity)
                .isEqualTo(0.9);
    }

    @Test
    void thePlannerNamesItsPricesAndBreaksNoWordOrNumber() {
        open("/console/plan?target.gpus=64&target.nodes=8&target.modelParameters=70B");
        page.getByLabel("One GPU for an hour").fill("2.5");
        page.getByLabel("Local NVMe, to buy a TB").fill("120");
        press("Plan");
        assertThat(page.locator(".group > summary").allInnerTexts())
                .startsWith("Target", "Prices, in any one currency")
                .contains("Tier: NVMe-oF, RoCE");
        page.locator("summary.point").first().click();
        picture("planner");

        page.locator("details").evaluateAll("all => all.forEach(each => each.open = true)");
        for (int width : List.of(1440, 900, 390)) {
            page.setViewportSize(width, 900);
            assertThat((List<?>) page.evaluate(BROKEN_WORDS))
                    .as("at %d px", width)
                    .isEmpty();
        }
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
                        .post("/api/v1/plans", "{\"target\": {\"modelParam\": 2}}")
                        .problem(400))
                .contains("did you mean target.modelParameters");
        assertThat(console.api()
                        .post("/api/v1/plans", "{\"target\": {\"gpu\": 2}}")
                        .problem(400))
                .startsWith("target.gpu: must be one of gb10, ");
    }

    private static Run run(String train) {
        start(train);
        // The page refreshes itself until the run has ended.
        page.locator("h1 .is-succeeded").waitFor();
        return runs().items().getFirst();
    }

    private static void start(String train) {
        open("/console/runs");
        page.locator("textarea").fill(pipeline(train));
        press("Start");
    }

    private static String pipeline(String train) {
        return """
                name: "%s"
                models:
                  teacher: {model: big, endpoints: ["%s"]}
                  student: {model: small, endpoints: ["%s"]}
                ingest: {}
                train: {%s}
                """.formatted(MARKUP, models.uri(), models.uri(), train);
    }

    private static dev.tadka.contract.http.Page<Run> runs() {
        return console.bean(Runs.class).list(RunFilter.ALL, new Paging(0, 1));
    }

    /** Posts a form twice at once, past the page's own guard, and gives the addresses that the replies led to. */
    private static List<Object> sendTwice(String form) {
        return List.copyOf((List<?>) page.locator(form).evaluate("""
                async form => {
                  const send = () => fetch(form.action, {method: "POST", body: new URLSearchParams(new FormData(form))});
                  const replies = await Promise.all([send(), send()]);
                  return [...new Set(replies.map(reply => reply.ok ? reply.url : reply.status))];
                }"""));
    }

    private static void upload(String name, String text, String button) {
        page.getByLabel("Files or archives").setInputFiles(new FilePayload(name, "text/csv", text.getBytes(UTF_8)));
        press(button);
    }

    private static String problemAt(String path, int status) {
        assertThat(page.navigate(address(path)).status()).as(path).isEqualTo(status);
        return page.getByRole(AriaRole.ALERT).innerText();
    }

    /** For a person to look at, in the folder that TADKA_SCREENSHOTS names. */
    private static void picture(String name) {
        String folder = System.getenv("TADKA_SCREENSHOTS");
        if (folder != null) {
            page.screenshot(new Page.ScreenshotOptions().setFullPage(true).setPath(Path.of(folder, name + ".png")));
        }
    }

    private static void open(String path) {
        page.navigate(address(path));
    }

    private static void follow(String link) {
        page.getByRole(AriaRole.LINK, new Page.GetByRoleOptions().setName(link))
                .first()
                .click();
        page.waitForLoadState();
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
