package dev.tadka.cookbook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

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
    void refusesAnUnknownVersion() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Prompt.ofVersion(99))
                .withMessageContaining("99");
    }
}
