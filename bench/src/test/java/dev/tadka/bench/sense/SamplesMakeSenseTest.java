package dev.tadka.bench.sense;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.cookbook.sense.SenseChecker;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class SamplesMakeSenseTest {
    @Test
    void noSampleRecipeIsFlagged() throws IOException {
        List<ReferenceRecipe> samples = ReferenceRecipe.readAll(Path.of("../samples"));
        var checker = new SenseChecker(Lexicon.builtIn());

        assertThat(samples).hasSizeGreaterThan(300);
        assertThat(samples.stream()
                        .flatMap(sample ->
                                checker
                                        .checkOwnWriting("", CookRequest.NONE, sample.servings(), sample.recipe())
                                        .stream()
                                        .map(found -> sample.recipe().title() + ": " + found)))
                .isEmpty();
    }
}
