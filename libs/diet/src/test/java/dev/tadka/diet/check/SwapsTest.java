package dev.tadka.diet.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.diet.lexicon.Lexicon;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SwapsTest {
    @Test
    void everyFoodAndSubstituteInTheTableIsInTheLexicon() {
        assertThat(Swaps.lines().stream()
                        .flatMap(line -> Stream.of(line.split("[=,]")))
                        .map(name -> name.strip().replaceFirst("^any ", ""))
                        .filter(name ->
                                !name.isEmpty() && Lexicon.builtIn().find(name).isEmpty()))
                .isEmpty();
    }
}
