package dev.tadka.contract.gateway;

import dev.tadka.contract.common.ServiceCalls;
import dev.tadka.contract.http.CallRefused;
import dev.tadka.contract.http.Page;
import dev.tadka.contract.http.ServiceConnection;
import dev.tadka.contract.ids.ModelId;
import dev.tadka.contract.ingest.ReadingRequest;
import dev.tadka.contract.json.StoredJson;
import java.net.HttpURLConnection;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The routes of the gateway. */
public final class GatewayCalls extends ServiceCalls {

    public GatewayCalls(ServiceConnection connection) {
        super(connection);
    }

    public Dish ask(RecipeRequest request) throws InterruptedException {
        return connection().post("/recipes", request, Dish.class);
    }

    /**
     * Hands over the text of each ingredient, title and step as it is sent, also of those that are withdrawn later.
     * Empty if the stream ended without a dish.
     */
    public Optional<Dish> ask(RecipeRequest request, Consumer<String> onLine) throws InterruptedException {
        List<Dish> done = new ArrayList<>();
        connection().events("/recipes", request.streamed(), (name, data) -> {
            switch (RecipeEvent.valueOf(name.toUpperCase(Locale.ROOT))) {
                case INGREDIENT, TITLE, STEP ->
                    onLine.accept(StoredJson.MAPPER
                            .treeToValue(data, RecipeEvent.StreamedLine.class)
                            .text());
                case DONE -> done.add(StoredJson.MAPPER.treeToValue(data, Dish.class));
                case UNDERSTOOD, RESET, ERROR -> {}
            }
        });
        return done.stream().findFirst();
    }

    public ModelComparison compare(ComparisonRequest request) throws InterruptedException {
        return connection().post("/comparisons", request, ModelComparison.class);
    }

    public RegisteredModel register(ModelRegistration registration) throws InterruptedException {
        return connection().post("/models", registration, RegisteredModel.class);
    }

    /** Newest first. */
    public List<RegisteredModel> models() throws InterruptedException {
        return connection().all("/models", RegisteredModel.class);
    }

    public RegisteredModel model(ModelId id) throws InterruptedException {
        return connection().get("/models/" + ServiceConnection.encoded(id), RegisteredModel.class);
    }

    /** The change in force for each alias that has a route. */
    public List<Route> routes() throws InterruptedException {
        return connection().all("/routes", Route.class);
    }

    /** The aliases that can be asked. With an outside backend, {@code base} is one even without a route. */
    public List<String> answeringAliases() throws InterruptedException {
        return connection().getOutsideApi("/v1/models", OpenAiShapes.ListedModels.class).data().stream()
                .map(OpenAiShapes.ListedModel::id)
                .toList();
    }

    public Optional<Route> route(Alias alias) throws InterruptedException {
        return routes().stream().filter(route -> route.alias() == alias).findFirst();
    }

    /** Newest first. */
    public Page<Route> history(Alias alias, int page, int size) throws InterruptedException {
        return connection().page(pathOf(alias) + "/history", page, size, Route.class);
    }

    public Route promote(Alias alias, Promotion promotion) throws InterruptedException {
        return connection().put(pathOf(alias), promotion, Route.class);
    }

    /** Refused with 409 when there is no earlier route. */
    public RollbackPlan rollbackPlan(Alias alias) throws InterruptedException {
        return connection().get(pathOf(alias) + "/rollback", RollbackPlan.class);
    }

    /** Refused with 409 unless the change {@code from} is in force, so asking twice goes back once. */
    public Route rollBack(Alias alias, long from) throws InterruptedException {
        return connection().post(pathOf(alias) + "/rollback?from=" + from, null, Route.class);
    }

    public CookbookAddition addToCookbook(ReadingRequest request) throws InterruptedException {
        return connection().post("/cookbook/recipes", request, CookbookAddition.class);
    }

    /** The same changes give the same id, so it is safe to repeat. */
    public CookbookSnapshot snapshotCookbook() throws InterruptedException {
        return connection().post("/cookbook/snapshots", null, CookbookSnapshot.class);
    }

    public InService inService() throws InterruptedException {
        return connection().get("/service", InService.class);
    }

    public List<ServiceFault> faults() throws InterruptedException {
        return connection().all("/service/faults", ServiceFault.class);
    }

    public OfferOutcome offer(ServiceOffer offer) throws InterruptedException {
        return connection().post("/service/offers", offer, OfferOutcome.class);
    }

    /** Records how the install starts each model's server. */
    public InService assignStudents(Map<ModelId, StudentServer> students) throws InterruptedException {
        return connection().post("/service/students", students, InService.class);
    }

    public void setPassphrase(String passphrase) throws InterruptedException {
        connection().send("PUT", "/passphrase", new NewPassphrase(passphrase), null);
    }

    /** @param address where the cook's device reaches the gateway; null for this client's own */
    public FormLink formLink(@Nullable String address) throws InterruptedException {
        return connection().post("/form-links", new LinkRequest(address), FormLink.class);
    }

    /** Newest first. */
    public Page<AuditRecord> audit(int page, int size) throws InterruptedException {
        return connection().page("/audit", page, size, AuditRecord.class);
    }

    public AuditSize auditSize() throws InterruptedException {
        return connection().get("/audit/size", AuditSize.class);
    }

    public AuditRecord auditOf(UUID dishId) throws InterruptedException {
        return connection().get("/audit/" + dishId, AuditRecord.class);
    }

    /** The dishes with a thumb or a note, newest first. */
    public Page<KeptDish> feedback(int page, int size) throws InterruptedException {
        return connection().page("/feedback", page, size, KeptDish.class);
    }

    /** Empty while the household has given none. */
    public Optional<FeedbackExport> exportFeedback() throws InterruptedException {
        try {
            return Optional.of(connection().post("/feedback/exports", null, FeedbackExport.class));
        } catch (CallRefused refusal) {
            if (refusal.problem().status() == HttpURLConnection.HTTP_CONFLICT) {
                return Optional.empty();
            }
            throw refusal;
        }
    }

    private static String pathOf(Alias alias) {
        return "/routes/" + alias.label();
    }
}
