package dev.tadka.cli.ingest;

import dev.tadka.cli.client.JobFollower;
import dev.tadka.cli.client.Services;
import dev.tadka.cli.client.Uploads;
import dev.tadka.cli.install.Home;
import dev.tadka.cli.install.Service;
import dev.tadka.cli.terminal.Interruption;
import dev.tadka.cli.terminal.Terminal;
import java.io.IOException;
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

    private static final int REJECTS_SHOWN = 10;

    @Mixin
    Terminal terminal = new Terminal();

    @Parameters(arity = "1..*", paramLabel = "PATH")
    List<Path> paths = new ArrayList<>();

    @Option(names = "--license", description = "The licence of recipes that do not name their own.")
    @Nullable
    String license;

    @Option(names = "--attribution", description = "Whom to credit for recipes that do not say.")
    @Nullable
    String attribution;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Services services = new Services(Home.fromEnvironment());
        ObjectNode request = JsonMapper.shared().createObjectNode();
        ArrayNode sources = request.putArray("sources");
        for (Path path : paths) {
            sources.addObject()
                    .put("upload", new Uploads(services).send(path))
                    .put("license", license)
                    .put("attribution", attribution);
        }
        JobFollower job =
                new JobFollower(services, Service.INGEST, services.post(Service.INGEST, "/corpora", request), terminal);
        try (var _ = Interruption.runs(job::cancel)) {
            JsonNode corpus = job.untilSucceeded().path("result");
            terminal.result(corpus, () -> describe(corpus, services));
        }
        return 0;
    }

    private static String describe(JsonNode corpus, Services services) {
        String id = corpus.path("id").asString();
        StringBuilder text =
                new StringBuilder("Corpus " + id + (corpus.path("reused").asBoolean() ? " (reused)" : ""));
        text.append('\n').append(corpus.path("headline").asString()).append('\n');
        String route = "/corpora/" + id + "/rejected";
        JsonNode rejects = services.get(Service.INGEST, route + "?size=" + REJECTS_SHOWN);
        for (JsonNode reject : rejects.path("items")) {
            text.append("  rejected: %s, %s: %s\n"
                    .formatted(
                            reject.path("file").asString(),
                            reject.path("place").asString(),
                            reject.path("reason").asString()));
        }
        if (rejects.path("total").asLong() > REJECTS_SHOWN) {
            text.append("  The rest are listed at /api/v1").append(route);
        }
        return text.toString();
    }
}
