package dev.tadka.console.engine;

import dev.tadka.contract.console.EngineView;
import dev.tadka.contract.http.Page;
import dev.tadka.engines.supervisor.Engines;
import dev.tadka.inference.ModelRole;
import dev.tadka.platform.web.Paging;
import dev.tadka.platform.web.Problems;
import jakarta.validation.Valid;
import java.util.stream.Stream;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/engines")
class EngineRoutes {

    private final Engines engines;

    EngineRoutes(Engines engines) {
        this.engines = engines;
    }

    @GetMapping
    Page<EngineView> list(@Valid @ParameterObject Paging paging) {
        return paging.slice(engines.list());
    }

    @DeleteMapping("/{role}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void free(@PathVariable String role) {
        engines.dismiss(Stream.of(ModelRole.values())
                .filter(each -> each.label().equals(role))
                .findAny()
                .orElseThrow(
                        () -> Problems.notFound("There is no such role. The roles are teacher, student and judge.")));
    }
}
