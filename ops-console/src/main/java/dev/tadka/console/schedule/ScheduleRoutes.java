package dev.tadka.console.schedule;

import dev.tadka.console.pipeline.Pipeline;
import dev.tadka.contract.console.RunSchedule;
import dev.tadka.contract.http.Page;
import dev.tadka.platform.web.Paging;
import io.swagger.v3.oas.annotations.Operation;
import jakarta.validation.Valid;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/schedules")
class ScheduleRoutes {
    private final Schedules schedules;

    ScheduleRoutes(Schedules schedules) {
        this.schedules = schedules;
    }

    @Operation(
            summary = "Check a pipeline, given as JSON or YAML, and run it at set times from now on",
            description = "`cron` has five fields, or is a word such as `@weekly`."
                    + " It replaces the schedule of a pipeline with the same name.")
    @PostMapping(consumes = {MediaType.APPLICATION_JSON_VALUE, MediaType.APPLICATION_YAML_VALUE})
    RunSchedule putSchedule(
            @Valid @RequestBody Pipeline pipeline,
            @RequestParam String cron,
            @RequestParam(defaultValue = "UTC") String zone)
            throws InterruptedException {
        return schedules.put(pipeline, cron, zone);
    }

    @Operation(summary = "List schedules, the soonest first")
    @GetMapping
    Page<RunSchedule> listSchedules(@Valid @ParameterObject Paging paging) {
        return paging.slice(schedules.list());
    }

    // A pipeline's name may hold a slash or a semicolon, which no segment of a path can.
    @Operation(summary = "Remove a schedule", description = "A run that it has started goes on.")
    @DeleteMapping
    RunSchedule removeSchedule(@RequestParam String name) {
        return schedules.remove(name);
    }
}
