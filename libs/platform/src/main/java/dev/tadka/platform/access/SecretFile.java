package dev.tadka.platform.access;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.SecureRandom;
import java.util.HexFormat;

/** A random secret that is made on first use and kept in a file only its owner can read. */
public final class SecretFile {

    private static final SecureRandom RANDOM = new SecureRandom();

    private SecretFile() {}

    public static String readOrCreate(Path file) {
        try {
            if (Files.notExists(file)) {
                create(file);
            }
            String secret = Files.readString(file).strip();
            if (secret.isEmpty()) {
                throw new IllegalStateException(file + " is empty. Delete it to have a new secret made.");
            }
            return secret;
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read or make " + file, e);
        }
    }

    private static void create(Path file) throws IOException {
        byte[] secret = new byte[32];
        RANDOM.nextBytes(secret);
        Path folder =
                Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
        Path draft = Files.createTempFile(folder, ".secret", ""); // temporary files are made with mode 0600
        try {
            Files.writeString(
                    draft, HexFormat.of().formatHex(secret) + "\n", StandardOpenOption.SYNC, StandardOpenOption.WRITE);
            // A link, unlike a rename, fails when the file exists, so services that start together agree on one secret.
            Files.createLink(file, draft);
        } catch (FileAlreadyExistsException anotherServiceWasFirst) {
            // Theirs is as good as ours.
        } finally {
            Files.delete(draft);
        }
    }
}
