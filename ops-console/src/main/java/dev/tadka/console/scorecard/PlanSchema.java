package dev.tadka.console.scorecard;

import static java.util.Objects.requireNonNull;

import dev.tadka.planner.Input;
import dev.tadka.planner.Inputs;
import dev.tadka.planner.PlanRequest;
import dev.tadka.planner.TrainingMethod;
import dev.tadka.telemetry.GpuModel;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.ObjectSchema;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;

/** Describes the body of {@code POST /plans} from the planner's own catalogue of inputs. */
@Component
class PlanSchema implements OperationCustomizer {

    @Override
    public Operation customize(Operation operation, HandlerMethod route) {
        if (route.getBeanType() == PlanRoutes.class) {
            operation.getRequestBody().getContent().values().forEach(content -> content.setSchema(request()));
        }
        return operation;
    }

    private static Schema<?> request() {
        Schema<?> request = new ObjectSchema()
                .addProperty("runId", new StringSchema().format("uuid"))
                .addProperty("preset", new StringSchema().addEnumItem(PlanRequest.PRESET));
        for (Input input : Inputs.all()) {
            Schema<?> value = new JsonSchema().description(input.label());
            value.setTypes(new TreeSet<>(Set.of("number", "string")));
            group(request, input.group()).addProperty(input.name(), value);
        }
        List<String> methods =
                Stream.of(TrainingMethod.values()).map(TrainingMethod::toString).toList();
        group(request, "target").addProperty("method", new StringSchema()._enum(methods));
        group(request, "target")
                .addProperty(
                        "gpu",
                        new StringSchema()
                                ._enum(Stream.of(GpuModel.values())
                                        .map(GpuModel::toString)
                                        .toList()));
        return request;
    }

    private static Schema<?> group(Schema<?> request, String path) {
        Schema<?> group = request;
        for (String name : path.split("\\.", -1)) {
            if (group.getProperties() == null || !group.getProperties().containsKey(name)) {
                group.addProperty(name, new ObjectSchema());
            }
            group = requireNonNull(group.getProperties().get(name));
        }
        return group;
    }
}
