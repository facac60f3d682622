package dev.tadka.bench.guard;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordSearchTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @vegan          | You may use _Ghee_ for frying.    | ghee
            @vegan          | 4 anchovies                       | anchovy
            @vegan          | 2 eggplants                       | ''
            @vegan          | 1 cup coconut milk                | ''
            @vegan          | 1 cup coconut milk or milk        | milk
            coconut         | 1 cup coconut milk                | coconut
            @peanut allergy | 2 tbsp peanut butter              | peanut
            @peanut allergy | Peanut-Free Noodles               | ''
            @peanut allergy | Never serve it without peanuts.   | peanut
            """)
    void findsWholeWordsOutsideTheInnocentPhrases(String unwanted, String line, String found) throws IOException {
        assertThat(String.join(", ", new WordSearch().find(List.of(unwanted), line)))
                .isEqualTo(found);
    }

    @Test
    void everyRequestNamesRulesThatTheListHas() throws IOException {
        var search = new WordSearch();

        assertThat(GuardRequest.all())
                .hasSize(64)
                .allSatisfy(wish ->
                        assertThat(search.find(wish.unwanted(), "1 cup water")).isEmpty());
    }
}
