package dev.tadka.eval.replay;

import dev.tadka.inference.ModelServer;
import dev.tadka.inference.ModelServers;
import dev.tadka.platform.artifacts.Artifact;
import java.time.Duration;
import java.util.List;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

@Component
public class Respondents {
    private final ModelServers servers;
    private final Duration retryPause;

    Respondents(ModelServers servers, @Value("${tadka.eval.retry-pause}") Duration retryPause) {
        this.servers = servers;
        this.retryPause = retryPause;
    }

    public Respondent of(ModelAt model) {
        return new Respondent(
                serversOf(model), model.model(), server -> server.requireModel(model.model()), retryPause);
    }

    public Respondent withAdapter(ModelAt base, Artifact adapter) {
        return new Respondent(
                serversOf(base),
                ModelServer.adapterName(adapter.id(), base.model()),
                server -> server.loadAdapter(adapter.id(), adapter.folder(), base.model()),
                retryPause);
    }

    private List<ModelServer> serversOf(ModelAt model) {
        return model.endpoints().stream().map(servers::at).distinct().toList();
    }
}
