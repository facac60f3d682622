package dev.tadka.console.engine;

import dev.tadka.contract.console.HostView;
import dev.tadka.contract.http.Page;
import dev.tadka.engines.reloads.Reloads;
import dev.tadka.platform.web.Paging;
import jakarta.validation.Valid;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
class HostRoutes {

    private final Reloads reloads;

    HostRoutes(Reloads reloads) {
        this.reloads = reloads;
    }

    @GetMapping("/api/v1/hosts")
    Page<HostView> listHosts(@Valid @ParameterObject Paging paging) {
        return paging.slice(reloads.all().stream()
                .map(each ->
                        new HostView(each.host(), each.loads(), Math.max(0, each.notGivenBackBytes()), each.warnings()))
                .toList());
    }
}
