package dev.tadka.ingestion.read.collection;

import dev.tadka.cookbook.LeftOut;
import dev.tadka.cookbook.Rejected;
import dev.tadka.cookbook.Skipped;
import dev.tadka.ingestion.read.Article;
import dev.tadka.ingestion.read.ReadLimits;
import dev.tadka.ingestion.read.ReadRecipe;
import dev.tadka.ingestion.read.ReadSink;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.json.JsonMapper;

/** Prints what the readers make of files, as JSON Lines, with no service running. */
public final class PrintRecipes implements ReadSink {

    private final JsonMapper json = new JsonMapper();
    private final PrintStream out;
    private boolean anyRejected;

    PrintRecipes(OutputStream out) {
        this.out = new PrintStream(new BufferedOutputStream(out), false, StandardCharsets.UTF_8);
    }

    /** Exits with 1 if a record was rejected, and with 2 if a path is missing. */
    public static void main(String[] paths) throws IOException {
        List<Path> sources = Arrays.stream(paths).map(Path::of).toList();
        List<Path> missing = sources.stream().filter(Files::notExists).toList();
        if (sources.isEmpty() || !missing.isEmpty()) {
            System.err.println(sources.isEmpty() ? "Name the files or folders to read." : "Not found: " + missing);
            System.exit(2);
        }
        System.exit(new PrintRecipes(System.out).print(sources) ? 0 : 1);
    }

    /** Whether every record was read. */
    boolean print(List<Path> sources) throws IOException {
        CollectionReader reader = new CollectionReader(ReadLimits.DEFAULTS);
        for (Path source : sources) {
            reader.read(source, this);
        }
        out.flush();
        return !anyRejected;
    }

    @Override
    public void recipe(ReadRecipe recipe) {
        line("recipe", recipe);
    }

    @Override
    public void article(Article article) {
        line("article", article);
    }

    @Override
    public void rejected(Rejected rejected) {
        anyRejected = true;
        line("rejected", rejected);
    }

    @Override
    public void skipped(Skipped skipped) {
        line("skipped", skipped);
    }

    @Override
    public void leftOut(LeftOut part) {
        line("leftOut", part);
    }

    private void line(String kind, Object value) {
        out.println(json.writeValueAsString(Map.of(kind, value)));
    }
}
