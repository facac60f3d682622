package dev.tadka.contract.install;

import dev.tadka.telemetry.agent.Agents;
import dev.tadka.telemetry.agent.MeasurementKey;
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

    public Path tokenFile() {
        return home.resolve("token");
    }

    /** Empty in a home whose services have never started. */
    public Optional<String> storedToken() {
        try {
            return Optional.of(Files.readString(tokenFile()).strip());
        } catch (IOException neverStarted) {
            return Optional.empty();
        }
    }

    /** The other machines of this install, which open to a key that follows from the operator's token. */
    public Agents agents() {
        return Agents.fromEnvironment(() -> MeasurementKey.of(Optional.ofNullable(System.getenv("TADKA_TOKEN"))
                .filter(given -> !given.isBlank())
                .or(this::storedToken)
                .orElse("")
                .strip()));
    }

    /** The records of every long-lived process. */
    public Path processRecords() {
        return home.resolve("run/processes");
    }

    public Path logs() {
        return home.resolve("logs");
    }

    /** Unfinished work. It lies under the artifact root so that another replica can carry it on. */
    public Path workRoot() {
        return artifactRoot.resolve("work");
    }

    private static Path whole(Path folder) {
        return folder.toAbsolutePath().normalize();
    }
}
