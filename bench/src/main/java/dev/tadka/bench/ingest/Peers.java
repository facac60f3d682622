package dev.tadka.bench.ingest;

import static java.util.Objects.requireNonNull;

import dev.tadka.bench.Programs;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.cookbook.RecipeSimilarity;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tools.jackson.databind.json.JsonMapper;

/** datasketch and rensa, in a Python environment of their own in the cache. */
final class Peers {
    private static final String DATASKETCH = "datasketch==2.0.0";
    private static final String RENSA = "rensa==0.5.0";

    private final Path python;
    private final Path scratch;

    private Peers(Path python, Path scratch) {
        this.python = python;
        this.scratch = scratch;
    }

    /** Once they are installed, this takes a moment and needs no network. */
    static Peers install(Path cache, String uv, String basePython, Path scratch)
            throws IOException, InterruptedException {
        Path environment = cache.resolve("bench/ingest-peers");
        Path python = environment.resolve("bin/python");
        Path log = scratch.resolve("install.log");
        if (!Files.exists(python)) {
            var make = new ProcessBuilder(uv, "venv", "--allow-existing", "-p", basePython, environment.toString());
            Programs.run("make a Python environment", make, log);
        }
        var install = new ProcessBuilder(uv, "pip", "install", "-p", python.toString(), DATASKETCH, RENSA);
        Programs.run("install the peers", install, log);
        return new Peers(python, scratch);
    }

    List<Timing> time(List<List<String>> rows, int rounds) throws IOException, InterruptedException {
        Path script = scratch.resolve("peers.py");
        Path words = scratch.resolve("words.jsonl");
        Path results = scratch.resolve("peers.json");
        try (InputStream source = requireNonNull(Peers.class.getResourceAsStream("peers.py"))) {
            Files.copy(source, script);
        }
        JsonLines.writeAll(words, rows);
        var program = new ProcessBuilder(
                python.toString(),
                "-I",
                script.toString(),
                words.toString(),
                results.toString(),
                Double.toString(RecipeSimilarity.USUAL),
                Integer.toString(rounds));
        program.environment().put("RAYON_NUM_THREADS", "1");
        program.environment().put("OPENBLAS_NUM_THREADS", "1");
        Programs.run("time the peers", program, scratch.resolve("peers.log"));
        return List.of(JsonMapper.shared().readValue(results, Timing[].class));
    }
}
