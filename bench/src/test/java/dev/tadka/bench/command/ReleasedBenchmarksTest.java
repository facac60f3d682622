package dev.tadka.bench.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.testkit.ReleasedCommands;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ReleasedBenchmarksTest {

    static Stream<List<String>> commands() throws IOException {
        return ReleasedCommands.all().filter(words -> words.getFirst().equals("bench"));
    }

    @ParameterizedTest
    @MethodSource("commands")
    void aBenchmarkOfAReleasedManualStillParses(List<String> words) {
        var parsed = Bench.commandLine().parseArgs(words.stream().skip(1).toArray(String[]::new));

        assertThat(parsed.hasSubcommand() || parsed.isUsageHelpRequested()).isTrue();
    }
}
