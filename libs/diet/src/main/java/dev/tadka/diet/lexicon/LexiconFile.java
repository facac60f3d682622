package dev.tadka.diet.lexicon;

import dev.tadka.text.Encodings;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The text of one lexicon file, under the name that errors call it by. */
record LexiconFile(String name, String text, boolean builtIn) {
    private static final int MAX_BYTES = 8 << 20;

    /** The files of this library, which {@code index.txt} lists because a jar's folders cannot be listed. */
    static List<LexiconFile> shipped() {
        return resource("index.txt")
                .lines()
                .map(name -> new LexiconFile("built-in/" + name, resource(name), true))
                .toList();
    }

    /** The {@code .txt} files of a folder, in the order of their names. What cannot be read is a fault. */
    static List<LexiconFile> in(Path folder, Faults faults) {
        List<LexiconFile> files = new ArrayList<>();
        for (Path file : listing(folder, faults)) {
            String name = String.valueOf(file.getFileName());
            try {
                if (Files.size(file) > MAX_BYTES) {
                    faults.add(new LexiconFault(name, 0, "a lexicon file may have at most 8 MiB"));
                } else {
                    files.add(new LexiconFile(name, Encodings.text(Files.readAllBytes(file)), false));
                }
            } catch (IOException e) {
                faults.add(new LexiconFault(name, 0, "cannot be read" + cause(e)));
            }
        }
        return files;
    }

    private static List<Path> listing(Path folder, Faults faults) {
        if (!Files.exists(folder)) {
            return List.of();
        }
        try (Stream<Path> listing = Files.list(folder)) {
            return listing.filter(LexiconFile::isLexiconFile).sorted().toList();
        } catch (IOException | UncheckedIOException e) {
            faults.add(new LexiconFault(
                    String.valueOf(folder.getFileName()), 0, "cannot be read as a folder of lexicon files" + cause(e)));
            return List.of();
        }
    }

    /** The exception's own message would give away the path. */
    private static String cause(Exception e) {
        return " (" + e.getClass().getSimpleName() + ")";
    }

    private static boolean isLexiconFile(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.endsWith(".txt") && !name.startsWith(".") && Files.isRegularFile(file);
    }

    private static String resource(String name) {
        try (InputStream in = LexiconFile.class.getResourceAsStream(name)) {
            if (in == null) {
                throw new BadLexicon(new LexiconFault(name, 0, "missing from the build"));
            }
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
