package dev.tadka.cookbook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class PromptTest {
    private static final Answer DAL = new Answer("Dal", List.of("lentils"), List.of("Boil."));

    @Test
    void versionOneNeverChangesBecauseModelsWereTaughtWithIt() {
        assertThat(Prompt.ofVersion(1).teach(" a dal\n", Optional.empty(), "# Dal"))
                .containsExactly(
                        Message.system("You are a cook. Follow the request exactly."),
                        Message.user("a dal"),
                        Message.assistant("# Dal"));
    }

    @Test
    void versionTwoShowsARecipeAndItsWordingNeverChangesEither() {
        Optional<Reference> dal = Optional.of(Reference.of(DAL));

        assertThat(Prompt.ofVersion(1).ask("a soup", dal))
                .isEqualTo(Prompt.ofVersion(2).ask("a soup", Optional.empty()));
        assertThat(Prompt.ofVersion(2).ask("a soup", dal))
                .containsExactly(
                        Message.system(
                                "You are a cook. Follow the request exactly.\n\nA similar recipe, to draw on:\n\n"
                                        + "# Dal\n\n## Ingredients\n- lentils\n\n## Steps\n1. Boil."),
                        Message.user("a soup"));
    }

    @Test
    void versionThreeAlsoSaysWhatIsLeftToDo() {
        var toDo = List.of(new Unmade(Unmade.Kind.WANTED_FOOD, "kale"), new Unmade(Unmade.Kind.FORBIDDEN_FOOD, "ghee"));

        assertThat(Prompt.ofVersion(3).ask("a soup", Optional.empty()))
                .isEqualTo(Prompt.ofVersion(1).ask("a soup", Optional.empty()));
        assertThat(Prompt.ofVersion(3)
                        .system(Optional.of(new Reference(DAL, toDo)))
                        .content())
                .isEqualTo("You are a cook. Follow the request exactly.\n\nStart from this recipe:\n\n" + DAL.markdown()
                        + "\n\nTo do: use kale; do without ghee.");
    }

    @Test
    void refusesAnUnknownVersion() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Prompt.ofVersion(99))
                .withMessageContaining("99");
    }
}
