package dev.tadka.bench;

import dev.tadka.system.LastLines;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Runs a program to its end, and never leaves it behind. */
public final class Programs {
    private static final int LINES_SHOWN = 20;

    private Programs() {}

    public static void run(String purpose, ProcessBuilder program, Path log) throws IOException, InterruptedException {
        Process process =
                program.redirectErrorStream(true).redirectOutput(log.toFile()).start();
        Thread onExit = new Thread(process::destroyForcibly);
        Runtime.getRuntime().addShutdownHook(onExit);
        try {
            if (process.waitFor() != 0) {

                throw new BenchmarkFailed(
                        "Could not " + purpose + ":\n" + LastLines.of(Files.readAllLines(log), LINES_SHOWN));
            }
        } finally {
            process.destroyForcibly();
            Runtime.getRuntime().removeShutdownHook(onExit);
        }
    }
}
