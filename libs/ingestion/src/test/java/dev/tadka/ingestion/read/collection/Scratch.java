package dev.tadka.ingestion.read.collection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.ingestion.read.CollectedRecipes;
import dev.tadka.ingestion.read.ReadLimits;
import dev.tadka.ingestion.read.ReadRecipe;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A folder in which a test writes files and reads them back. */
record Scratch(Path folder, ReadLimits limits) {

    private static final Map<ReadLimits, CollectionReader> READERS = new ConcurrentHashMap<>();

    Scratch(Path folder) {
        this(folder, ReadLimits.DEFAULTS);
    }

    static String fixture(String name) throws IOException {
        try (InputStream in = Scratch.class.getResourceAsStream("/read/" + name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    CollectedRecipes read(String name, String text) throws IOException {
        return read(name, text.getBytes(StandardCharsets.UTF_8));
    }

    CollectedRecipes read(String name, byte[] bytes) throws IOException {
        return read(Files.write(folder.resolve(name), bytes));
    }

    CollectedRecipes read(Path path) throws IOException {
        CollectedRecipes findings = new CollectedRecipes();
        READERS.computeIfAbsent(limits, CollectionReader::new).read(path, findings);
        return findings;
    }

    /** The recipe of a file that must hold just one, and no fault. */
    ReadRecipe recipe(String name, String text) throws IOException {
        CollectedRecipes findings = read(name, text);
        assertThat(findings.rejected()).isEmpty();
        assertThat(findings.recipes()).hasSize(1);
        return findings.recipes().getFirst();
    }
}
