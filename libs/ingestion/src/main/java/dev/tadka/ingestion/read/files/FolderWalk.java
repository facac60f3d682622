package dev.tadka.ingestion.read.files;

import dev.tadka.cookbook.Rejected;
import dev.tadka.cookbook.Skipped;
import dev.tadka.ingestion.read.ReadLimits;
import dev.tadka.ingestion.read.ReadSink;
import dev.tadka.ingestion.read.recipe.Source;
import dev.tadka.ingestion.read.text.PlainText;
import dev.tadka.ingestion.read.text.Unreadable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Visits a file, or the files below a folder in the order of their names, and never leaves that folder. */
public final class FolderWalk {

    static final String HIDDEN = "Hidden files and folders are not read";

    private final Path root;
    private final ReadLimits limits;
    private final ReadSink sink;
    private final Visitor visitor;

    /** Is given each regular file, with its name below the folder. */
    @FunctionalInterface
    public interface Visitor {
        void visit(Path file, String name) throws IOException;
    }

    private FolderWalk(Path root, ReadLimits limits, ReadSink sink, Visitor visitor) {
        this.root = root;
        this.limits = limits;
        this.sink = sink;
        this.visitor = visitor;
    }

    public static void walk(Path fileOrFolder, ReadLimits limits, ReadSink sink, Visitor visitor) throws IOException {
        Path root = fileOrFolder.toRealPath();
        FolderWalk walk = new FolderWalk(root, limits, sink, visitor);
        if (Files.isDirectory(root)) {
            walk.folder(root, "", 0);
        } else {
            walk.visit(root, PlainText.clean(String.valueOf(fileOrFolder.getFileName())), 0);
        }
    }

    static boolean isHidden(String name) {
        return name.startsWith(".") || name.equals("__MACOSX") || name.equals("Icon\r");
    }

    private void folder(Path folder, String prefix, int depth) throws IOException {
        if (depth > limits.maxNesting()) {
            throw new Unreadable(Unreadable.past("The folder lies too deep", "maxNesting", limits.maxNesting()));
        }
        List<Path> children;
        try (Stream<Path> listing = Files.list(folder)) {
            children = listing.sorted().toList();
        }
        for (Path child : children) {
            String name = String.valueOf(child.getFileName());
            if (isHidden(name)) {
                sink.skipped(new Skipped(prefix + PlainText.clean(name), Source.WHOLE_FILE, HIDDEN));
            } else {
                visit(child, prefix + PlainText.clean(name), depth);
            }
        }
    }

    private void visit(Path path, String name, int depth) throws InterruptedIOException {
        try {
            if (Files.isSymbolicLink(path)) {
                link(path, name);
            } else if (Files.isDirectory(path)) {
                folder(path, name + "/", depth + 1);
            } else if (Files.isRegularFile(path)) {
                visitor.visit(path, name);
            } else {
                sink.skipped(new Skipped(name, Source.WHOLE_FILE, "Not a regular file"));
            }
        } catch (InterruptedIOException e) {
            throw e;
        } catch (IOException e) {
            sink.rejected(new Rejected(name, Source.WHOLE_FILE, Unpacker.reason(e)));
        }
    }

    private void link(Path link, String name) throws IOException {
        if (Files.exists(link) && link.toRealPath().startsWith(root)) {
            sink.skipped(new Skipped(name, Source.WHOLE_FILE, "A link to something that is read under its own name"));
        } else {
            throw new Unreadable("The link leads out of the folder and is not followed");
        }
    }
}
