package dev.tadka.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompletionTest {

    private static final Path ROOT = Path.of(System.getProperty("tadka.root", ".."));

    @TempDir
    Path folder;

    @BeforeEach
    void writeTheScript() throws IOException {
        try (ScriptedConsole console = new ScriptedConsole()) {
            Files.writeString(
                    folder.resolve("script"), console.run("completion", "bash").out());
        }
    }

    @Test
    void bashCompletesCommandsOptionsAndStates() throws Exception {
        assertThat(offered(""))
                .contains("runs", "promote", "cache", "test", "bench")
                .doesNotContain("supervise");
        assertThat(offered("--v")).containsExactly("--version");
        assertThat(offered("runs c")).containsExactly("cancel", "compare");
        assertThat(offered("runs --state f")).containsExactly("failed");
        assertThat(offered("runs show --j")).containsExactly("--json");
        assertThat(offered("cache p")).containsExactly("prune");
    }

    @ParameterizedTest
    @CsvSource({"cache, cache_contents", "engine, engine_schedule", "package, package", "test, checks"})
    void everyOptionOfTheLaunchersCommandsIsOffered(String command, String module) throws Exception {
        List<String> options =
                found("add_argument\\(\\s*\"(--[\\w-]+)", ROOT.resolve("bootstrap/tadka_bootstrap/" + module + ".py"));

        assertThat(offered(command + " --"))
                .filteredOn(word -> !word.equals("--help"))
                .containsExactlyInAnyOrderElementsOf(options);
    }

    @Test
    void everyBenchmarkIsOffered() throws Exception {
        List<String> names = new ArrayList<>();
        try (Stream<Path> sources = Files.walk(ROOT.resolve("bench/src/main/java"))) {
            for (Path source : sources.filter(Files::isRegularFile).toList()) {
                names.addAll(found("@Command\\(\\s*name = \"([\\w-]+)\"", source));
            }
        }

        assertThat(offered("bench ")).containsExactlyInAnyOrderElementsOf(names);
    }

    private static List<String> found(String pattern, Path source) throws IOException {
        return Pattern.compile(pattern)
                .matcher(Files.readString(source))
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    /** What bash offers at the end of these words, typed after ./tadka. */
    private List<String> offered(String typed) throws IOException, InterruptedException {
        String program = """
                source ./script
                COMP_LINE="./tadka $1"; read -ra COMP_WORDS <<< "$COMP_LINE"
                [[ $COMP_LINE == *' ' ]] && COMP_WORDS+=('')
                COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                $(complete -p tadka | sed 's/.*-F \\([^ ]*\\).*/\\1/')
                printf '%s\\n' "${COMPREPLY[@]}"
                """;
        Process bash = new ProcessBuilder("bash", "-c", program, "bash", typed)
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        List<String> words = new String(bash.getInputStream().readAllBytes(), UTF_8)
                .lines()
                .map(String::strip)
                .toList();
        assertThat(bash.waitFor()).isZero();
        return words;
    }
}
