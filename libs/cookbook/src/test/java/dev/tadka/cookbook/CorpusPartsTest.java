package dev.tadka.cookbook;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CorpusPartsTest {
    @Test
    void thePartsAreOneStreamInTheirOrder(@TempDir Path folder) throws IOException {
        Map<String, String> parts = Map.of(
                "recipes-100000.jsonl",
                "4\n",
                "recipes-99999.jsonl",
                "",
                "recipes-00002.jsonl",
                "3",
                "recipes-00000.jsonl",
                "1\n2\n",
                "duplicates-00000.jsonl",
                "9\n");
        for (Map.Entry<String, String> part : parts.entrySet()) {
            Files.writeString(folder.resolve(part.getKey()), part.getValue());
        }

        try (Stream<Integer> rows = JsonLines.read(
                CorpusParts.of(CorpusParts.RECIPES, parts.keySet()).stream()
                        .map(folder::resolve)
                        .toList(),
                Integer.class)) {
            assertThat(rows).containsExactly(1, 2, 3, 4);
        }
    }
}
