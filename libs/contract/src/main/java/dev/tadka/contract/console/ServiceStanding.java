package dev.tadka.contract.console;

import dev.tadka.contract.gateway.Route;
import dev.tadka.contract.gateway.StudentServer;
import dev.tadka.contract.ids.CorpusId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is on record as in service, and how the running install differs from that. */
public record ServiceStanding(
        @Nullable CorpusId corpusId,
        @Nullable StudentServer student,
        List<Route> routes,
        List<ServiceDifference> differences) {}
