package dev.tadka.console.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import dev.tadka.contract.eval.GateVerdict;
import dev.tadka.contract.gateway.Alias;
import dev.tadka.contract.gateway.Promotion;
import dev.tadka.contract.gateway.RegisteredModel;
import dev.tadka.contract.gateway.RollbackPlan;
import dev.tadka.contract.gateway.Route;
import dev.tadka.contract.http.Page;
import dev.tadka.contract.http.Problem;
import dev.tadka.contract.ids.AdapterId;
import dev.tadka.contract.ids.CorpusId;
import dev.tadka.contract.ids.JobId;
import dev.tadka.contract.ids.ModelId;
import dev.tadka.contract.ids.ReportId;
import dev.tadka.contract.ids.RunId;
import dev.tadka.contract.ids.UploadId;
import dev.tadka.contract.ingest.CorpusParameters;
import dev.tadka.contract.ingest.CorpusReport;
import dev.tadka.contract.ingest.CorpusRequest;
import dev.tadka.contract.ingest.CorpusResult;
import dev.tadka.contract.ingest.CorpusSource;
import dev.tadka.contract.ingest.CorpusView;
import dev.tadka.contract.ingest.LearntWord;
import dev.tadka.contract.ingest.StoredUpload;
import dev.tadka.contract.ingest.TaughtWord;
import dev.tadka.contract.jobs.Job;
import dev.tadka.contract.jobs.JobState;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.RecipeDetails;
import dev.tadka.cookbook.Rejected;
import dev.tadka.cookbook.UnknownIngredient;
import dev.tadka.diet.Diet;
import dev.tadka.platform.web.Paging;
import dev.tadka.telemetry.Profile;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The routes of the gateway, ingest and evaluation that only the pages call. It answers with the contract's records. */
final class ScriptedPageServices {
    static final String MARKUP = "<img src=x onerror=alert(1)>";
    static final CorpusId CORPUS = new CorpusId("c0ffee12".repeat(8));
    static final UploadId FIRST_UPLOAD = new UploadId("a1".repeat(32));
    static final UploadId NEW_UPLOAD = new UploadId("b2".repeat(32));

    private static final Instant THEN = Instant.parse("2026-03-14T09:26:00Z");
    private static final RegisteredModel UNTUNED = new RegisteredModel(
            new ModelId("small"), "small", null, null, 1, List.of(), null, null, THEN, null, null, List.of(Alias.BASE));
    private static final Route BASE =
            new Route(0, Alias.BASE, UNTUNED.id(), Route.ALL, null, null, null, false, null, THEN);
    private static final JobId INGEST_JOB = new JobId(UUID.randomUUID());
    private static final CorpusReport REPORT =
            new CorpusReport(5, 3, 0, 2, Map.of("vegan", 1L, "vegetarian", 1L, "uncertain", 1L), 2, 0, 0, 0, 0);
    private static final CorpusView VIEW = new CorpusView(
            CORPUS,
            THEN,
            List.of(FIRST_UPLOAD.value()),
            new CorpusParameters(List.of(CorpusSource.ofUpload(FIRST_UPLOAD, null, null)), 0.9, "words", List.of()),
            REPORT.headline(),
            REPORT);
    private static final List<CorpusRecipe> RECIPES = List.of(
            recipe("Lemon dal", Diet.VEGAN, List.of()),
            recipe("Paneer dal", Diet.VEGETARIAN, List.of("milk")),
            recipe(MARKUP, Diet.UNCERTAIN, List.of()));

    /** The changes of {@code tuned}, newest first. */
    final List<Route> changes = new CopyOnWriteArrayList<>();

    final List<RegisteredModel> models = new CopyOnWriteArrayList<>(List.of(UNTUNED));
    final List<String> uploads = new CopyOnWriteArrayList<>();
    final List<CorpusRequest> ingests = new CopyOnWriteArrayList<>();
    final List<TaughtWord> taught = new CopyOnWriteArrayList<>();
    volatile boolean gatewayIsDown;
    volatile boolean hasCorpus = true;
    volatile JobState ingestState = JobState.SUCCEEDED;

    private record Html(String text) {}

    ModelId register(String id, @Nullable RunId run, GateVerdict gate) {
        var model = new ModelId(id);
        models.addFirst(new RegisteredModel(
                model,
                "small",
                new AdapterId(id),
                null,
                1,
                List.of(),
                null,
                run,
                THEN,
                new ReportId("made"),
                gate,
                List.of()));
        return model;
    }

    Route promote(Promotion wish) {
        Route now = changes.isEmpty() ? null : changes.getFirst();
        changes.addFirst(new Route(
                changes.size() + 1,
                Alias.TUNED,
                wish.modelId(),
                wish.share(),
                wish.share() == Route.ALL ? null : now.settledModelId(),
                wish.evaluationId(),
                wish.override(),
                false,
                now == null ? null : now.restModelId() == null ? (Long) now.id() : now.previousId(),
                THEN));
        return changes.getFirst();
    }

    /** False for a request that is not one of its own. */
    boolean answer(HttpExchange exchange, String path, String body) throws IOException {
        if (gatewayIsDown && path.matches("/(routes|models).*")) {
            exchange.close();
            return true;
        }
        Map<String, String> query = Stream.ofNullable(exchange.getRequestURI().getQuery())
                .flatMap(text -> Stream.of(text.split("&")))
                .map(pair -> pair.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
        String call = exchange.getRequestMethod() + " " + path;
        Object reply = path.matches("/(routes|models).*") ? gateway(call, query, body) : stages(call, query, body);
        if (reply != null) {
            try (exchange) {
                exchange.sendResponseHeaders(reply instanceof Problem problem ? problem.status() : 200, 0);
                exchange.getResponseBody()
                        .write(
                                reply instanceof Html html
                                        ? html.text().getBytes(UTF_8)
                                        : StoredJson.MAPPER.writeValueAsBytes(reply));
            }
        }
        return reply != null;
    }

    private @Nullable Object gateway(String call, Map<String, String> query, String body) {
        return switch (call) {
            case "GET /models" -> page(models, query);
            case "GET /routes" -> page(changes.isEmpty() ? List.of() : List.of(BASE, changes.getFirst()), query);
            case "GET /routes/tuned/history" -> page(changes, query);
            case "GET /routes/tuned/rollback" ->
                new RollbackPlan(
                        changes.size(), previous(), model(previous().modelId().value()), UNTUNED.id(), CORPUS);
            case "POST /routes/tuned/rollback" ->
                Long.parseLong(query.get("from")) == changes.size() ? rollBack() : changedMeanwhile();
            case "PUT /routes/tuned" -> {
                Promotion wish = StoredJson.MAPPER.readValue(body, Promotion.class);
                yield wish.from() == changes.size() ? promote(wish) : changedMeanwhile();
            }
            default -> call.startsWith("GET /models/") ? model(call.substring("GET /models/".length())) : null;
        };
    }

    private @Nullable Object stages(String call, Map<String, String> query, String body) {
        return switch (call.replace(CORPUS.value(), "ID").replace(INGEST_JOB.toString(), "ID")) {
            case "GET /evaluations/made/page" -> new Html("""
                    <!doctype html><style>h1 { color: rgb(1, 2, 3) }</style><h1>Evaluation report</h1>
                    <script>document.querySelector("h1").textContent = "A script ran"</script>""");
            case "GET /evaluations/none/page", "GET /corpora/none/search" ->
                new Problem(404, "There is no artifact with the id none.", List.of());
            case "GET /corpora" -> page(hasCorpus ? List.of(VIEW) : List.of(), query);
            case "GET /corpora/ID" -> VIEW;
            case "GET /corpora/ID/search" ->
                page(
                        RECIPES.stream()
                                .filter(recipe -> recipe.title().contains(query.get("q")))
                                .filter(recipe -> recipe.diet().equals(query.getOrDefault("diet", recipe.diet())))
                                .toList(),
                        query);
            case "GET /corpora/ID/rejects" ->
                page(
                        List.of(
                                new Rejected("family.csv", "row 7", "It has no steps."),
                                new Rejected(MARKUP, "line 2", "It is not JSON.")),
                        query);
            case "GET /corpora/ID/unknown-ingredients" ->
                page(List.of(new UnknownIngredient("shidal", 2, "r"), new UnknownIngredient(MARKUP, 1, "r")), query);
            case "POST /lexicon/words" -> teach(StoredJson.MAPPER.readValue(body, TaughtWord.class));
            case "POST /uploads" -> {
                uploads.add(body);
                yield body.contains("huge.csv")
                        ? new Problem(413, "The upload is larger than 4 GB.", List.of())
                        : new StoredUpload(NEW_UPLOAD, 1, body.length());
            }
            case "POST /corpora" -> {
                if (!body.contains(FIRST_UPLOAD.value()) && !body.contains(NEW_UPLOAD.value())) {
                    yield null;
                }
                ingests.add(StoredJson.MAPPER.readValue(body, CorpusRequest.class));
                yield ingestJob();
            }
            case "GET /jobs/ID" -> ingestJob();
            default -> null;
        };
    }

    private Object teach(TaughtWord word) {
        if (!"fish".equals(word.like())) {
            var fault = new Problem.FieldProblem("like", "'" + word.like() + "' is not a food in the lexicon");
            return new Problem(400, "like: " + fault.message(), List.of(fault));
        }
        taught.add(word);
        return new LearntWord(
                word.name(), Diet.NON_VEGETARIAN, word.allergens(), "taught.txt", word.name() + " | is fish");
    }

    private Job<CorpusResult> ingestJob() {
        JobState state = ingestState;
        var made = new CorpusResult(CORPUS, false, REPORT.headline(), REPORT, List.of(), List.of(), List.of());
        return new Job<>(
                INGEST_JOB,
                "corpus",
                state,
                new Job.Progress(1200, 5000, "recipes"),
                "Tagging",
                state == JobState.SUCCEEDED ? made : null,
                state == JobState.FAILED ? "The disk is full." : null,
                new Profile(List.of()),
                1,
                THEN,
                THEN,
                null);
    }

    private Route rollBack() {
        Route earlier = previous();
        changes.addFirst(new Route(
                changes.size() + 1,
                Alias.TUNED,
                earlier.modelId(),
                earlier.percent(),
                earlier.restModelId(),
                earlier.evaluationId(),
                earlier.override(),
                true,
                earlier.previousId(),
                THEN));
        return changes.getFirst();
    }

    private Route previous() {
        return changes.reversed().get(changes.getFirst().previousId().intValue() - 1);
    }

    private RegisteredModel model(String id) {
        return models.stream()
                .filter(model -> model.id().value().equals(id))
                .findFirst()
                .orElseThrow();
    }

    private static Problem changedMeanwhile() {
        return new Problem(409, "tuned has changed meanwhile.", List.of());
    }

    private static <T> Page<T> page(List<T> all, Map<String, String> query) {
        return new Paging(Integer.valueOf(query.get("page")), Integer.valueOf(query.get("size"))).slice(all);
    }

    private static CorpusRecipe recipe(String title, Diet diet, List<String> allergens) {
        return new CorpusRecipe(
                "r" + title.length(),
                title,
                List.of("1 cup toor dal", "1 lemon"),
                List.of("Simmer the dal until it is soft.", "Stir in the lemon's juice."),
                diet.wireName(),
                allergens,
                null,
                new CorpusRecipe.Source("family.csv", "row 2", "csv", null, null, null),
                List.of(),
                List.of(),
                null,
                List.of(),
                RecipeDetails.NONE);
    }
}
