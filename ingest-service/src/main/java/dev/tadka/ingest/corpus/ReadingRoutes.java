package dev.tadka.ingest.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.ingest.CorpusSource;
import dev.tadka.contract.ingest.ReadingRequest;
import dev.tadka.contract.ingest.RecipeReading;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.cookbook.Rejected;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.lexicon.LexiconFolder;
import dev.tadka.ingest.fetch.WebPages;
import dev.tadka.ingest.sources.UploadStore;
import dev.tadka.ingestion.passes.CorpusFiles;
import dev.tadka.ingestion.passes.Progress;
import dev.tadka.ingestion.passes.RecipeCollection;
import dev.tadka.ingestion.passes.TagPass;
import dev.tadka.ingestion.passes.UnifyPass;
import dev.tadka.ingestion.read.ReadLimits;
import dev.tadka.ingestion.read.collection.CollectionReader;
import dev.tadka.ingestion.read.recipe.Source;
import dev.tadka.platform.web.Problems;
import io.swagger.v3.oas.annotations.Operation;
import jakarta.validation.Valid;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.http.HttpStatus;
import org.springframework.util.FileSystemUtils;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/** Reads and tags a few recipes at once, for the household's cookbook. It makes no corpus. */
@RestController
class ReadingRoutes {
    static final int MOST_RECORDS = 5000;
    private static final int MOST_PROBLEMS = 200;

    private final WebPages pages;
    private final ArtifactStore artifacts;
    private final LexiconFolder lexicons;
    private final ReadLimits limits;

    /** One document may take a quarter of the heap. */
    private final ReentrantLock turn = new ReentrantLock(true);

    ReadingRoutes(WebPages pages, ArtifactStore artifacts, LexiconFolder lexicons, LimitSettings limits) {
        this.pages = pages;
        this.artifacts = artifacts;
        this.lexicons = lexicons;
        this.limits = limits.orDefaults();
    }

    @Operation(summary = "Read and tag the recipes of uploads, a text or a public web page, without storing them")
    @PostMapping("/api/v1/readings")
    RecipeReading read(@Valid @RequestBody ReadingRequest request) throws IOException {
        Path scratch = Files.createTempDirectory("tadka-reading");
        try {
            if (request.address() == null) {
                return read(collections(request, scratch), scratch);
            }
            WebPages.WebPage page = pages.fetch(request.address());
            Path file = Files.write(scratch.resolve("Web page.html"), page.content());
            RecipeReading found =
                    read(List.of(new RecipeCollection(file, null, page.address().getHost())), scratch);
            // What else a page holds, such as its menus and comments, is nothing that she misses.
            return new RecipeReading(
                    found.recipes().stream()
                            .map(recipe -> foundAt(page.address(), recipe))
                            .toList(),
                    found.recipes().isEmpty() ? found.problems() : List.of());
        } finally {
            FileSystemUtils.deleteRecursively(scratch);
        }
    }

    private List<RecipeCollection> collections(ReadingRequest request, Path scratch) throws IOException {
        if (request.sources() == null) {
            byte[] text = requireNonNull(request.text()).getBytes(UTF_8);
            return List.of(new RecipeCollection(Files.write(scratch.resolve("Pasted recipe"), text), null, null));
        }
        return request.sources().stream().map(this::collectionOf).toList();
    }

    private RecipeCollection collectionOf(CorpusSource source) {
        if (source.upload() == null) {
            throw Problems.badField("sources", "must each be an upload");
        }
        Path files = UploadStore.filesOf(artifacts.require(source.upload(), "sources"));
        return new RecipeCollection(files, source.license(), source.attribution());
    }

    private RecipeReading read(List<RecipeCollection> collections, Path scratch) throws IOException {
        Lexicon lexicon = lexicons.current();
        Path unified = scratch.resolve("unified.jsonl");
        Path tagged = scratch.resolve("tagged.jsonl");
        turn.lock();
        try {
            UnifyPass.Counts counts = new UnifyPass(new CollectionReader(limits, lexicon))
                    .run(collections, unified, scratch, ReadingRoutes::requireFew);
            new TagPass(lexicon).run(unified, tagged, Progress.IGNORED);
            return new RecipeReading(JsonLines.readAll(tagged, CorpusRecipe.class), problems(scratch, counts));
        } finally {
            turn.unlock();
        }
    }

    private static void requireFew(long records) {
        if (records > MOST_RECORDS) {
            throw Problems.of(
                    HttpStatus.CONTENT_TOO_LARGE,
                    String.format(
                            Locale.ROOT,
                            "That is more than %,d recipes, so none was added. Add it in parts, or make it a source of the pipeline.",
                            MOST_RECORDS));
        }
    }

    /** The three lists have the same fields. */
    private static List<String> problems(Path scratch, UnifyPass.Counts counts) {
        List<String> problems = Stream.of(CorpusFiles.REJECTED, CorpusFiles.SKIPPED, CorpusFiles.LEFT_OUT)
                .flatMap(name -> JsonLines.read(scratch.resolve(name), Rejected.class))
                .limit(MOST_PROBLEMS)
                .map(each -> each.file() + (each.place().equals(Source.WHOLE_FILE) ? "" : ", " + each.place()) + ": "
                        + each.reason())
                .collect(Collectors.toCollection(ArrayList::new));
        long unlisted = counts.rejected() + counts.skipped() + counts.leftOut() - problems.size();
        if (unlisted > 0) {
            problems.add("And " + unlisted + " more.");
        }
        if (counts.articles() > 0) {
            problems.add("Articles and answers to questions are no recipes, and come in only through the pipeline.");
        }
        return problems;
    }

    private static CorpusRecipe foundAt(URI address, CorpusRecipe recipe) {
        CorpusRecipe.Source read = recipe.source();
        var source = new CorpusRecipe.Source(
                read.file(), read.place(), read.format(), address.toString(), read.license(), read.attribution());
        return CorpusRecipe.untagged(
                        recipe.id(), recipe.answer(), source, recipe.servings(), recipe.tags(), recipe.details())
                .withTags(recipe.diet(), recipe.allergens(), recipe.evidence(), recipe.unknown());
    }
}
