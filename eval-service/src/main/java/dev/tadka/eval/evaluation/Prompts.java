package dev.tadka.eval.evaluation;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.gen.DatasetParameters;
import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.contract.train.TunedParameters;
import dev.tadka.cookbook.CorpusParts;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.DatasetRow;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.cookbook.Message;
import dev.tadka.cookbook.Prompt;
import dev.tadka.cookbook.Reference;
import dev.tadka.cookbook.adapt.RecipeAdapter;
import dev.tadka.cookbook.choice.Candidate;
import dev.tadka.cookbook.choice.Grounding;
import dev.tadka.cookbook.choice.RecipeChooser;
import dev.tadka.cookbook.question.QuestionPrompt;
import dev.tadka.cookbook.search.IndexCache;
import dev.tadka.cookbook.search.RecipeIndex;
import dev.tadka.cookbook.search.StoredCorpus;
import dev.tadka.cookbook.sense.SenseChecker;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.RequestReader;
import dev.tadka.eval.sets.EvaluationQuestion;
import dev.tadka.inference.ChatMessage;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.util.function.SingletonSupplier;

/**
 * Asks both sides the way the candidate was taught. An adapting prompt holds out the request and not the recipe that it
 * shows, since the gateway shows one too.
 */
final class Prompts {
    private final Prompt prompt;
    private final boolean unaided;
    private final RequestReader reader;
    private final Map<String, List<Message>> testPrompts;
    private final Supplier<Grounding> grounding;
    private final Supplier<RecipeChooser> chooser;

    /** @throws JobFailed if this release cannot ask in that way */
    Prompts(
            Artifact tuned,
            Artifact dataset,
            boolean unaided,
            ArtifactStore store,
            IndexCache indexes,
            Lexicon lexicon) {
        this.prompt = promptOf(tuned);
        this.reader = new RequestReader(lexicon);
        this.unaided = unaided;
        Integer ofTheRows = dataset.parameters(DatasetParameters.class).promptVersion();
        boolean rowsAskAlike = ofTheRows == null || ofTheRows == prompt.version();
        this.testPrompts = prompt.isAdapting() && rowsAskAlike && !unaided ? testPrompts(dataset) : Map.of();
        this.grounding = SingletonSupplier.of(() ->
                new Grounding(RecipeIndex.of(taughtRecipes(dataset, corpusOf(dataset, store)), lexicon), lexicon));
        this.chooser = SingletonSupplier.of(() -> {
            Artifact corpus = corpusOf(dataset, store);
            RecipeIndex index = indexes.open(new StoredCorpus(corpus.id(), corpus.folder(), corpus.hashes()), lexicon)
                    .recipes();
            return new RecipeChooser(index, lexicon, new RecipeAdapter(lexicon), new SenseChecker(lexicon));
        });
    }

    int version() {
        return prompt.version();
    }

    List<ChatMessage> ask(EvaluationQuestion question) {
        return Optional.ofNullable(testPrompts.get(question.request()))
                .orElseGet(() -> prompt.isAdapting() && question.advice()
                        ? QuestionPrompt.ask(question.request(), List.of())
                        : prompt.ask(
                                question.request(),
                                question.advice() || unaided ? Optional.empty() : reference(question.request())))
                .stream()
                .map(message -> new ChatMessage(message.role(), message.content()))
                .toList();
    }

    private Optional<Reference> reference(String text) {
        CookRequest request = reader.read(text);
        if (prompt.isAdapting()) {
            return chooser.get().choose(text, request).base().map(Candidate::reference);
        }
        return prompt.isGrounded()
                ? grounding.get().nearest(text, request, _ -> true).map(Reference::of)
                : Optional.empty();
    }

    /** A test row's own prompt. A search would find the row's very recipe, and leave the model nothing to do. */
    private static Map<String, List<Message>> testPrompts(Artifact dataset) {
        try (Stream<DatasetRow> rows = JsonLines.read(dataset.file("test.jsonl"), DatasetRow.class)) {
            return rows.collect(Collectors.toMap(
                    DatasetRow::request,
                    row -> row.messages().subList(0, row.messages().size() - 1),
                    (first, _) -> first));
        }
    }

    /** An imported adapter records no way. */
    private static Prompt promptOf(Artifact tuned) {
        try {
            Integer version = tuned.parameters(TunedParameters.class).promptVersion();
            return version == null ? Prompt.plain() : Prompt.ofVersion(version);
        } catch (IllegalArgumentException unknown) {
            throw new JobFailed(String.valueOf(unknown.getMessage()), unknown);
        }
    }

    private static Artifact corpusOf(Artifact dataset, ArtifactStore store) {
        return Optional.ofNullable(dataset.parameters(DatasetParameters.class).corpusId())
                .flatMap(store::find)
                .orElseThrow(() -> new JobFailed(
                        "The candidate was taught with prompts that show a recipe, and the dataset's corpus is gone."));
    }

    /** The sources of the training split, so that no grounded prompt can show a held-out recipe. */
    private static List<CorpusRecipe> taughtRecipes(Artifact dataset, Artifact corpus) {
        try (Stream<DatasetRow> rows = JsonLines.read(dataset.file("train.jsonl"), DatasetRow.class);
                Stream<CorpusRecipe> recipes =
                        CorpusParts.recipes(corpus.folder(), corpus.hashes().keySet())) {
            Set<String> taught =
                    rows.flatMap(row -> Stream.ofNullable(row.sourceRecipe())).collect(Collectors.toSet());
            return recipes.filter(recipe -> taught.contains(recipe.id())).toList();
        }
    }
}
