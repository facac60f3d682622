package dev.tadka.console.pages;

import dev.tadka.console.run.Runs;
import dev.tadka.console.stage.Answer;
import dev.tadka.console.stage.StageServices;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.platform.web.Paging;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.Valid;
import java.util.Map;
import java.util.UUID;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** What {@code tuned} stands for. The gateway judges each change, as it does for any other caller. */
@Controller
@RequestMapping("/console")
class RoutePages {
    private final StageServices services;
    private final Runs runs;

    RoutePages(StageServices services, Runs runs) {
        this.services = services;
        this.runs = runs;
    }

    @GetMapping("/routes")
    String show(@Valid Paging paging, Model page) throws InterruptedException {
        Answer history = services.call(
                Stage.SERVE,
                "GET",
                "/routes/tuned/history?page=%d&size=%d".formatted(paging.page(), paging.size()),
                null,
                null);
        if (!history.succeeded() && !page.containsAttribute("problem")) {
            page.addAttribute("problem", history.detail());
        }
        page.addAttribute(
                "changes",
                history.body()
                        .path("items")
                        .valueStream()
                        .map(change -> StoredJson.MAPPER.treeToValue(change, Map.class))
                        .toList());
        long total = history.body().path("total").asLong(0);
        page.addAttribute("neverSet", history.succeeded() && total == 0)
                .addAttribute("total", total)
                .addAttribute("size", paging.size())
                .addAttribute("newer", paging.page() > 0 ? paging.page() - 1 : null)
                .addAttribute("older", paging.offset() + paging.size() < total ? paging.page() + 1 : null);
        return "routes";
    }

    @PostMapping("/routes/rollback")
    String rollBack(@RequestParam long from, Model page, HttpServletResponse response) throws InterruptedException {
        Answer answer = services.call(Stage.SERVE, "POST", "/routes/tuned/rollback?from=" + from, null, null);
        return answer.succeeded() ? "redirect:/console/routes" : refuse(answer.detail(), page, response);
    }

    @PostMapping("/runs/{id}/promote")
    String promote(
            @PathVariable UUID id,
            @RequestParam(defaultValue = "") String override,
            Model page,
            HttpServletResponse response)
            throws InterruptedException {
        try {
            if (runs.promote(id, override.isBlank() ? null : override.strip()).correctionKept()) {
                String kept =
                        "Promoted, but the recipes in service stay: they were corrected after this run read its own.";
                return show(new Paging(null, null), page.addAttribute("problem", kept));
            }
            return "redirect:/console/routes";
        } catch (JobFailed refusal) {
            return refuse(String.valueOf(refusal.getMessage()), page, response);
        }
    }

    private String refuse(String problem, Model page, HttpServletResponse response) throws InterruptedException {
        response.setStatus(HttpStatus.CONFLICT.value());
        return show(new Paging(null, null), page.addAttribute("problem", problem));
    }
}
