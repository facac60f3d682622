package dev.tadka.eval.replay;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.models.ModelAt;
import dev.tadka.inference.ModelRole;
import dev.tadka.inference.ModelServer;
import dev.tadka.inference.PooledModel;
import dev.tadka.inference.ServerPool;
import java.util.function.Function;
import org.springframework.stereotype.Component;

/** Each model's id in the pool is the name under which its servers list it. */
@Component
public class ReplayedModels {
    private final ServerPool pool;

    ReplayedModels(ServerPool pool) {
        this.pool = pool;
    }

    public PooledModel of(ModelRole role, ModelAt model) {
        Function<ModelServer, String> check = server -> {
            server.requireModel(model.model());
            return model.model();
        };
        return pool.model(model.model(), role, model.endpoints(), check).anew();
    }

    public PooledModel withAdapter(ModelAt base, Artifact adapter) {
        String name = ModelServer.adapterName(adapter.id(), base.model());
        Function<ModelServer, String> load = server -> server.loadAdapter(adapter.id(), adapter.folder(), base.model());
        return pool.model(name, ModelRole.STUDENT, base.endpoints(), load).anew();
    }
}
