package dev.tadka.contract.ingest;

import dev.tadka.contract.common.ServiceCalls;
import dev.tadka.contract.http.MultipartBody;
import dev.tadka.contract.http.Page;
import dev.tadka.contract.http.ServiceConnection;
import dev.tadka.contract.ids.CorpusId;
import dev.tadka.contract.jobs.Job;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.Rejected;
import dev.tadka.cookbook.UnknownIngredient;
import dev.tadka.diet.Diet;
import java.util.Collection;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The routes of the ingest service. */
public final class IngestCalls extends ServiceCalls {

    public IngestCalls(ServiceConnection connection) {
        super(connection);
    }

    /** Each file is a part named {@code files}. */
    public StoredUpload upload(MultipartBody files) throws InterruptedException {
        return connection().post("/uploads", files, StoredUpload.class);
    }

    public Job<CorpusResult> start(CorpusRequest request, @Nullable String idempotencyKey) throws InterruptedException {
        return jobs().start("/corpora", request, idempotencyKey, CorpusResult.class);
    }

    public RecipeReading read(ReadingRequest request) throws InterruptedException {
        return connection().post("/readings", request, RecipeReading.class);
    }

    /** Fills in the defaults. The service reads the section as it was written, and so refuses an unknown key. */
    public CorpusRequest checkSettings(JsonNode written) throws InterruptedException {
        return connection().post("/corpora/settings", written, CorpusRequest.class);
    }

    /** Newest first. */
    public Page<CorpusView> corpora(int page, int size) throws InterruptedException {
        return connection().page("/corpora", page, size, CorpusView.class);
    }

    public CorpusView corpus(CorpusId id) throws InterruptedException {
        return connection().get(route(id), CorpusView.class);
    }

    /** With no words and no diets, every kept recipe. */
    public Page<CorpusRecipe> search(CorpusId id, String words, Collection<Diet> diets, int page, int size)
            throws InterruptedException {
        String query = "?q=" + ServiceConnection.encoded(words)
                + diets.stream().map(diet -> "&diet=" + diet).collect(Collectors.joining());
        return connection().page(route(id) + "/search" + query, page, size, CorpusRecipe.class);
    }

    public Page<Rejected> rejects(CorpusId id, int page, int size) throws InterruptedException {
        return connection().page(route(id) + "/rejects", page, size, Rejected.class);
    }

    /** Most frequent first, as they were when the corpus was made. */
    public Page<UnknownIngredient> unknownIngredients(CorpusId id, int page, int size) throws InterruptedException {
        return connection().page(route(id) + "/unknown-ingredients", page, size, UnknownIngredient.class);
    }

    /** A word that the lexicon knows is refused with a 409. A corpus shows the change once it is made again. */
    public LearntWord teach(TaughtWord word) throws InterruptedException {
        return connection().post("/lexicon/words", word, LearntWord.class);
    }

    private static String route(CorpusId id) {
        return "/corpora/" + ServiceConnection.encoded(id);
    }
}
