package dev.tadka.console.pages;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.console.pipeline.PipelineText;
import dev.tadka.console.run.Runs;
import dev.tadka.console.schedule.Schedules;
import dev.tadka.contract.console.Run;
import dev.tadka.contract.console.RunFilter;
import dev.tadka.contract.http.Page;
import dev.tadka.platform.web.Paging;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.Valid;
import java.nio.charset.StandardCharsets;
import java.util.UUID;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.ErrorResponseException;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** The list of runs, from which one is started or two are compared. */
@Controller
@RequestMapping("/console")
class RunPages {
    private final Runs runs;
    private final PipelineText pipelines;
    private final Schedules schedules;

    RunPages(Runs runs, PipelineText pipelines, Schedules schedules) {
        this.runs = runs;
        this.pipelines = pipelines;
        this.schedules = schedules;
    }

    @GetMapping("/runs")
    String list(@Valid Paging paging, Model page) {
        Page<Run> listed = runs.list(RunFilter.ALL, paging);
        page.addAttribute("runs", listed.items())
                .addAttribute("links", PageLinks.of("/console/runs", listed))
                .addAttribute("schedules", schedules.list())
                .addAttribute("formId", UUID.randomUUID());
        if (!page.containsAttribute("pipeline")) {
            page.addAttribute(
                    "pipeline",
                    listed.items().isEmpty()
                            ? ""
                            : pipelines.write(
                                    runs.pipeline(listed.items().getFirst().id().value())));
        }
        return "runs";
    }

    /** The same form with the same text starts one run, however often it is sent. */
    @PostMapping("/runs")
    String start(
            @RequestParam UUID formId,
            @RequestParam(defaultValue = "") String pipeline,
            Model page,
            HttpServletResponse response)
            throws InterruptedException {
        String key = formId + " " + UUID.nameUUIDFromBytes(pipeline.getBytes(StandardCharsets.UTF_8));
        try {
            return "redirect:/console/runs/"
                    + runs.start(pipelines.read(pipeline), key).id();
        } catch (ErrorResponseException refusal) {
            response.setStatus(refusal.getStatusCode().value());
            page.addAttribute("problem", requireNonNullElse(refusal.getBody().getDetail(), "The run was refused."))
                    .addAttribute("pipeline", pipeline);
            return list(new Paging(null, null), page);
        }
    }

    @GetMapping("/compare")
    String compare(@RequestParam String first, @RequestParam String second, Model page) {
        page.addAttribute("comparison", runs.compare(first, second));
        return "compare";
    }
}
