package dev.tadka.console.service;

import dev.tadka.console.service.Difference.Cause;
import dev.tadka.console.stage.StageServices;
import dev.tadka.contract.gateway.InService;
import dev.tadka.contract.gateway.Route;
import dev.tadka.contract.gateway.ServiceFault;
import dev.tadka.contract.gateway.StudentServer;
import dev.tadka.contract.http.CallRefused;
import dev.tadka.contract.ids.CorpusId;
import dev.tadka.platform.web.Problems;
import io.swagger.v3.oas.annotations.Operation;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.ErrorResponseException;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ServiceRoutes {

    record ServiceState(
            @Nullable CorpusId corpusId,
            @Nullable StudentServer student,
            List<Route> routes,
            List<Difference> differences) {}

    private final StudentKeeper keeper;
    private final StageServices services;

    ServiceRoutes(StudentKeeper keeper, StageServices services) {
        this.keeper = keeper;
        this.services = services;
    }

    @Operation(summary = "Read what is on record as in service, and how the running install differs from that")
    @GetMapping("/api/v1/service")
    ServiceState service() throws InterruptedException {
        InService record = keeper.readRecord().orElseThrow(ServiceRoutes::gatewayIsAway);
        Optional<Difference> before = keeper.difference(record);
        List<ServiceFault> faults;
        try {
            faults = services.client().gateway().faults();
        } catch (CallRefused away) {
            throw gatewayIsAway();
        }
        // A student that came or went while the gateway looked explains what the gateway saw.
        Optional<Difference> student = before.or(() -> keeper.difference(record));
        Stream<Difference> others = faults.stream()
                .filter(fault -> student.isEmpty() || !fault.onOwnStudent())
                .map(fault -> new Difference(Cause.FAULT, fault.text()));
        return new ServiceState(
                record.corpusId(),
                record.student(),
                record.routes(),
                Stream.concat(student.stream(), others).toList());
    }

    private static ErrorResponseException gatewayIsAway() {
        return Problems.of(HttpStatus.SERVICE_UNAVAILABLE, "The gateway, which keeps that record, is not answering.");
    }
}
