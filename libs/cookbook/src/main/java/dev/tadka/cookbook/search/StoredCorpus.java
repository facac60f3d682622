package dev.tadka.cookbook.search;

import dev.tadka.cookbook.CorpusParts;
import dev.tadka.system.Sha256;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A corpus artifact, as far as its index needs it.
 *
 * @param hashes the SHA-256 that its manifest gives each file, by name
 */
public record StoredCorpus(String id, Path folder, Map<String, String> hashes) {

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

    /** As {@link #whole}, for a file that may come in several parts. */
    public List<Path> wholeParts(String file) throws IOException {
        var parts = new ArrayList<Path>();
        for (String part : CorpusParts.of(file, hashes.keySet())) {
            parts.add(whole(part));
        }
        return parts;
    }

    /** @throws DamagedCorpus unless all that is indexed is whole */
    public void requireWhole() throws IOException {
        wholeParts(CorpusParts.RECIPES);
        if (hashes.containsKey(BACKGROUND)) {
            whole(BACKGROUND);
        }
    }
}
