package dev.tadka.ingest.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.tadka.contract.artifacts.ArtifactDraft;
import dev.tadka.contract.ingest.CorpusReport;
import dev.tadka.contract.ingest.CorpusRequest;
import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.contract.jobs.PhaseNames;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.ingestion.cluster.ClusterEvent;
import dev.tadka.ingestion.cluster.ClusterPlan;
import dev.tadka.ingestion.read.ReadLimits;
import dev.tadka.platform.install.Install;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.platform.web.Problems;
import dev.tadka.system.AnsweringProgram;
import dev.tadka.system.DurableFiles;
import dev.tadka.system.ShortProgram;
import dev.tadka.telemetry.measuring.Phase;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;
import org.springframework.util.FileSystemUtils;

/** Has a Spark job make the corpus. Its driver is a child of this service, and ends with it. */
@Component
final class SparkEngine {
    private static final String DRIVER = "dev.tadka.spark.SparkIngest";

    private final Install install;
    private final String root;

    SparkEngine(Install install, @Value("${tadka.root:}") String root) {
        this.install = install;
        this.root = root;
    }

    /** What {@code ./tadka spark --json} prints. */
    record Prepared(String home, String job, List<String> libraries) {}

    void check(CorpusRequest request) {
        if (request.master() != null && !request.onSpark()) {
            throw Problems.badField("master", "goes with engine: spark");
        }
        if (request.onSpark() && !Files.isExecutable(Path.of(root, "tadka").toAbsolutePath())) {
            throw Problems.badField(
                    "engine",
                    "cannot be spark in a container; start the services with ./tadka up on a machine that reaches the cluster");
        }
    }

    CorpusReport fill(
            ArtifactDraft draft,
            List<ClusterPlan.Input> inputs,
            CorpusRequest request,
            ReadLimits limits,
            Lexicon lexicon,
            JobContext job)
            throws IOException, InterruptedException {
        Path work = Corpora.attemptFolder(job).toAbsolutePath();
        var plan = new ClusterPlan(
                inputs, limits, copyOfLexicon(work).toString(), lexicon.hash(), request.similarity(), work.toString());
        String master = requireNonNullElse(request.master(), "local[*]");
        Path planFile = Files.write(work.resolve("plan.json"), JsonLines.encode(plan));
        ProcessBuilder submit = submit(prepare(job), master, planFile);
        job.say("Starting Spark on " + master);
        ClusterEvent last;
        try (var driver = new AnsweringProgram(submit)) {
            await(driver, job, false);
            List<Path> sources =
                    inputs.stream().map(input -> Path.of(input.path())).toList();
            try (Phase phase = begin(PhaseNames.UNIFY, "Reading the files", master, job)) {
                await(driver, job, true);
                phase.moved(Stream.concat(sources.stream(), Stream.of(work)).toList());
            }
            try (Phase phase = begin(PhaseNames.TAG, "Tagging diets and allergens", master, job)) {
                await(driver, job, true);
                phase.moved(List.of(work));
            }
            try (Phase phase = begin(PhaseNames.DE_DUPLICATE, "De-duplicating", master, job)) {
                last = await(driver, job, true);
                phase.moved(List.of(plan.corpus())).note(Corpora.uncertainTags(requireNonNull(last.parted())));
            }
        }
        // The draft is made afresh, since one that has lain untouched for a day is cleared away.
        DurableFiles.deleteTree(draft.folder());
        DurableFiles.rename(plan.corpus(), draft.folder());
        return Corpora.report(requireNonNull(last.read()), requireNonNull(last.parted()), 0);
    }

    /** The workers share the artifact root, and need not share the home. */
    private Path copyOfLexicon(Path work) throws IOException {
        Path copy = work.resolve("lexicon");
        if (Files.isDirectory(install.folders().lexiconFolder())) {
            FileSystemUtils.copyRecursively(install.folders().lexiconFolder(), copy);
        }
        return copy;
    }

    private Prepared prepare(JobContext job) throws IOException, InterruptedException {
        job.say("Preparing Spark, which is fetched the first time");
        ShortProgram.Ended ended =
                ShortProgram.run(List.of(Path.of(root, "tadka").toString(), "spark", "--json"), ShortProgram.NO_LIMIT);
        if (ended.status() != 0) {
            throw new JobFailed("Spark could not be prepared. " + ended.text().strip());
        }
        return JsonLines.decode(ended.text().strip().lines().toList().getLast().getBytes(UTF_8), Prepared.class);
    }

    /** A request names the master and nothing else, since Spark's settings can run any command. */
    private static ProcessBuilder submit(Prepared spark, String master, Path plan) {
        var command = new ArrayList<>(List.of(
                Path.of(spark.home(), "bin", "spark-submit").toString(),
                "--master",
                master,
                "--deploy-mode",
                "client"));
        for (String setting :
                List.of("spark.driver.userClassPathFirst=true", "spark.executor.userClassPathFirst=true")) {
            command.addAll(List.of("--conf", setting));
        }
        command.addAll(List.of(
                "--jars", String.join(",", spark.libraries()), "--class", DRIVER, spark.job(), plan.toString()));
        var program = new ProcessBuilder(command)
                .directory(requireNonNull(plan.getParent()).toFile());
        program.environment().keySet().removeIf(variable -> variable.startsWith("TADKA_"));
        program.environment().put("SPARK_HOME", spark.home());
        program.environment().put("JAVA_HOME", System.getProperty("java.home"));
        if (master.startsWith("local")) {
            program.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
        }
        return program;
    }

    /** A cluster's work is not this machine's, so only an agent on its hosts can explain it. */
    private static Phase begin(String name, String doing, String master, JobContext job) {
        job.say(doing);
        Phase phase = job.phase(name);
        return master.startsWith("local")
                ? phase
                : phase.waitsOnBackend(List.of(URI.create("spark://" + master.replaceAll(".*//|,.*", ""))));
    }

    private static ClusterEvent await(AnsweringProgram driver, JobContext job, boolean nextPass)
            throws InterruptedException {
        try {
            for (String line = nextPass ? driver.ask("next") : driver.nextAnswer(); ; line = driver.nextAnswer()) {
                ClusterEvent event = JsonLines.decode(line.getBytes(UTF_8), ClusterEvent.class);
                if (event.failure() != null) {
                    throw new JobFailed("Spark failed: " + event.failure());
                } else if (event.done()) {
                    return event;
                }
                job.progress(event.parts(), event.ofParts(), "tasks");
            }
        } catch (IOException ended) {
            throw new JobFailed("Spark's driver ended: " + ended.getMessage(), ended);
        }
    }
}
