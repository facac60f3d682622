package dev.tadka.console.service;

import dev.tadka.contract.client.TadkaClient;
import dev.tadka.contract.console.ServiceDifference;
import dev.tadka.contract.console.ServiceDifference.DifferenceCause;
import dev.tadka.contract.console.ServiceStanding;
import dev.tadka.contract.gateway.InService;
import dev.tadka.contract.gateway.ServiceFault;
import dev.tadka.contract.http.CallRefused;
import dev.tadka.platform.web.Problems;
import io.swagger.v3.oas.annotations.Operation;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.http.HttpStatus;
import org.springframework.web.ErrorResponseException;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ServiceRoutes {

    private final StudentKeeper keeper;
    private final TadkaClient services;

    ServiceRoutes(StudentKeeper keeper, TadkaClient services) {
        this.keeper = keeper;
        this.services = services;
    }

    @Operation(summary = "Read what is on record as in service, and how the running install differs from that")
    @GetMapping("/api/v1/service")
    ServiceStanding service() throws InterruptedException {
        InService record = keeper.readRecord().orElseThrow(ServiceRoutes::gatewayIsAway);
        Optional<ServiceDifference> before = keeper.difference(record);
        List<ServiceFault> faults;
        try {
            faults = services.gateway().faults();
        } catch (CallRefused away) {
            throw gatewayIsAway();
        }
        // A student that came or went while the gateway looked explains what the gateway saw.
        Optional<ServiceDifference> student = before.or(() -> keeper.difference(record));
        Stream<ServiceDifference> others = faults.stream()
                .filter(fault -> student.isEmpty() || !fault.onOwnStudent())
                .map(fault -> new ServiceDifference(DifferenceCause.FAULT, fault.text()));
        return new ServiceStanding(
                record.corpusId(),
                record.student(),
                record.routes(),
                Stream.concat(student.stream(), others).toList());
    }

    private static ErrorResponseException gatewayIsAway() {
        return Problems.of(HttpStatus.SERVICE_UNAVAILABLE, "The gateway, which keeps that record, is not answering.");
    }
}
