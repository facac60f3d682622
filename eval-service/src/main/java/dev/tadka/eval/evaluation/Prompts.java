package dev.tadka.eval.evaluation;

import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.DatasetRow;
import dev.tadka.cookbook.Grounding;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.cookbook.Prompt;
import dev.tadka.cookbook.Reference;
import dev.tadka.cookbook.search.RecipeIndex;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.RequestReader;
import dev.tadka.eval.sets.Question;
import dev.tadka.inference.ChatMessage;
import dev.tadka.platform.artifacts.Artifact;
import dev.tadka.platform.artifacts.ArtifactStore;
import dev.tadka.platform.jobs.JobFailed;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Asks both sides the way the candidate was taught. */
final class Prompts {

    private final Prompt prompt;
    private final RequestReader reader;
    private final Grounding grounding;

    /** @throws JobFailed if this release cannot ask in that way */
    Prompts(Artifact tuned, Artifact dataset, ArtifactStore store, Lexicon lexicon) {
        this.prompt = promptOf(tuned);
        this.reader = new RequestReader(lexicon);
        List<CorpusRecipe> shown = prompt.isGrounded() ? taughtRecipes(dataset, store) : List.of();
        this.grounding = new Grounding(RecipeIndex.of(shown), lexicon);
    }

    int version() {
        return prompt.version();
    }

    List<ChatMessage> ask(Question question) {
        String request = question.request();
        Optional<Reference> reference = question.advice() || !prompt.isGrounded()
                ? Optional.empty()
                : grounding.nearest(request, reader.read(request), _ -> true).map(Reference::of);
        return prompt.ask(request, reference).stream()
                .map(message -> new ChatMessage(message.role(), message.content()))
                .toList();
    }

    /** An imported adapter records no way. */
    private static Prompt promptOf(Artifact tuned) {
        try {
            return Prompt.ofVersion(tuned.manifest()
                    .parameters()
                    .path("promptVersion")
                    .asInt(Prompt.plain().version()));
        } catch (IllegalArgumentException unknown) {
            throw new JobFailed(String.valueOf(unknown.getMessage()), unknown);
        }
    }

    /** The sources of the training split, so that no prompt can show a held-out recipe. */
    private static List<CorpusRecipe> taughtRecipes(Artifact dataset, ArtifactStore store) {
        Artifact corpus = store.find(
                        "corpus",
                        dataset.manifest().parameters().path("corpusId").asString(""))
                .orElseThrow(() -> new JobFailed(
                        "The candidate was taught with grounded prompts, and the dataset's corpus is gone."));
        try (Stream<DatasetRow> rows = JsonLines.read(dataset.file("train.jsonl"), DatasetRow.class);
                Stream<CorpusRecipe> recipes = JsonLines.read(corpus.file("recipes.jsonl"), CorpusRecipe.class)) {
            Set<String> taught =
                    rows.flatMap(row -> Stream.ofNullable(row.sourceRecipe())).collect(Collectors.toSet());
            return recipes.filter(recipe -> taught.contains(recipe.id())).toList();
        }
    }
}
