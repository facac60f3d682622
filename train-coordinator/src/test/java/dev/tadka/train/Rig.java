package dev.tadka.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tadka.contract.artifacts.ArtifactDraft;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.artifacts.Provenance;
import dev.tadka.launch.LocalLauncher;
import dev.tadka.testkit.Api;
import dev.tadka.testkit.RunningService;
import dev.tadka.testkit.TestTools;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A home folder with tiny models and a dataset, and a Python whose ranks suffer the faults that a test plants. */
final class Rig {

    static final Duration PATIENCE = Duration.ofMinutes(5);

    private static final Path WORKER = Path.of("worker").toAbsolutePath();
    private static final Path WORKER_TESTS = WORKER.resolve("tests/training");
    private static final String PYTHON = TestTools.get("TADKA_PYTHON");

    private static Rig shared;

    final Path home;
    final ArtifactStore artifacts;
    final String datasetId;
    private final Path faults;

    Rig() {
        try {
            // With a space, which must survive every command line on the way to a rank.
            home = Files.createTempDirectory(
                    Files.createDirectories(Path.of("target/homes").toAbsolutePath()), "my home");
            faults = Files.createDirectory(home.resolve("faults"));
            Path python = Files.writeString(home.resolve("python"), faultyPython(faults));
            Files.setPosixFilePermissions(python, PosixFilePermissions.fromString("rwx------"));
            Process tiny = new ProcessBuilder(
                            PYTHON, WORKER_TESTS.resolve("tiny.py").toString(), home.toString())
                    .inheritIO()
                    .start();
            assertThat(tiny.onExit().join().exitValue()).isZero();
            artifacts = new ArtifactStore(home.resolve("artifacts"));
            datasetId = publishDataset();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static synchronized Rig shared() {
        if (shared == null) {
            shared = new Rig();
        }
        return shared;
    }

    static Api sharedApi() {
        return RunningService.shared(TrainCoordinator.class, shared().serviceSettings())
                .api();
    }

    Map<String, String> serviceSettings() {
        return Map.of(
                "tadka.home",
                home.toString(),
                "tadka.python",
                home.resolve("python").toString(),
                "tadka.jobs.poll",
                "100ms");
    }

    Map<String, Object> request(String model, Map<String, ?> settings) {
        return Map.of(
                "datasetId",
                datasetId,
                "student",
                Map.of("model", home.resolve(model).toString()),
                "settings",
                settings);
    }

    /** See faulty_rank.py for the actions and the moments. */
    Fault plant(String action, String moment, int step, int rank) throws IOException {
        Path file = Files.createFile(faults.resolve(action + "-" + moment + "-" + step + "-" + rank));
        Fault fault = new Fault(Path.of(file + ".struck"));
        Files.deleteIfExists(fault.struck());
        return fault;
    }

    record Fault(Path struck) {

        void awaitStrike() {
            await().atMost(PATIENCE).until(() -> Files.exists(struck));
        }

        void release() throws IOException {
            Files.delete(struck);
        }
    }

    void assertNothingIsLeftRunning() {
        assertThat(new LocalLauncher(home.resolve("run/processes")).list()).isEmpty();
        String workFolder = home.resolve("artifacts/work").toString();
        assertThat(ProcessHandle.allProcesses().flatMap(process -> process.info().commandLine().stream()))
                .noneMatch(command -> command.contains(workFolder));
    }

    static List<String> namesIn(Path folder) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.map(child -> child.getFileName().toString())
                    .sorted()
                    .toList();
        }
    }

    private static String faultyPython(Path faults) {
        return """
            #!/bin/sh
            export PYTHONPATH="${PYTHONPATH:+$PYTHONPATH:}"'%s' TADKA_TEST_FAULTS='%s'
            for argument; do
                shift
                if [ "$argument" = tadka_worker.training ]; then argument=faulty_rank; fi
                set -- "$@" "$argument"
            done
            exec '%s' "$@"
            """.formatted(WORKER + ":" + WORKER_TESTS, faults, PYTHON);
    }

    private String publishDataset() throws IOException {
        try (ArtifactDraft draft = artifacts.draft(ArtifactKind.DATASET)) {
            for (String name : namesIn(home.resolve("dataset"))) {
                Files.copy(home.resolve("dataset").resolve(name), draft.file(name));
            }
            return draft.publish(new Provenance(null, List.of(), Map.of("promptVersion", 1), Map.of()))
                    .id();
        }
    }
}
