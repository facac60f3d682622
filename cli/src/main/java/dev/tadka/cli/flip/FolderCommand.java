package dev.tadka.cli.flip;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tadka.cli.terminal.Interruption;
import dev.tadka.telemetry.flip.FlipFailed;
import dev.tadka.telemetry.flip.FolderWork;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The user's command, as work on a folder. What it prints is kept only to explain a failure. */
final class FolderCommand implements FolderWork, AutoCloseable {

    static final String FOLDER = "{}";

    private static final int BYTES_SHOWN = 2000;

    private final List<String> words;
    private final Path scratch = Files.createTempDirectory("tadka-flip-");
    private final Path complaints = scratch.resolve("complaints");
    private final Path link = scratch.resolve("folder");
    private int runs;

    FolderCommand(List<String> words) throws IOException {
        this.words = words;
        Stream.of(scratch, complaints, link).forEach(path -> path.toFile().deleteOnExit());
    }

    @Override
    public Trial runOn(Path folder) throws IOException, InterruptedException {
        String name = plainName(folder);
        var program = new ProcessBuilder(
                        words.stream().map(word -> word.replace(FOLDER, name)).toList())
                .redirectInput(new File("/dev/null"))
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(complaints.toFile());
        runs++;
        long began = System.nanoTime();
        Process process;
        try {
            process = program.start();
        } catch (IOException missing) {
            throw new FlipFailed(String.valueOf(missing.getMessage()));
        }
        try (var _ = Interruption.runs(() -> Stream.concat(process.descendants(), Stream.of(process.toHandle()))
                .toList()
                .forEach(ProcessHandle::destroy))) {
            if (process.waitFor() != 0) {
                String said = new String(Files.readAllBytes(complaints), UTF_8);
                throw new FlipFailed("The command ended with status %d%s\n%s"
                        .formatted(
                                process.exitValue(),
                                runs == 1
                                        ? "."
                                        : " on run " + runs
                                                + ". It must be safe to repeat on what it left in the folder.",
                                said.substring(Math.max(0, said.length() - BYTES_SHOWN)))
                        .strip());
            }
        }
        return new Trial((System.nanoTime() - began) / 1e9, List.of());
    }

    @Override
    public void close() throws IOException {
        for (Path path : List.of(link, complaints, scratch)) {
            Files.deleteIfExists(path);
        }
    }

    /** The name may land inside a shell's script, where a space or a quotation mark in it would be obeyed. */
    private String plainName(Path folder) throws IOException {
        if (folder.toString().matches("[\\w./+-]+")) {
            return folder.toString();
        }
        Files.deleteIfExists(link);
        return Files.createSymbolicLink(link, folder) + "/.";
    }
}
