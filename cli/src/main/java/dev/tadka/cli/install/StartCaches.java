package dev.tadka.cli.install;

import dev.tadka.cli.terminal.Terminal;
import dev.tadka.contract.install.Service;
import dev.tadka.system.DurableFiles;
import dev.tadka.system.Sha256;
import dev.tadka.system.ShortProgram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/**
 * The JDK's ahead-of-time caches, which hold a program's classes loaded and linked. A service's first run of a build
 * writes a recording as it stops, and a cache is made from that. Homes share the caches, which hold none of their data.
 * Nothing here may keep an install from starting or stopping: without a cache, a JVM is only slower to start.
 */
final class StartCaches {

    private static final String FOLDER = "TADKA_START_CACHES";
    private static final String COMMAND_LINE = "tadka-cli";
    private static final Duration LONGEST_MAKING = Duration.ofMinutes(3);
    /** Machine code stays out of them, since a cache may be shared with another kind of processor. */
    private static final List<String> OPTIONS =
            List.of("-Xlog:aot*=off,cds*=off", "-XX:+UnlockDiagnosticVMOptions", "-XX:-AOTAdapterCaching");

    /** The JDK refuses to record a run that has an agent, or its operator's own way of sharing classes. */
    private static final Pattern UNRECORDABLE = Pattern.compile(
            "^-(javaagent|agentlib|agentpath|Xshare):|^-XX:.*(AOT|SharedArchive|ClassList|ArchiveClasses)");

    /** How to make a cache from a recording. It is written once the recorded run has proved worth learning from. */
    record Plan(List<String> command, String draft, String cache) {}

    private final Home home;
    private final Path recordings;

    StartCaches(Home home) {
        this.home = home;
        this.recordings = home.folder().resolve("run/classes");
    }

    boolean wouldRecord(Service service, List<String> options) {
        return !Files.exists(cacheOf(service, options))
                && Files.isWritable(folder())
                && options.stream().noneMatch(UNRECORDABLE.asPredicate());
    }

    List<String> reading(Service service, List<String> options) {
        return reading(cacheOf(service, options));
    }

    List<String> readingForTheCommandLine() {
        return reading(commandLinesCache());
    }

    List<String> recording(Service service) throws IOException {
        Files.createDirectories(recordings);
        Files.deleteIfExists(planOf(service));
        return with("-XX:AOTMode=record", "-XX:AOTConfiguration=" + recordingOf(service));
    }

    void keepRecording(Service service, List<String> options) throws IOException {
        Path cache = cacheOf(service, options);
        String draft = draftOf(cache);
        var creating = new ArrayList<>(options);
        creating.addAll(
                with("-XX:AOTMode=create", "-XX:AOTConfiguration=" + recordingOf(service), "-XX:AOTCache=" + draft));
        var plan = new Plan(JavaCommand.of(home, service.processName(), creating), draft, cache.toString());
        DurableFiles.replace(planOf(service), JsonMapper.shared().writeValueAsString(plan));
    }

    /** For when no service is running. */
    void makeFromRecordings(Terminal terminal) {
        List<Service> recorded = Stream.of(Service.values())
                .filter(service -> Files.exists(planOf(service)) && Files.exists(recordingOf(service)))
                .toList();
        if (!recorded.isEmpty()) {
            terminal.say("Preparing quicker starts, once for this build");
        }
        recorded.parallelStream().forEach(service -> {
            try {
                make(JsonMapper.shared().readValue(planOf(service), Plan.class));
            } catch (JacksonException damaged) {
                // The next run is recorded in its place.
            }
        });
        try {
            DurableFiles.deleteTree(recordings);
        } catch (IOException e) {
            terminal.say("Cannot remove " + recordings + ": " + e);
        }
    }

    /** For when the services are ready, so that its rehearsal does all that a client command does. */
    void makeForTheCommandLine() throws IOException {
        Path cache = commandLinesCache();
        String draft = draftOf(cache);
        var options = new ArrayList<>(JavaOptions.COMMAND_LINE);
        options.addAll(with("-XX:AOTCacheOutput=" + draft));
        make(new Plan(JavaCommand.of(home, COMMAND_LINE, options, "status"), draft, cache.toString()));
    }

    private static void make(Plan plan) {
        Path cache = Path.of(plan.cache());
        Path draft = Path.of(plan.draft());
        try {
            try {
                // A rehearsed command that reports a fault ends with 1, and has still made its cache.
                if (!Files.exists(cache)
                        && Files.isWritable(cache.resolveSibling(""))
                        && ShortProgram.run(plan.command(), LONGEST_MAKING).status() <= 1
                        && Files.exists(draft)) {
                    DurableFiles.publish(draft, cache);
                }
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            // It is tried again after the next start.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static List<String> reading(Path cache) {
        return Files.exists(cache) ? with("-XX:AOTCache=" + cache) : List.of();
    }

    private static List<String> with(String... options) {
        return Stream.concat(OPTIONS.stream(), Stream.of(options)).toList();
    }

    private static String draftOf(Path cache) {
        return cache.resolveSibling("." + UUID.randomUUID()).toString();
    }

    /** Some options, such as a heap too large for short pointers, need a cache of their own. */
    private Path cacheOf(Service service, List<String> options) {
        String fit = Sha256.of(String.join(" ", options)).substring(0, 8);
        return folder().resolve(service.processName() + "-" + fit + ".aot");
    }

    private Path commandLinesCache() {
        return folder().resolve(COMMAND_LINE + ".aot");
    }

    private Path folder() {
        return Path.of(home.required(FOLDER));
    }

    private Path recordingOf(Service service) {
        return recordings.resolve(service.processName() + ".aotconf");
    }

    private Path planOf(Service service) {
        return recordings.resolve(service.processName() + ".json");
    }
}
