package dev.tadka.contract.ids;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShortIdsTest {

    private static final List<String> NEWEST_FIRST = List.of("ab12", "ab34", "cd", "cd56");

    @ParameterizedTest
    @CsvSource({"latest, ab12", "ab3, ab34", "AB3, ab34", "cd, cd", "cd5, cd56"})
    void aUniqueStartOrAWholeIdNamesOne(String given, String meant) {
        assertThat(ShortIds.resolve(given, "run", NEWEST_FIRST, id -> id)).isEqualTo(meant);
    }

    @ParameterizedTest
    @CsvSource({"ab, 'begins with ab: ab12, ab34.'", "ef, no run with the id ef", "'', no run with the id"})
    void anythingElseIsRefusedWithItsCandidates(String given, String message) {
        assertThatThrownBy(() -> ShortIds.resolve(given, "run", NEWEST_FIRST, id -> id))
                .isInstanceOf(IdNotResolved.class)
                .hasMessageContaining(message);
    }
}
