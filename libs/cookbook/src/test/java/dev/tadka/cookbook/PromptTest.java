package dev.tadka.cookbook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class PromptTest {
    @Test
    void versionOneNeverChangesBecauseModelsWereTaughtWithIt() {
        assertThat(Prompt.ofVersion(1).teach(" a dal\n", "# Dal"))
                .containsExactly(
                        Message.system("You are a cook. Follow the request exactly."),
                        Message.user("a dal"),
                        Message.assistant("# Dal"));
    }

    @Test
    void onlyVersionTwoShowsARecipeAndItsWordingNeverChangesEither() {
        Optional<Answer> dal = Optional.of(new Answer("Dal", List.of("lentils"), List.of("Boil.")));

        assertThat(Prompt.ofVersion(1).ask("a soup", dal))
                .isEqualTo(Prompt.ofVersion(2).ask("a soup"));
        assertThat(Prompt.ofVersion(2).ask("a soup", dal))
                .containsExactly(
                        Message.system(
                                "You are a cook. Follow the request exactly.\n\nA similar recipe, to draw on:\n\n"
                                        + "# Dal\n\n## Ingredients\n- lentils\n\n## Steps\n1. Boil."),
                        Message.user("a soup"));
    }

    @Test
    void refusesAnUnknownVersion() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Prompt.ofVersion(99))
                .withMessageContaining("99");
    }
}
