package dev.tadka.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tadka.cookbook.JsonLines;
import dev.tadka.ingestion.cluster.ClusterEvent;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkStageInfo;
import org.apache.spark.api.java.JavaSparkContext;

/** The driver. It holds the names of the files and a few counts for each part, and never a recipe. */
public final class SparkIngest {
    private static final Duration PROGRESS_EVERY = Duration.ofMillis(500);
    private static final Duration LONGEST_WAIT_FOR_WORKERS = Duration.ofMinutes(5);

    private SparkIngest() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Semaphore asked = listen();
        var plan = new PlanInTransit(Files.readAllBytes(Path.of(arguments[0])));
        // Its pages ask for no password.
        SparkConf settings = new SparkConf()
                .setAppName("tadka ingest")
                .setIfMissing("spark.ui.enabled", "false")
                .setIfMissing("spark.log.level", "WARN");
        try (var spark = new JavaSparkContext(settings)) {
            awaitWorkers(spark);
            Thread.ofPlatform().daemon().start(() -> reportProgress(spark));
            var passes = new ClusterPasses(spark, plan);
            tell(ClusterEvent.DONE);
            asked.acquire();
            passes.unify();
            tell(ClusterEvent.DONE);
            asked.acquire();
            passes.tag();
            tell(ClusterEvent.DONE);
            asked.acquire();
            tell(passes.deduplicate());
        } catch (Exception failure) {
            // Spark puts the task's own stack below the first line.
            tell(ClusterEvent.failed(
                    String.valueOf(failure.getMessage()).lines().findFirst().orElse(failure.toString())));
        }
    }

    /** The input closes when the service ends or cancels the job, even if it is killed. */
    private static Semaphore listen() {
        var asked = new Semaphore(0);
        Thread.ofPlatform().daemon().start(() -> {
            new BufferedReader(new InputStreamReader(System.in, UTF_8)).lines().forEach(_ -> asked.release());
            System.exit(0);
        });
        return asked;
    }

    /** Spark itself would wait for ever. */
    private static void awaitWorkers(JavaSparkContext spark) throws InterruptedException, ExecutionException {
        try {
            spark.parallelize(List.of(0), 1).countAsync().get(LONGEST_WAIT_FOR_WORKERS.toSeconds(), TimeUnit.SECONDS);
        } catch (TimeoutException none) {
            throw new IllegalStateException(
                    "No worker took a task in %d minutes. Check that the cluster has free cores and runs Java 25."
                            .formatted(LONGEST_WAIT_FOR_WORKERS.toMinutes()),
                    none);
        }
    }

    private static void reportProgress(JavaSparkContext spark) {
        while (true) {
            LockSupport.parkNanos(PROGRESS_EVERY.toNanos());
            for (int id : spark.statusTracker().getActiveStageIds()) {
                SparkStageInfo stage = spark.statusTracker().getStageInfo(id);
                if (stage != null) {
                    tell(ClusterEvent.progress(stage.numCompletedTasks(), stage.numTasks()));
                }
            }
        }
    }

    private static void tell(ClusterEvent event) {
        System.out.writeBytes(JsonLines.encode(event));
        System.out.flush();
    }
}
