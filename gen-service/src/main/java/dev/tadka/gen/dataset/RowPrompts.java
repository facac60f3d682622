package dev.tadka.gen.dataset;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.DatasetRow;
import dev.tadka.cookbook.Grounding;
import dev.tadka.cookbook.Prompt;
import dev.tadka.cookbook.Reference;
import dev.tadka.cookbook.search.RecipeIndex;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.RequestReader;
import dev.tadka.gen.rows.Attempt;
import dev.tadka.gen.rows.Families;
import dev.tadka.gen.rows.Fingerprints;
import java.util.List;
import java.util.Optional;

/** Puts a kept recipe into the prompt that the student will be asked with. */
final class RowPrompts {

    private final Prompt prompt;
    private final Families families;
    private final RequestReader reader;
    private final Grounding grounding;

    /** @param taught the source recipes of the training split, the only ones that a grounded prompt may show */
    RowPrompts(Prompt prompt, List<CorpusRecipe> taught, Families families, Lexicon lexicon) {
        this.prompt = prompt;
        this.families = families;
        this.reader = new RequestReader(lexicon);
        this.grounding = new Grounding(RecipeIndex.of(taught), lexicon);
    }

    DatasetRow row(Attempt attempt) {
        return attempt.toRow(prompt.teach(attempt.request(), reference(attempt).map(Reference::of), attempt.answer()));
    }

    /** Never the row's own dish, which would teach the student only to copy. */
    private Optional<Answer> reference(Attempt attempt) {
        if (!prompt.isGrounded()) {
            return Optional.empty();
        }
        String own = families.of(attempt.group());
        return grounding.nearest(
                attempt.request(),
                reader.read(attempt.request()),
                recipe -> !families.of(Fingerprints.group(recipe.title())).equals(own));
    }
}
