package dev.tadka.cookbook.search;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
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
        if (Files.isRegularFile(path)) {
            MessageDigest digest = sha256();
            try (InputStream in = new DigestInputStream(Files.newInputStream(path), digest)) {
                in.transferTo(OutputStream.nullOutputStream());
            }
            if (HexFormat.of().formatHex(digest.digest()).equals(hashes.get(file))) {
                return path;
            }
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

    static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }
}
