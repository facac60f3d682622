package dev.tadka.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.cli.install.ChosenInstall;
import dev.tadka.testkit.ReleasedCommands;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ReleasedCommandsTest {

    private static final Set<String> PARSED_ELSEWHERE = Set.of("bench", "engine", "package", "test");

    static Stream<List<String>> commands() throws IOException {
        return ReleasedCommands.all().filter(words -> !PARSED_ELSEWHERE.contains(words.getFirst()));
    }

    @ParameterizedTest
    @MethodSource("commands")
    void aCommandOfAReleasedManualStillParses(List<String> words) {
        var parsed = Tadka.commandLine(ChosenInstall.fromEnvironment()).parseArgs(words.toArray(String[]::new));

        assertThat(parsed.subcommand().commandSpec().names()).contains(words.getFirst());
    }
}
