package dev.tadka.gateway.backend;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.inference.InferenceFailed;
import dev.tadka.inference.InferenceFailed.Kind;
import dev.tadka.inference.ModelRole;
import dev.tadka.inference.ModelServer;
import dev.tadka.inference.PooledModel;
import dev.tadka.inference.ServerPool;
import dev.tadka.platform.install.Install;
import dev.tadka.platform.web.Problems;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Knows which servers a model is on, and how to put it there. */
@Component
public class Placements implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Placements.class);
    private static final int CHECK_SECONDS = 10;

    private final ServerPool pool;
    private final ArtifactStore artifacts;
    private final Optional<String> backend;
    private final ExecutorService checking = Executors.newVirtualThreadPerTaskExecutor();

    Placements(ServerPool pool, ArtifactStore artifacts, Install install) {
        this.pool = pool;
        this.artifacts = artifacts;
        this.backend = install.backendUrl().map(URI::toString);
    }

    /** Makes sure that every server of a new model serves it, and that its adapter changes something. */
    public void load(ServedModel model) {
        PooledModel pooled = pooled(model);
        pooled.servers().forEach(server -> server.requireModel(model.baseModel()));
        pooled.loadEverywhere();
    }

    /** The servers that should have the model and do not list it, or do not say so within a few seconds. */
    public List<URI> serversWithout(ServedModel model) throws InterruptedException {
        List<ModelServer> all = pooled(model).servers();
        List<Callable<Boolean>> checks = all.stream()
                .<Callable<Boolean>>map(server -> () -> server.isReady(baseName(model, server)))
                .toList();
        List<Future<Boolean>> found = checking.invokeAll(checks, CHECK_SECONDS, TimeUnit.SECONDS);
        return IntStream.range(0, all.size())
                .filter(i -> found.get(i).state() != Future.State.SUCCESS
                        || !found.get(i).resultNow())
                .mapToObj(i -> all.get(i).uri())
                .toList();
    }

    PooledModel pooled(ServedModel model) {
        List<String> endpoints = movesToBackend(model) ? List.of(backend.orElseThrow()) : model.endpoints();
        return pool.model(model.id(), ModelRole.STUDENT, endpoints, server -> place(model, server));
    }

    @Override
    public void close() {
        checking.shutdownNow();
    }

    /** A backend given at start-up is the student, so models from before it are served there. */
    private boolean movesToBackend(ServedModel model) {
        return backend.isPresent() && !backend.get().equals(model.backendUrl()) && model.weightsId() == null;
    }

    private String place(ServedModel model, ModelServer server) {
        String base = baseName(model, server);
        String adapterId = model.adapterId();
        if (adapterId == null) {
            return base;
        }
        Artifact adapter = Problems.refusingUnavailable(() -> artifacts.find(ArtifactKind.ADAPTER, adapterId))
                .orElseThrow(() -> new InferenceFailed(Kind.ADAPTER_REFUSED, "The adapter " + adapterId + " is gone"));
        return server.loadAdapter(adapterId, adapter.folder(), base);
    }

    private String baseName(ServedModel model, ModelServer server) {
        return movesToBackend(model) ? baseOn(server, model.baseModel()) : model.baseModel();
    }

    /** vLLM lists its base model first, under whatever name its operator gave it. */
    private static String baseOn(ModelServer server, String expected) {
        List<String> listed = server.models();
        if (listed.isEmpty()) {
            throw new InferenceFailed(Kind.UNKNOWN_MODEL, "The model server at " + server.uri() + " lists no model");
        }
        if (listed.contains(expected)) {
            return expected;
        }
        if (!expected.isEmpty()) {
            LOG.warn("The backend does not list {}; its base model {} is used", expected, listed.getFirst());
        }
        return listed.getFirst();
    }
}
