package dev.tadka.bench.faults;

import dev.tadka.bench.Benchmark;
import dev.tadka.bench.BenchmarkFailed;
import dev.tadka.bench.BenchmarkTarget;
import dev.tadka.bench.DisposableInstall;
import dev.tadka.bench.Programs;
import dev.tadka.bench.Results;
import dev.tadka.bench.ScratchFolder;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.console.ConsoleCalls;
import dev.tadka.contract.console.Scorecard;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.gen.DatasetResult;
import dev.tadka.contract.gen.DatasetSettings;
import dev.tadka.contract.gen.RowCounts;
import dev.tadka.contract.install.Service;
import dev.tadka.contract.jobs.Job;
import dev.tadka.contract.jobs.JobState;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.cookbook.DatasetRow;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import picocli.CommandLine.Command;
import tools.jackson.databind.JsonNode;

@Command(
        name = "faults",
        description = "Runs a pipeline while each of its processes is killed, and its disk is filled.")
public final class FaultsBenchmark extends Benchmark {
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    record Fault(String fault, String during, boolean struckMidJob) {}

    private final List<Fault> faults = new ArrayList<>();

    @Override
    protected Results measure() throws IOException, InterruptedException {
        try (ScratchFolder scratch = ScratchFolder.under(Path.of(System.getProperty("java.io.tmpdir")))) {
            Path artifacts = Files.createDirectories(scratch.folder().resolve("home/artifacts"));
            Path log = scratch.folder().resolve("mount.log");
            Programs.run(
                    "mount a small artifact folder",
                    new ProcessBuilder("mount", "-t", "tmpfs", "-o", "size=512m", "tadka", artifacts.toString()),
                    log);
            try (DisposableInstall install = new DisposableInstall(
                    DisposableInstall.ROOT, scratch.folder().resolve("home"))) {
                return run(install, scratch.folder(), artifacts);
            } finally {
                Programs.run("unmount it", new ProcessBuilder("umount", "--lazy", artifacts.toString()), log);
            }
        }
    }

    private Results run(DisposableInstall install, Path scratch, Path artifacts)
            throws IOException, InterruptedException {
        try (InputStream pipeline = FaultsBenchmark.class.getResourceAsStream("pipeline.yaml")) {
            Files.copy(pipeline, scratch.resolve("pipeline.yaml"));
        }
        Files.createSymbolicLink(
                scratch.resolve("collection"),
                DisposableInstall.ROOT.resolve("samples/collection").toAbsolutePath());
        say("Starting an install of its own");
        install.tadka("up");
        JsonNode started = install.tadka(
                "run", "--detach", scratch.resolve("pipeline.yaml").toString());
        String runId = StoredJson.MAPPER.treeToValue(started, Job.class).id().toString();
        List<HungryCook.Outcome> answers;
        try (HungryCook cook = new HungryCook(install)) {
            kill(install, "ingest-service", Service.INGEST, 0);
            kill(install, "gen-service", Service.GEN, 62);
            kill(install, "teacher", Service.GEN, 66);
            kill(install, "postgresql", Service.GEN, 70);
            fill(install, artifacts);
            kill(install, "train-coordinator", Service.TRAIN, 1);
            kill(install, "ops-console", Service.TRAIN, 2);
            cook.expectSilence();
            kill(install, "serve-gateway", Service.TRAIN, 3);
            kill(install, "eval-service", Service.EVAL, 1);
            kill(install, "student", Service.EVAL, 5);
            await(install, Service.CONSOLE, _ -> false);
            answers = cook.outcomes();
        }
        ConsoleCalls console = install.client().console();
        Scorecard scorecard = console.scorecard(runId);
        if (scorecard.state() != JobState.SUCCEEDED) {
            return new Results()
                    .table("faults", faults)
                    .target(BenchmarkTarget.atLeast("runs finished", 0, 1))
                    .note(Objects.toString(scorecard.error(), "The run did not end."));
        }
        DatasetResult dataset = scorecard.of(Stage.GENERATE).orElseThrow().resultAs(DatasetResult.class);
        RowCounts rows = StoredJson.MAPPER
                .treeToValue(console.pipeline(runId).path("generate"), DatasetSettings.class)
                .rows();
        long planned = rows.total();
        long rejected = dataset.summary().rejected().values().stream()
                .mapToLong(Long::longValue)
                .sum();
        List<String> ids =
                rowIds(new ArtifactStore(artifacts).require(dataset.id()).folder());
        long distinct = ids.stream().distinct().count();
        return new Results()
                .table("faults", faults)
                .table("theCook", answers)
                .target(BenchmarkTarget.atLeast("runs finished", 1, 1))
                .target(BenchmarkTarget.atMost("rows lost", (double) Math.abs(planned - rejected - distinct), 0))
                .target(BenchmarkTarget.atMost("rows doubled", (double) (ids.size() - distinct), 0))
                .target(BenchmarkTarget.atMost(
                        "corrupt artifacts",
                        install.tadka("verify").path("faults").size(),
                        0))
                .target(BenchmarkTarget.atMost(
                        "requests with " + HungryCook.UNEXPLAINED,
                        (double) answers.stream()
                                .filter(each -> each.outcome().equals(HungryCook.UNEXPLAINED))
                                .mapToLong(HungryCook.Outcome::requests)
                                .sum(),
                        0));
    }

    private void kill(DisposableInstall install, String name, Service service, long progress)
            throws IOException, InterruptedException {
        Job<?> job = await(install, service, running -> running.progress().done() >= progress);
        say("Killing " + name);
        boolean underWay = job.finishedAt() == null;
        faults.add(new Fault("kill -9 " + name, job.kind(), install.kill(name) && underWay));
    }

    /** The disk stays full until the job has met it. */
    private void fill(DisposableInstall install, Path artifacts) throws IOException, InterruptedException {
        say("Filling the artifact folder");
        Path ballast = artifacts.resolve("ballast");
        try (OutputStream file = Files.newOutputStream(ballast)) {
            while (true) {
                file.write(new byte[1 << 16]);
            }
        } catch (IOException full) {
            Job<?> job = await(
                    install,
                    Service.GEN,
                    running -> Objects.toString(running.message(), "").startsWith("Waiting for room"));
            faults.add(new Fault("a full artifact folder", job.kind(), job.finishedAt() == null));
        } finally {
            Files.delete(ballast);
        }
    }

    /** The service's job, once it has got so far or has ended; or the run's own, if that ends first. */
    private static Job<?> await(DisposableInstall install, Service service, Predicate<Job<?>> reached)
            throws InterruptedException {
        long started = System.nanoTime();
        while (System.nanoTime() - started < PATIENCE.toNanos()) {
            var job = install.newestJob(service).filter(each -> reached.test(each) || each.finishedAt() != null);
            if (job.isEmpty()) {
                job = install.newestJob(Service.CONSOLE).filter(run -> run.finishedAt() != null);
            }
            if (job.isPresent()) {
                return job.get();
            }
            Thread.sleep(200);
        }
        throw new BenchmarkFailed("The run got nowhere for ten minutes: "
                + install.newestJob(Service.CONSOLE).map(Job::message).orElse(""));
    }

    private static List<String> rowIds(Path dataset) throws IOException {
        List<String> ids = new ArrayList<>();
        for (String split : List.of("train", "validation", "test")) {
            Files.readAllLines(dataset.resolve(split + ".jsonl"))
                    .forEach(line -> ids.add(
                            StoredJson.MAPPER.readValue(line, DatasetRow.class).id()));
        }
        return ids;
    }
}
