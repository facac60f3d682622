package dev.tadka.cli.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LexiconCheckTest {
    @Test
    void statusAndDoctorNameTheLineWhileTadkaIsStopped(@TempDir Path folder) throws IOException {
        Home home = new Home(Map.of("TADKA_HOME", folder.toString()));
        assertThat(LexiconCheck.of(home).findings()).map(DoctorFinding::level).containsExactly("ok");

        Path file = Files.createDirectories(folder.resolve("lexicon")).resolve("family.txt");
        Files.writeString(file, "# Ours\nnani's masala | has gheee\n");

        String fault = "family.txt, line 2: 'gheee' is not a food in the lexicon";
        assertThat(Status.of(home).asText()).contains(fault);
        assertThat(LexiconCheck.of(home).findings()).containsExactly(DoctorFinding.problem("lexicon", fault));
    }
}
