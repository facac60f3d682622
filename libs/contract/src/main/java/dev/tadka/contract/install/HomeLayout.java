package dev.tadka.contract.install;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;

/** The folders of an install, and the files in them that more than one program uses. */
public record HomeLayout(Path home, Path cache, Path artifactRoot, Path lexiconFolder) {

    public static HomeLayout fromEnvironment() {
        return from(name -> Optional.ofNullable(System.getenv(name)));
    }

    /** @param variables gives the value of a {@code TADKA_*} variable; a blank one counts as not set */
    public static HomeLayout from(Function<String, Optional<String>> variables) {
        Function<String, Optional<Path>> folder =
                name -> variables.apply(name).filter(value -> !value.isBlank()).map(Path::of);
        Path user = Path.of(System.getProperty("user.home"));
        Path home = whole(folder.apply("TADKA_HOME").orElse(user.resolve(".tadka")));
        return new HomeLayout(
                home,
                whole(folder.apply("TADKA_CACHE").orElse(user.resolve(".cache/tadka"))),
                whole(folder.apply("TADKA_ARTIFACTS").orElse(home.resolve("artifacts"))),
                whole(folder.apply("TADKA_LEXICON").orElse(home.resolve("lexicon"))));
    }

    public static Path tokenFile(Path home) {
        return home.resolve("token");
    }

    /** Empty in a home whose services have never started. */
    public static Optional<String> storedToken(Path home) {
        try {
            return Optional.of(Files.readString(tokenFile(home)).strip());
        } catch (IOException neverStarted) {
            return Optional.empty();
        }
    }

    /** The records of every long-lived process. */
    public static Path processRecords(Path home) {
        return home.resolve("run/processes");
    }

    public static Path logs(Path home) {
        return home.resolve("logs");
    }

    /** Unfinished work. It lies under the artifact root so that another replica can carry it on. */
    public static Path workRoot(Path artifactRoot) {
        return artifactRoot.resolve("work");
    }

    private static Path whole(Path folder) {
        return folder.toAbsolutePath().normalize();
    }
}
