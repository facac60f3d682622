package dev.tadka.console.pages;

import dev.tadka.console.run.Runs;
import dev.tadka.contract.console.Run;
import dev.tadka.contract.console.RunFilter;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.gateway.RegisteredModel;
import dev.tadka.contract.ids.ModelId;
import dev.tadka.platform.web.Paging;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Names each of the gateway's models after the run that made it. */
final class ModelLabels {
    private static final Paging RECENT_RUNS = new Paging(0, 200);

    record ModelLabel(RegisteredModel model, @Nullable Run run) {
        public String title() {
            if (run != null) {
                return "Run " + run.title();
            }
            String name = model.name();
            return name != null ? name : model.baseModel() + (isTuned() ? ", tuned" : ", untuned");
        }

        public boolean isTuned() {
            return model.adapterId() != null || model.weightsId() != null;
        }
    }

    private ModelLabels() {}

    /** In the order of the models. */
    static Map<ModelId, ModelLabel> of(List<RegisteredModel> models, Runs runs) {
        List<Run> oldestFirst = runs.list(RunFilter.ALL, RECENT_RUNS).items().reversed();
        Map<ModelId, ModelLabel> labels = new LinkedHashMap<>();
        for (RegisteredModel model : models) {
            Optional<Run> maker = oldestFirst.stream()
                    .filter(run -> run.id().equals(model.runId()))
                    .findFirst()
                    .or(() -> oldestFirst.stream()
                            .filter(run -> trained(run, model))
                            .findFirst());
            labels.put(model.id(), new ModelLabel(model, maker.orElse(null)));
        }
        return labels;
    }

    /** A model that was registered by hand, or by an earlier version, names no run. */
    private static boolean trained(Run run, RegisteredModel model) {
        Object tuned = model.adapterId() == null ? model.weightsId() : model.adapterId();
        return tuned != null && run.madeBy(Stage.TRAIN).equals(Optional.of(tuned.toString()));
    }
}
