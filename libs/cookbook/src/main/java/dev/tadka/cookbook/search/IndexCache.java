package dev.tadka.cookbook.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.tadka.cookbook.question.QuestionReader;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.reading.DataBlock;
import dev.tadka.system.DurableFiles;
import dev.tadka.system.Sha256;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.System.Logger.Level;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.store.NoLockFactory;
import org.apache.lucene.util.IOUtils;
import org.apache.lucene.util.Version;

/**
 * A folder of indexes, one for each corpus, lexicon and version of this code. An index gets its name by a rename once
 * it is whole, so any number of processes may share the folder, and any of it may be deleted.
 */
public final class IndexCache {
    /** Raise it when the code writes a different index for the same corpus. The data files count by themselves. */
    private static final int VERSION = 5;

    private static final int MOST_KEPT = 6;
    private static final Duration ABANDONED_AFTER = Duration.ofHours(6);
    private static final String DRAFT = ".draft-";
    private static final String LOCK = ".lock";
    private static final Pattern OURS = Pattern.compile("[0-9a-f]{64}-[0-9a-f]{16}");
    private static final System.Logger LOG = System.getLogger(IndexCache.class.getName());

    /** A file lock belongs to the whole process, so its threads take turns here first. */
    private static final Map<Path, Lock> TURNS = new ConcurrentHashMap<>();

    private final Path root;

    /** @param cache the install's cache folder */
    public IndexCache(Path cache) {
        this.root = cache.resolve("search").toAbsolutePath();
    }

    /**
     * The corpus's index, built first if it is missing or damaged. That takes minutes for a million recipes, and
     * opening one reads it through, so keep what this returns.
     *
     * @throws DamagedCorpus if it has to be built and the corpus is not whole
     */
    public CorpusIndex open(StoredCorpus corpus, Lexicon lexicon) {
        Path folder = root.resolve(corpus.id() + "-" + version(lexicon));
        var reader = TermReader.of(lexicon);
        Lock turn = TURNS.computeIfAbsent(folder, _ -> new ReentrantLock());
        turn.lock();
        try {
            Optional<CorpusIndex> built = openIfWhole(folder, reader);
            return built.isPresent() ? built.get() : build(corpus, reader, folder);
        } catch (IOException e) {
            throw new UncheckedIOException("The search index cannot be written in " + root + ": " + e, e);
        } finally {
            turn.unlock();
        }
    }

    private CorpusIndex build(StoredCorpus corpus, TermReader reader, Path folder) throws IOException {
        // The recipes are the household's own, and the cache is otherwise open to read.
        Files.createDirectories(root.getParent());
        Files.createDirectories(
                root, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        Path draft = root.resolve(folder.getFileName() + DRAFT + UUID.randomUUID());
        try (FileChannel lock = FileChannel.open(root.resolve(folder.getFileName() + LOCK), CREATE, WRITE)) {
            waitFor(lock);
            Optional<CorpusIndex> builtMeanwhile = openIfWhole(folder, reader);
            if (builtMeanwhile.isPresent()) {
                return builtMeanwhile.get();
            }
            discard(folder);
            IndexWriting.write(corpus, reader, draft);
            try {
                DurableFiles.rename(draft, folder);
            } catch (FileSystemException taken) {
                LOG.log(Level.DEBUG, "Another process has built the same index", taken);
            }
            CorpusIndex index = open(folder, reader);
            prune();
            return index;
        } finally {
            discard(draft);
        }
    }

    /** The lock only saves work that would be done twice, so a file system without locks is no fault. */
    private static void waitFor(FileChannel lock) {
        try {
            lock.lock();
        } catch (IOException e) {
            LOG.log(Level.DEBUG, "Building the index without a lock", e);
        }
    }

    private static Optional<CorpusIndex> openIfWhole(Path folder, TermReader reader) {
        try {
            return Files.isDirectory(folder) ? Optional.of(open(folder, reader)) : Optional.empty();
        } catch (IOException | RuntimeException e) {
            LOG.log(Level.WARNING, "The search index {0} is damaged, and is built again: {1}", folder, e.toString());
            return Optional.empty();
        }
    }

    private static CorpusIndex open(Path folder, TermReader reader) throws IOException {
        var index = new CorpusIndex(
                new RecipeIndex(part(folder, IndexWriting.RECIPES), reader),
                new ArticleIndex(part(folder, IndexWriting.ARTICLES)));
        var _ = folder.toFile().setLastModified(System.currentTimeMillis());
        return index;
    }

    private static LuceneIndex part(Path folder, String name) throws IOException {
        return LuceneIndex.open(FSDirectory.open(folder.resolve(name).toRealPath(), NoLockFactory.INSTANCE));
    }

    /** Keeps those that were opened last. A process that has one open keeps its files until it lets go. */
    private void prune() throws IOException {
        List<File> all;
        try (Stream<Path> children = Files.list(root)) {
            all = children.map(Path::toFile).toList();
        }
        Map<File, Long> used = all.stream().collect(Collectors.toMap(file -> file, File::lastModified));
        all.stream()
                .filter(file -> OURS.matcher(file.getName()).matches())
                .sorted(Comparator.<File, Long>comparing(file -> used.getOrDefault(file, 0L))
                        .reversed())
                .skip(MOST_KEPT)
                .forEach(file -> discard(file.toPath()));
        long cutoff = System.currentTimeMillis() - ABANDONED_AFTER.toMillis();
        all.stream()
                .filter(file -> OURS.matcher(file.getName()).lookingAt()
                        && file.getName().contains("."))
                .filter(file -> file.lastModified() < cutoff)
                .forEach(file -> discard(file.toPath()));
    }

    /** What is half deleted is found damaged, or is pruned later, so a failure here fails nothing. */
    private static void discard(Path path) {
        try {
            IOUtils.rm(path);
        } catch (IOException e) {
            LOG.log(Level.DEBUG, "Could not delete " + path, e);
        }
    }

    private static String version(Lexicon lexicon) {
        MessageDigest digest = Sha256.digest();
        digest.update((VERSION + " " + Version.LATEST + " " + lexicon.hash()).getBytes(UTF_8));
        digest.update(QuestionReader.knowledge().getBytes(UTF_8));
        Glossary.FILES.forEach(file ->
                digest.update(DataBlock.in(Glossary.class, file).toString().getBytes(UTF_8)));
        return HexFormat.of().formatHex(digest.digest(), 0, 8);
    }
}
