package dev.tadka.bench.ingest;

import dev.tadka.bench.Programs;
import dev.tadka.experiments.ThreePasses;
import dev.tadka.system.DurableFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tools.jackson.databind.json.JsonMapper;

/** The three passes in a JVM of their own, whose heap is limited. */
final class ScaleRun {
    private static final int WARM_UP_RECIPES = 20_000;
    private static final String WARM_UP = "warm-up.jsonl";
    private static final String INPUT = "input.jsonl";
    private static final String RESULT = "result.json";

    private ScaleRun() {}

    static ThreePasses timed(SyntheticRecipes recipes, int count, int heapMebibytes, Path scratch)
            throws IOException, InterruptedException {
        return run(recipes, count, heapMebibytes, true, scratch);
    }

    /** For its counts alone. It leaves out the warm-up and the optimising compiler, so its times mean nothing. */
    static ThreePasses untimed(SyntheticRecipes recipes, int count, int heapMebibytes, Path scratch)
            throws IOException, InterruptedException {
        return run(recipes, count, heapMebibytes, false, scratch);
    }

    private static ThreePasses run(SyntheticRecipes recipes, int count, int heapMebibytes, boolean timed, Path scratch)
            throws IOException, InterruptedException {
        String heap = "-Xmx" + heapMebibytes + "m";
        Path folder = Files.createTempDirectory(scratch, "scale");
        recipes.write(timed ? Math.min(count, WARM_UP_RECIPES) : 1, folder.resolve(WARM_UP));
        recipes.write(count, folder.resolve(INPUT));
        var jvm = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                heap,
                "-XX:TieredStopAtLevel=" + (timed ? 4 : 1),
                "-XX:+ExitOnOutOfMemoryError",
                "-cp",
                System.getProperty("java.class.path"),
                ScaleRun.class.getName(),
                folder.toString());
        Programs.run("take " + count + " recipes through the passes with " + heap, jvm, folder.resolve("run.log"));
        ThreePasses result = JsonMapper.shared().readValue(folder.resolve(RESULT), ThreePasses.class);
        DurableFiles.deleteTree(folder);
        return result;
    }

    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        // Compiling would otherwise swell the small run, and flatter the ratio of the two.
        ThreePasses.run(List.of(folder.resolve(WARM_UP)), folder.resolve("warm-up"));
        ThreePasses result = ThreePasses.run(List.of(folder.resolve(INPUT)), folder.resolve("corpus"));
        JsonMapper.shared().writeValue(folder.resolve(RESULT), result);
    }
}
