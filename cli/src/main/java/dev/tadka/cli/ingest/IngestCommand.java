package dev.tadka.cli.ingest;

import dev.tadka.cli.client.JobFollower;
import dev.tadka.cli.client.Services;
import dev.tadka.cli.client.Uploads;
import dev.tadka.cli.install.ChosenInstall;
import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.cli.terminal.Interruption;
import dev.tadka.cli.terminal.Terminal;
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
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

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

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (paths.isEmpty() && wikibooks.isEmpty() && wikipedia.isEmpty() && gutenberg.isEmpty()) {
            throw new CommandFailed("Name a file or a folder, or a source to fetch. See ./tadka ingest --help");
        }
        Services services = ChosenInstall.fromEnvironment().services();
        JsonNode accepted = services.post(Service.INGEST, "/corpora", request(new Uploads(services)));
        JobFollower job = new JobFollower(services, Service.INGEST, accepted, terminal);
        try (var _ = Interruption.runs(job::cancel)) {
            JsonNode corpus = job.untilSucceeded().path("result");
            terminal.result(corpus, () -> CorpusText.of(corpus));
            return CorpusText.isEmpty(corpus) ? 1 : 0;
        }
    }

    private ObjectNode request(Uploads uploads) throws IOException {
        ObjectNode request = JsonMapper.shared().createObjectNode().put("similarity", similarity);
        ArrayNode sources = request.putArray("sources");
        for (Path path : paths) {
            credited(sources).put("upload", uploads.send(path, prefix(path)));
        }
        wikibooks.forEach(category -> credited(sources).put("wikibooks", category));
        wikipedia.forEach(category -> credited(sources).put("wikipedia", category));
        gutenberg.forEach(book -> credited(sources).put("gutenberg", book));
        return request;
    }

    private ObjectNode credited(ArrayNode sources) {
        return sources.addObject().put("license", license).put("attribution", attribution);
    }

    /** Among several folders, a file's name alone would not say where it lies. */
    private String prefix(Path path) {
        Path name = path.toAbsolutePath().normalize().getFileName();
        return paths.size() > 1 && Files.isDirectory(path) && name != null
                ? name.toString().replaceFirst("^\\.+", "") + "/"
                : "";
    }
}
