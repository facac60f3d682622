package dev.tadka.bench.faults;

import dev.tadka.bench.Benchmark;
import dev.tadka.bench.BenchmarkFailed;
import dev.tadka.bench.Programs;
import dev.tadka.bench.Results;
import dev.tadka.bench.Scratch;
import dev.tadka.bench.Target;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import picocli.CommandLine.Command;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@Command(
        name = "faults",
        description = "Runs a pipeline while each of its processes is killed, and its disk is filled.")
public final class FaultsBenchmark extends Benchmark {
    private static final int INGEST = 1;
    private static final int GEN = 2;
    private static final int TRAIN = 3;
    private static final int EVAL = 4;
    private static final int CONSOLE = 5;
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    record Fault(String fault, String during, boolean struckMidJob) {}

    private final List<Fault> faults = new ArrayList<>();

    @Override
    protected Results measure() throws IOException, InterruptedException {
        try (Scratch scratch = Scratch.under(Path.of(System.getProperty("java.io.tmpdir")))) {
            Path artifacts = Files.createDirectories(scratch.folder().resolve("home/artifacts"));
            Path log = scratch.folder().resolve("mount.log");
            Programs.run(
                    "mount a small artifact folder",
                    new ProcessBuilder("mount", "-t", "tmpfs", "-o", "size=512m", "tadka", artifacts.toString()),
                    log);
            try (Install install = new Install(scratch.folder().resolve("home"))) {
                return run(install, scratch.folder(), artifacts);
            } finally {
                Programs.run("unmount it", new ProcessBuilder("umount", "--lazy", artifacts.toString()), log);
            }
        }
    }

    private Results run(Install install, Path scratch, Path artifacts) throws IOException, InterruptedException {
        try (InputStream pipeline = FaultsBenchmark.class.getResourceAsStream("pipeline.yaml")) {
            Files.copy(pipeline, scratch.resolve("pipeline.yaml"));
        }
        Files.createSymbolicLink(
                scratch.resolve("collection"),
                Install.ROOT.resolve("samples/collection").toAbsolutePath());
        say("Starting an install of its own");
        install.tadka("up");
        String runId = install.tadka(
                        "run", "--detach", scratch.resolve("pipeline.yaml").toString())
                .path("id")
                .asString();
        List<HungryCook.Outcome> answers;
        try (HungryCook cook = new HungryCook(install)) {
            kill(install, "ingest-service", INGEST, 0);
            kill(install, "gen-service", GEN, 62);
            kill(install, "teacher", GEN, 66);
            kill(install, "postgresql", GEN, 70);
            fill(install, artifacts);
            kill(install, "train-coordinator", TRAIN, 1);
            kill(install, "ops-console", TRAIN, 2);
            cook.expectSilence();
            kill(install, "serve-gateway", TRAIN, 3);
            kill(install, "eval-service", EVAL, 1);
            kill(install, "student", EVAL, 5);
            await(install, CONSOLE, _ -> false);
            answers = cook.outcomes();
        }
        JsonNode scorecard = install.get(CONSOLE, "/runs/" + runId + "/scorecard");
        if (!scorecard.path("state").asString("").equals("succeeded")) {
            return new Results()
                    .table("faults", faults)
                    .target(Target.atLeast("runs finished", 0, 1))
                    .note(scorecard.path("error").asString("The run did not end."));
        }
        JsonNode dataset = scorecard.at("/stages/1/result");
        long planned = install.get(CONSOLE, "/runs/" + runId + "/pipeline")
                .at("/generate/rows")
                .valueStream()
                .mapToLong(JsonNode::asLong)
                .sum();
        long rejected = dataset.at("/summary/rejected")
                .valueStream()
                .mapToLong(JsonNode::asLong)
                .sum();
        List<String> ids =
                rowIds(artifacts.resolve("dataset").resolve(dataset.path("id").asString()));
        long distinct = ids.stream().distinct().count();
        return new Results()
                .table("faults", faults)
                .table("theCook", answers)
                .target(Target.atLeast("runs finished", 1, 1))
                .target(Target.atMost("rows lost", (double) Math.abs(planned - rejected - distinct), 0))
                .target(Target.atMost("rows doubled", (double) (ids.size() - distinct), 0))
                .target(Target.atMost(
                        "corrupt artifacts",
                        install.tadka("verify").path("faults").size(),
                        0))
                .target(Target.atMost(
                        "requests with " + HungryCook.UNEXPLAINED,
                        (double) answers.stream()
                                .filter(each -> each.outcome().equals(HungryCook.UNEXPLAINED))
                                .mapToLong(HungryCook.Outcome::requests)
                                .sum(),
                        0));
    }

    private void kill(Install install, String name, int service, long progress)
            throws IOException, InterruptedException {
        JsonNode job =
                await(install, service, running -> running.at("/progress/done").asLong() >= progress);
        say("Killing " + name);
        boolean underWay = job.path("finishedAt").isNull();
        faults.add(new Fault("kill -9 " + name, job.path("kind").asString(""), install.kill(name) && underWay));
    }

    /** The disk stays full until the job has met it. */
    private void fill(Install install, Path artifacts) throws IOException, InterruptedException {
        say("Filling the artifact folder");
        Path ballast = artifacts.resolve("ballast");
        try (OutputStream file = Files.newOutputStream(ballast)) {
            while (true) {
                file.write(new byte[1 << 16]);
            }
        } catch (IOException full) {
            JsonNode job = await(
                    install,
                    GEN,
                    running -> running.path("message").asString("").startsWith("Waiting for room"));
            faults.add(new Fault(
                    "a full artifact folder",
                    job.path("kind").asString(""),
                    job.path("finishedAt").isNull()));
        } finally {
            Files.delete(ballast);
        }
    }

    /** The service's job, once it has got so far or has ended; or the run's own, if that ends first. */
    private static JsonNode await(Install install, int service, Predicate<JsonNode> reached)
            throws InterruptedException {
        long started = System.nanoTime();
        while (System.nanoTime() - started < PATIENCE.toNanos()) {
            JsonNode job = install.get(service, "/jobs").at("/items/0");
            if (!job.isMissingNode()
                    && (reached.test(job) || job.path("finishedAt").isString())) {
                return job;
            }
            JsonNode run = install.get(CONSOLE, "/jobs").at("/items/0");
            if (run.path("finishedAt").isString()) {
                return run;
            }
            Thread.sleep(200);
        }
        throw new BenchmarkFailed("The run got nowhere for ten minutes: "
                + install.get(CONSOLE, "/jobs").at("/items/0/message").asString(""));
    }

    private static List<String> rowIds(Path dataset) throws IOException {
        List<String> ids = new ArrayList<>();
        for (String split : List.of("train", "validation", "test")) {
            Files.readAllLines(dataset.resolve(split + ".jsonl"))
                    .forEach(line -> ids.add(
                            JsonMapper.shared().readTree(line).path("id").asString()));
        }
        return ids;
    }
}
