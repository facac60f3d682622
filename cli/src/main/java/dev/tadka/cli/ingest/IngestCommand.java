package dev.tadka.cli.ingest;

import dev.tadka.cli.client.FileUploads;
import dev.tadka.cli.client.JobFollower;
import dev.tadka.cli.client.Services;
import dev.tadka.cli.install.ChosenInstall;
import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.cli.terminal.Interruption;
import dev.tadka.cli.terminal.Terminal;
import dev.tadka.contract.gateway.CookbookAddition;
import dev.tadka.contract.ids.JobId;
import dev.tadka.contract.ids.UploadId;
import dev.tadka.contract.ingest.CorpusRequest;
import dev.tadka.contract.ingest.CorpusResult;
import dev.tadka.contract.ingest.CorpusSource;
import dev.tadka.contract.ingest.ReadingRequest;
import dev.tadka.contract.install.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "ingest", description = "Read recipe files, folders or archives into a corpus.")
public final class IngestCommand implements Callable<Integer> {

    @Mixin
    Terminal terminal = new Terminal();

    @Parameters(paramLabel = "PATH", description = "A file, a folder or an archive.")
    List<Path> paths = new ArrayList<>();

    @Option(names = "--wikibooks", paramLabel = "CATEGORY", description = "Fetch a category of Wikibooks.")
    List<String> wikibooks = new ArrayList<>();

    @Option(names = "--wikipedia", paramLabel = "CATEGORY", description = "Fetch a category of Wikipedia.")
    List<String> wikipedia = new ArrayList<>();

    @Option(names = "--gutenberg", paramLabel = "NUMBER", description = "Fetch a book of Project Gutenberg.")
    List<Integer> gutenberg = new ArrayList<>();

    @Option(names = "--license", description = "The licence of recipes that do not name their own.")
    @Nullable
    String license;

    @Option(names = "--attribution", description = "Whom to credit for recipes that do not say.")
    @Nullable
    String attribution;

    @Option(names = "--similarity", description = "From 0.5 to 1: how alike two recipes are before they count as one.")
    @Nullable
    Double similarity;

    @Option(names = "--add", description = "Add the recipes to the household's cookbook at once, and make no corpus.")
    boolean add;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (paths.isEmpty() && wikibooks.isEmpty() && wikipedia.isEmpty() && gutenberg.isEmpty()) {
            throw new CommandFailed("Name a file or a folder, or a source to fetch. See ./tadka ingest --help");
        }
        if (add && !(wikibooks.isEmpty() && wikipedia.isEmpty() && gutenberg.isEmpty() && similarity == null)) {
            throw new CommandFailed("--add takes files and folders, with --license and --attribution.");
        }
        Services services = ChosenInstall.fromEnvironment().services();
        CorpusRequest request = request(new FileUploads(services));
        if (add) {
            CookbookAddition addition = services.call(
                    tadka -> tadka.gateway().addToCookbook(new ReadingRequest(request.sources(), null, null)));
            terminal.result(addition, () -> AdditionText.of(addition));
            return 0;
        }
        JobId id = services.call(tadka -> tadka.ingest().start(request, null)).id();
        JobFollower job = new JobFollower(services, Service.INGEST, id, terminal);
        try (var _ = Interruption.runs(job::cancel)) {
            CorpusResult corpus = job.untilSucceeded(CorpusResult.class);
            terminal.result(corpus, () -> CorpusText.of(corpus));
            return CorpusText.isEmpty(corpus) ? 1 : 0;
        }
    }

    private CorpusRequest request(FileUploads uploads) throws IOException {
        List<CorpusSource> sources = new ArrayList<>();
        for (Path path : paths) {
            sources.add(CorpusSource.ofUpload(new UploadId(uploads.send(path, prefix(path))), license, attribution));
        }
        wikibooks.forEach(category -> sources.add(fetched(category, null, null)));
        wikipedia.forEach(category -> sources.add(fetched(null, category, null)));
        gutenberg.forEach(book -> sources.add(fetched(null, null, book)));
        return new CorpusRequest(sources, similarity);
    }

    private CorpusSource fetched(@Nullable String ofWikibooks, @Nullable String ofWikipedia, @Nullable Integer book) {
        return new CorpusSource(null, null, ofWikibooks, ofWikipedia, book, null, null, null, license, attribution);
    }

    /** Among several folders, a file's name alone would not say where it lies. */
    private String prefix(Path path) {
        Path name = path.toAbsolutePath().normalize().getFileName();
        return paths.size() > 1 && Files.isDirectory(path) && name != null
                ? name.toString().replaceFirst("^\\.+", "") + "/"
                : "";
    }
}
