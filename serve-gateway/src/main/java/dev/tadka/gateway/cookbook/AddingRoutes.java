package dev.tadka.gateway.cookbook;

import dev.tadka.contract.client.TadkaClient;
import dev.tadka.contract.gateway.CookbookAddition;
import dev.tadka.contract.gateway.Dish;
import dev.tadka.contract.gateway.DishKind;
import dev.tadka.contract.http.CallOptions;
import dev.tadka.contract.http.CallRefused;
import dev.tadka.contract.http.MultipartBody;
import dev.tadka.contract.ingest.CorpusSource;
import dev.tadka.contract.ingest.IngestCalls;
import dev.tadka.contract.ingest.ReadingRequest;
import dev.tadka.contract.ingest.RecipeReading;
import dev.tadka.contract.ingest.StoredUpload;
import dev.tadka.contract.install.ServiceAddresses;
import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.export.SchemaOrgRecipe;
import dev.tadka.gateway.shelf.DishStore;
import dev.tadka.platform.access.OperatorToken;
import dev.tadka.platform.install.Install;
import dev.tadka.platform.web.Problems;
import dev.tadka.system.Sha256;
import io.swagger.v3.oas.annotations.Hidden;
import io.swagger.v3.oas.annotations.Operation;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Size;
import java.io.IOException;
import java.net.URI;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.springframework.core.env.Environment;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.ErrorResponseException;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/** The ways into the cookbook. Ingest reads whatever is not typed into the editor, and fetches a web page. */
@RestController
class AddingRoutes {
    private static final String KITCHEN = "/kitchen/cookbook";
    private static final int LARGEST_FILE_MIB = 256;
    private static final int ID_DIGITS = 16;

    record Given(
            @Size(max = 200_000) @Nullable String text,
            @Size(max = 2000) @Nullable String address) {}

    private final Cookbook cookbook;
    private final DishStore dishes;
    private final IngestCalls ingest;

    AddingRoutes(
            Cookbook cookbook,
            DishStore dishes,
            Environment settings,
            Install install,
            OperatorToken token,
            Clock clock) {
        this.cookbook = cookbook;
        this.dishes = dishes;
        ServiceAddresses addresses = ServiceAddresses.local(
                        settings.getProperty("tadka.bind", "127.0.0.1"), install.basePort())
                .except(_ -> Optional.ofNullable(settings.getProperty("tadka.services.ingest"))
                        .map(URI::create));
        this.ingest = new TadkaClient(addresses, token::secret, CallOptions.oneTry(clock)).ingest();
    }

    @Operation(summary = "Add the recipes of uploads, a text or a public web page to the household's cookbook")
    @PostMapping("/api/v1/cookbook/recipes")
    CookbookAddition add(@Valid @RequestBody ReadingRequest request) throws InterruptedException {
        RecipeReading read;
        try {
            read = ingest.read(request);
        } catch (CallRefused refusal) {
            throw passedOn(refusal);
        }
        if (read.recipes().isEmpty()) {
            throw Problems.of(
                    HttpStatus.UNPROCESSABLE_CONTENT,
                    Stream.concat(
                                    Stream.of("I found no recipe there."),
                                    read.problems().stream().limit(3))
                            .collect(Collectors.joining(" ")));
        }
        return cookbook.add(read.recipes(), read.problems());
    }

    /** She cannot name an upload, which may be the operator's. */
    @Hidden
    @PostMapping(KITCHEN + "/readings")
    CookbookAddition addGiven(@Valid @RequestBody Given given) throws InterruptedException {
        return add(new ReadingRequest(null, given.text(), given.address()));
    }

    @Hidden
    @PostMapping(path = KITCHEN + "/files", consumes = MediaType.MULTIPART_FORM_DATA_VALUE)
    CookbookAddition addFiles(HttpServletRequest request) throws IOException, InterruptedException {
        long length = request.getContentLengthLong();
        if (length < 0 || length > (long) LARGEST_FILE_MIB << 20) {
            throw Problems.of(HttpStatus.CONTENT_TOO_LARGE, "I can take " + LARGEST_FILE_MIB + " MiB at a time.");
        }
        StoredUpload stored;
        try {
            stored = ingest.upload(MultipartBody.passedOn(request.getContentType(), request.getInputStream(), length));
        } catch (CallRefused refusal) {
            throw passedOn(refusal);
        }
        return add(new ReadingRequest(List.of(CorpusSource.ofUpload(stored.id(), null, null)), null, null));
    }

    @Hidden
    @PostMapping(KITCHEN + "/recipes")
    CookbookAddition addTyped(@Valid @RequestBody RecipeForm form) {
        var typed = new CorpusRecipe.Source("cookbook", null, "typed", null, null, null);
        return cookbook.add(List.of(form.recipe(newId(), typed)), List.of());
    }

    /** Keeps an answer as it is on her shelf, with the credit of the recipe that it was made from. */
    @Hidden
    @PostMapping(KITCHEN + "/dishes/{dishId}")
    CookbookAddition addDish(@PathVariable UUID dishId) {
        Dish dish = dishes.require(dishId).recipe();
        if (dish.kind() != DishKind.RECIPE) {
            throw Problems.of(HttpStatus.UNPROCESSABLE_CONTENT, "Only a recipe can go into the cookbook.");
        }
        SchemaOrgRecipe.Credit owed = SchemaOrgRecipe.Credit.of(dish.source());
        String made = (dish.origin() == Dish.Origin.MODEL ? "Written by a model" : "Adapted")
                + (owed.attribution() == null ? "" : " from a recipe by " + owed.attribution());
        String title = dish.title().equals(dish.adaptedFrom()) ? dish.title() + " (our version)" : dish.title();
        var source = new CorpusRecipe.Source("cookbook", null, "answer", owed.url(), owed.license(), made);
        CorpusRecipe recipe = CorpusRecipe.untagged(
                newId(),
                new Answer(title, dish.ingredients(), dish.steps()),
                source,
                dish.servings() == null ? null : dish.servings().toString(),
                List.of(),
                dish.details());
        return cookbook.add(
                List.of(dish.recipeId() == null ? recipe : cookbook.withWarningsOf(dish.recipeId(), recipe)),
                List.of());
    }

    /** In the shape of a corpus's ids. */
    private static String newId() {
        return Sha256.of(UUID.randomUUID().toString()).substring(0, ID_DIGITS);
    }

    /** An address of the install, or its token being refused, is nothing that the cook should be told. */
    private static ErrorResponseException passedOn(CallRefused refusal) {
        int status = refusal.problem().status();
        if (status >= 500 || status == 401 || status == 403) {
            LoggerFactory.getLogger(AddingRoutes.class)
                    .warn("Ingest did not read the recipes: {}", refusal.getMessage());
            return Problems.of(
                    HttpStatus.SERVICE_UNAVAILABLE,
                    "The service that reads recipes is not answering, so nothing was added. Please try again later.");
        }
        return Problems.of(HttpStatus.valueOf(status), refusal.problem().detail());
    }
}
