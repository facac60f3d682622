package dev.tadka.console.pages;

import dev.tadka.console.scorecard.Scorecards;
import dev.tadka.planner.BadPlan;
import dev.tadka.planner.Input;
import dev.tadka.planner.Inputs;
import dev.tadka.planner.PlanRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
class PlanPages {
    private final Scorecards scorecards;

    PlanPages(Scorecards scorecards) {
        this.scorecards = scorecards;
    }

    /** A GET, so that a plan's address can be kept and passed on. */
    @GetMapping("/console/plan")
    String plan(@RequestParam Map<String, String> fields, Model page, HttpServletResponse response) {
        page.addAttribute("fields", fields)
                .addAttribute(
                        "groups",
                        Inputs.all().stream()
                                .collect(Collectors.groupingBy(Input::group, LinkedHashMap::new, Collectors.toList())));
        try {
            page.addAttribute("plan", scorecards.plan(PlanRequest.of(fields)));
        } catch (BadPlan refusal) {
            response.setStatus(HttpStatus.BAD_REQUEST.value());
            page.addAttribute("problem", refusal.getMessage());
        }
        return "plan";
    }
}
