package dev.tadka.engines.local;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.launch.Launch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NgramSpeculationTest {

    @TempDir
    Path folder;

    @Test
    void anEngineThatHasTheOptionsGetsThem() throws IOException {
        Launch plain = engineWithHelp("--spec-ngram-simple-size-n N  lookup\n--spec-ngram-simple-size-m N  draft");

        assertThat(NgramSpeculation.addTo(plain).command()).containsSequence("--spec-type", "ngram-simple");
    }

    @Test
    void anOlderEngineIsStartedAsItWas() throws IOException {
        Launch plain = engineWithHelp("--spec-type [none|ngram-simple]\n--spec-ngram-size-n N  lookup");

        assertThat(NgramSpeculation.addTo(plain)).isEqualTo(plain);
    }

    @Test
    void soIsOneThatHasDroppedAnOption() throws IOException {
        Launch plain = engineWithHelp(
                "--spec-ngram-simple-size-n N  the argument has been removed\n--spec-ngram-simple-size-m N  draft");

        assertThat(NgramSpeculation.addTo(plain)).isEqualTo(plain);
    }

    @Test
    void aMissingProgramIsLeftForTheLauncherToReport() {
        Launch plain = launchOf(folder.resolve("missing"));

        assertThat(NgramSpeculation.addTo(plain)).isEqualTo(plain);
    }

    private Launch engineWithHelp(String help) throws IOException {
        Path program = Files.writeString(folder.resolve("llama-server"), "#!/bin/sh\necho '" + help + "'\n");
        return launchOf(Files.setPosixFilePermissions(program, PosixFilePermissions.fromString("rwx------")));
    }

    private Launch launchOf(Path program) {
        return new Launch("student", List.of(program.toString()), Map.of(), folder, folder.resolve("log"));
    }
}
