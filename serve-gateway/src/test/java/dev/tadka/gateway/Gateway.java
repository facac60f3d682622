package dev.tadka.gateway;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.artifacts.Provenance;
import dev.tadka.cookbook.Prompt;
import dev.tadka.ingest.IngestService;
import dev.tadka.ingest.fetch.AddressPolicy;
import dev.tadka.scripted.ScriptedModelServer;
import dev.tadka.testkit.Api;
import dev.tadka.testkit.RecipeSite;
import dev.tadka.testkit.Reply;
import dev.tadka.testkit.RunningService;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.context.annotation.Primary;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The one running gateway that the tests share, with {@code base} routed to a scripted model server. */
public final class Gateway {
    public static final String BASE_MODEL = "test/student";
    public static final String CURRY = "a vegan Punjabi curry with chickpeas and spinach, no coconut";
    public static final String RECIPE = """
            # Punjabi Chickpea and Spinach Curry

            ## Ingredients
            - 2 tbsp vegetable oil
            - 1 onion, finely chopped
            - 3 cloves garlic, crushed
            - 1 1/2 tsp garam masala
            - 200 g tomatoes, chopped
            - 2 cups cooked chickpeas
            - 1 cup water
            - 200 g spinach

            ## Steps
            1. Heat the oil and fry the onion until golden, about 8 minutes.
            2. Stir in the garlic and garam masala, then the tomatoes, and cook until they collapse.
            3. Add the chickpeas and water, and simmer for 15 minutes.
            4. Fold in the spinach until it wilts, and serve.""";

    public final ScriptedModelServer model = ScriptedModelServer.serving(BASE_MODEL);
    public static final RecipeSite SITE = new RecipeSite();

    /** Of the two services' settings on the class path only the gateway's would be found. */
    public final RunningService ingest = RunningService.shared(
            IngestService.class,
            Map.of(
                    "spring.config.location",
                    "file:../ingest-service/src/main/resources/application.yaml",
                    "spring.main.sources",
                    OnlyTheTestSite.class.getName()));

    public final RunningService service = RunningService.shared(
            ServeGateway.class,
            Map.of(
                    "tadka.services.ingest",
                    ingest.api().base().toString(),
                    "tadka.token",
                    ingest.api().token(),
                    "tadka.gateway.origins",
                    "http://localhost:3000, HTTPS://Chat.test:443/",
                    "tadka.gateway.breaker-pause",
                    "1ms",
                    "tadka.gateway.max-concurrent-requests",
                    "8"));
    public final Api api = service.api();

    private Gateway() {
        api.put("/api/v1/corpus", Map.of("corpusId", corpus())).expect(200);
    }

    /** With the state that a test may have changed put back. */
    public static Gateway ready() {
        Gateway gateway = Shared.GATEWAY;
        gateway.service
                .bean(JdbcClient.class)
                .sql("truncate route_changes, dishes, people, cookbook_changes")
                .update();
        gateway.service
                .bean(JdbcClient.class)
                .sql("delete from choices where name = 'passphrase'")
                .update();
        gateway.api.put("/kitchen/rules", Map.of("text", "")).expect(200);
        // Both read their tables afresh.
        gateway.api.get("/kitchen/rules").expect(200);
        gateway.api.get("/kitchen/cookbook/recipes");
        gateway.model.reset();
        gateway.model.answer(RECIPE);
        gateway.route("base", Map.of("modelId", gateway.register(Map.of()))).expect(200);
        return gateway;
    }

    /** Registers the base model on the shared server, apart from the given fields, and returns its id. */
    public String register(Map<String, ?> fields) {
        Reply reply = tryRegister(fields);
        assertThat(reply.status()).as(reply.body()).isIn(200, 201);
        return reply.json().path("id").asString();
    }

    public Reply tryRegister(Map<String, ?> fields) {
        var body = new HashMap<String, Object>(
                Map.of("baseModel", BASE_MODEL, "endpoints", List.of(model.uri().toString())));
        body.putAll(fields);
        return api.post("/api/v1/models", body);
    }

    public Reply route(String alias, Map<String, ?> body) {
        return api.put("/api/v1/routes/" + alias, body);
    }

    /** Returns their id. */
    public String addPerson(String name, String rules) {
        return api.post("/kitchen/people", Map.of("name", name, "text", rules))
                .expect(200)
                .path("id")
                .asString();
    }

    public Reply ask(String request) {
        return api.post("/api/v1/recipes", Map.of("request", request));
    }

    /** Has the model write it, even where the corpus has the dish. */
    public Reply askTheModel(String request) {
        return api.post("/api/v1/recipes", Map.of("request", request, "own", true));
    }

    /** A request as the form sends it, with her cookie. */
    public HttpRequest.Builder asCook(String path) {
        Reply form = api.send(api.anonymous("/"));
        return api.anonymous(path)
                .header("Content-Type", "application/json")
                .header(
                        "Cookie",
                        form.headers().firstValue("Set-Cookie").orElseThrow().split(";", 2)[0])
                .header(
                        "X-CSRF-Token",
                        form.body().replaceFirst("(?s).*name=\"csrf-token\" content=\"([^\"]+)\".*", "$1"));
    }

    public String newAdapter() {
        return newAdapter(Prompt.plain());
    }

    public String newFullModel() {
        return publish(
                ArtifactKind.MODEL, "model.safetensors", UUID.randomUUID().toString(), Map.of(), Map.of());
    }

    public String newAdapter(Prompt taughtWith) {
        return publish(
                ArtifactKind.ADAPTER,
                "adapter_model.safetensors",
                UUID.randomUUID().toString(),
                Map.of("promptVersion", taughtWith.version()),
                Map.of());
    }

    public String report(String adapterId, String gate) {
        return publish(ArtifactKind.REPORT, "report.json", "{}", Map.of("adapterId", adapterId), Map.of("gate", gate));
    }

    private String corpus() {
        String recipes = """
                {"id":"1","title":"Lentil Dal","ingredients":["1 cup red lentils","2 tbsp ghee"],\
                "steps":["Boil the lentils, and add the ghee."],"diet":"vegetarian","source":{"file":"a","format":"csv"}}
                {"id":"2","title":"Plain Dal","ingredients":["1 cup red lentils","1 onion"],"servings":"Serves 4",\
                "steps":["Boil the lentils with the onion."],"diet":"vegan","allergens":["celery"],\
                "source":{"file":"a","format":"csv","attribution":"A test","license":"CC0"}}
                {"id":"3","title":"Rajma","ingredients":["1 cup kidney beans","1 tbsp oil"],"servings":"2 bowls",\
                "steps":["Soak the beans.","Simmer them in the oil."],"diet":"vegan",\
                "source":{"file":"a","format":"csv","attribution":"Our kitchen"},\
                "details":{"description":"For Sundays.","notes":["Boil hard for 10 minutes.","Our oil is sesame."],\
                "times":[{"name":"Cook time","value":"1 h 30 min"},{"name":"Soak time","value":"overnight"}],\
                "ingredientGroups":[{"heading":"To finish","from":1}],"stepGroups":[{"heading":"Next day","from":1}]}}
                """;
        String background = """
                {"title":"What can I use instead of ghee?","questions":["What can I use instead of ghee?"],\
                "text":"Use butter. Coconut oil also works.",\
                "source":{"file":"a","format":"yaml","attribution":"A test","license":"CC0"}}
                {"title":"Can I freeze curry?","questions":["Can I freeze curry?"],"text":"Yes, for 3 months.",\
                "source":{"file":"a","format":"yaml"}}
                {"title":"Sumac","text":"Sumac is ground from dried berries.","categories":[],\
                "source":{"file":"b","format":"wikitext","attribution":"Its writers","license":"CC BY-SA 4.0"}}
                """;
        return publish(
                ArtifactKind.CORPUS,
                Map.of("recipes.jsonl", recipes, "background.jsonl", background),
                Map.of(),
                Map.of());
    }

    private String publish(
            ArtifactKind kind, String file, String content, Map<String, ?> parameters, Map<String, ?> summary) {
        return publish(kind, Map.of(file, content), parameters, summary);
    }

    private String publish(
            ArtifactKind kind, Map<String, String> files, Map<String, ?> parameters, Map<String, ?> summary) {
        try (var draft = service.bean(ArtifactStore.class).draft(kind)) {
            for (Map.Entry<String, String> file : files.entrySet()) {
                Files.writeString(draft.file(file.getKey()), file.getValue());
            }
            return draft.publish(new Provenance(null, List.of(), parameters, summary))
                    .id();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Primary
    static final class OnlyTheTestSite implements AddressPolicy {
        @Override
        public boolean allows(InetSocketAddress address) {
            return SITE.isAt(address);
        }
    }

    private static final class Shared {
        static final Gateway GATEWAY = new Gateway();
    }
}
