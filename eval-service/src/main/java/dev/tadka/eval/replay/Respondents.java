package dev.tadka.eval.replay;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.models.ModelAt;
import dev.tadka.inference.ModelServer;
import dev.tadka.inference.ModelServers;
import dev.tadka.inference.Role;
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

    public Respondent of(Role role, ModelAt model) {
        return new Respondent(
                serversOf(role, model), model.model(), server -> server.requireModel(model.model()), retryPause);
    }

    public Respondent withAdapter(ModelAt base, Artifact adapter) {
        return new Respondent(
                serversOf(Role.STUDENT, base),
                ModelServer.adapterName(adapter.id(), base.model()),
                server -> server.loadAdapter(adapter.id(), adapter.folder(), base.model()),
                retryPause);
    }

    private List<ModelServer> serversOf(Role role, ModelAt model) {
        return model.endpoints().stream()
                .map(endpoint -> servers.at(role, endpoint))
                .distinct()
                .toList();
    }
}
