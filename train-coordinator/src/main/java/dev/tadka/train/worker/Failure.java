package dev.tadka.train.worker;

import dev.tadka.contract.json.StoredJson;
import dev.tadka.launch.Launched;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;

/**
 * Why a worker process did not finish.
 *
 * @param permanent whether a restart would only repeat it
 */
public record Failure(String message, boolean permanent) {

    // From torchrun's closing summary, which names the rank that ended first.
    private static final Pattern FIRST_KILLED =
            Pattern.compile("(?s)Root Cause.*?rank\\s*: (\\d+).*?exitcode\\s*: -(\\d+)");
    // When two end between its looks it names the lower rank, and lists the other. Signal 15 is its own clearing up.
    private static final Pattern ALSO_KILLED =
            Pattern.compile("rank\\s*: (\\d+).*\\R\\s*exitcode\\s*: -(?!15\\b)(\\d+)");

    /** Of a process that has ended; empty if it ended well. */
    static Optional<Failure> of(Launched process, Path folder) throws IOException {
        return process.exitCode().orElse(-1) == 0 ? Optional.empty() : Optional.of(cause(process, folder));
    }

    /** When one rank fails, the others fail for want of it. This picks the cause from among its effects. */
    private static Failure cause(Launched process, Path folder) throws IOException {
        List<Failure> reported = reportedIn(folder);
        String log = process.logTail(80);
        String summary = log.substring(Math.max(0, log.lastIndexOf("Failures:")));
        return reported.stream()
                .filter(Failure::permanent)
                .findFirst()
                .or(() -> process.trouble().map(trouble -> new Failure(trouble, false)))
                .or(() -> killedRank(FIRST_KILLED, summary))
                .or(() -> killedRank(ALSO_KILLED, summary))
                .or(() -> reported.stream().findFirst())
                .orElseGet(() -> new Failure(
                        ending(process) + " Its last output: "
                                + process.logTail(3).strip(),
                        false));
    }

    private static Optional<Failure> killedRank(Pattern pattern, String summary) {
        Matcher killed = pattern.matcher(summary);
        return killed.find()
                ? Optional.of(
                        new Failure("Rank " + killed.group(1) + " was ended by signal " + killed.group(2) + ".", false))
                : Optional.empty();
    }

    private static String ending(Launched process) {
        return process.exitCode().isPresent()
                ? "The worker ended with code " + process.exitCode().getAsInt() + "."
                : "The worker was lost.";
    }

    /** Earliest first. */
    private static List<Failure> reportedIn(Path folder) throws IOException {
        List<Path> files = new ArrayList<>();
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> found = Files.newDirectoryStream(folder, "failure*.json")) {
                found.forEach(files::add);
            }
        }
        files.sort(Comparator.comparingLong(file -> file.toFile().lastModified()));
        return files.stream().flatMap(file -> read(file).stream()).toList();
    }

    private static Optional<Failure> read(Path file) {
        try {
            return Optional.of(StoredJson.MAPPER.readValue(file, Failure.class));
        } catch (JacksonException cutShort) {
            return Optional.empty();
        }
    }
}
