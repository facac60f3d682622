package dev.tadka.contract.gateway;

import dev.tadka.contract.ids.CorpusId;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The record of what the cook is served from.
 *
 * @param student the server that the install keeps up for these routes; null when it is to run none
 */
public record InService(
        @Nullable CorpusId corpusId, @Nullable StudentServer student, List<Route> routes) {
    public Optional<Route> tuned() {
        return routes.stream().filter(route -> route.alias() == Alias.TUNED).findFirst();
    }
}
