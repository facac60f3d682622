package dev.tadka.cookbook.search;

import dev.tadka.system.Sha256;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * A corpus artifact, as far as its index needs it.
 *
 * @param hashes the SHA-256 that its manifest gives each file, by name
 */
public record StoredCorpus(String id, Path folder, Map<String, String> hashes) {
    static final String RECIPES = "recipes.jsonl";
    static final String BACKGROUND = "background.jsonl";

    /**
     * Reads the file through, since one that is cut between two lines looks whole.
     *
     * @throws DamagedCorpus unless it is as the manifest has it
     */
    public Path whole(String file) throws IOException {
        Path path = folder.resolve(file);
        if (Files.isRegularFile(path) && Sha256.of(path).equals(hashes.get(file))) {
            return path;
        }
        throw new DamagedCorpus(id, file);
    }

    /** @throws DamagedCorpus unless all that is indexed is whole */
    public void requireWhole() throws IOException {
        whole(RECIPES);
        if (hashes.containsKey(BACKGROUND)) {
            whole(BACKGROUND);
        }
    }
}
