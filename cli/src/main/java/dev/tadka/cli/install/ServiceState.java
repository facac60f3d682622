package dev.tadka.cli.install;

import dev.tadka.cli.client.Services;
import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.contract.console.ServiceDifference;
import dev.tadka.contract.console.ServiceDifference.DifferenceCause;
import dev.tadka.contract.console.ServiceStanding;
import dev.tadka.contract.gateway.StudentServer;
import dev.tadka.contract.ids.CorpusId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What is on record as in service, and how the running install differs from that.
 *
 * @param student the model whose server the install keeps up
 * @param routes each alias's model id
 */
record ServiceState(
        @Nullable String corpusId,
        @Nullable String student,
        Map<String, String> routes,
        List<ServiceDifference> differences) {

    static ServiceState of(Services services) {
        try {
            ServiceStanding standing = services.call(tadka -> tadka.console().serviceStanding());
            return of(standing);
        } catch (CommandFailed failure) {
            return new ServiceState(
                    null,
                    null,
                    Map.of(),
                    List.of(new ServiceDifference(
                            DifferenceCause.FAULT, "What is in service cannot be read. " + failure.getMessage())));
        }
    }

    static ServiceState of(ServiceStanding standing) {
        Map<String, String> routes = new LinkedHashMap<>();
        standing.routes()
                .forEach(route ->
                        routes.put(route.alias().label(), route.modelId().value()));
        return new ServiceState(
                Optional.ofNullable(standing.corpusId()).map(CorpusId::value).orElse(null),
                Optional.ofNullable(standing.student())
                        .map(StudentServer::model)
                        .orElse(null),
                routes,
                standing.differences());
    }

    boolean has(DifferenceCause cause) {
        return differences.stream().anyMatch(difference -> difference.cause() == cause);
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
