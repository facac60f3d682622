package dev.tadka.cli.install;

import dev.tadka.cli.client.Services;
import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.contract.install.Service;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * What is on record as in service, and how the running install differs from that.
 *
 * @param student the model whose server the install keeps up
 * @param routes each alias's model id
 */
record ServiceState(
        @Nullable String corpusId, @Nullable String student, Map<String, String> routes, List<Difference> differences) {

    /** The cause is {@code loading}, {@code run}, {@code operator} or {@code fault}. */
    record Difference(String cause, String text) {}

    static ServiceState of(Services services) {
        try {
            return of(services.get(Service.CONSOLE, "/service"));
        } catch (CommandFailed failure) {
            return new ServiceState(
                    null,
                    null,
                    Map.of(),
                    List.of(new Difference("fault", "What is in service cannot be read. " + failure.getMessage())));
        }
    }

    static ServiceState of(JsonNode answer) {
        Map<String, String> routes = new LinkedHashMap<>();
        answer.path("routes")
                .forEach(route -> routes.put(
                        route.path("alias").asString(), route.path("modelId").asString()));
        return new ServiceState(
                answer.path("corpusId").stringValueOpt().orElse(null),
                answer.at("/student/model").stringValueOpt().orElse(null),
                routes,
                answer.path("differences")
                        .valueStream()
                        .map(each -> new Difference(
                                each.path("cause").asString(), each.path("text").asString()))
                        .toList());
    }

    boolean has(String cause) {
        return differences.stream().anyMatch(difference -> difference.cause().equals(cause));
    }

    String asText() {
        List<String> parts = new ArrayList<>();
        Optional.ofNullable(corpusId)
                .ifPresent(id -> parts.add("corpus " + id.substring(0, Math.min(12, id.length()))));
        Optional.ofNullable(student).ifPresent(model -> parts.add("student " + model));
        routes.forEach((alias, modelId) -> parts.add(alias + " " + modelId));
        List<String> lines = new ArrayList<>();
        if (!parts.isEmpty() || differences.isEmpty()) {
            lines.add("In service: " + (parts.isEmpty() ? "nothing yet" : String.join(", ", parts)));
        }
        differences.forEach(difference -> lines.add(difference.text()));
        return String.join("\n", lines);
    }
}
