package dev.tadka.console.pages;

import dev.tadka.console.run.Runs;
import dev.tadka.console.scorecard.Scorecards;
import dev.tadka.contract.console.RunFilter;
import dev.tadka.planner.BadPlan;
import dev.tadka.planner.Input;
import dev.tadka.planner.Inputs;
import dev.tadka.planner.PlanRequest;
import dev.tadka.platform.web.Paging;
import dev.tadka.telemetry.GpuModel;
import jakarta.servlet.http.HttpServletResponse;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
class PlanPages {
    /** What an operator changes most comes first, and is never folded away. */
    private static final List<String> FIRST_GROUPS = List.of("target", "prices");

    record InputGroup(String name, String title, List<Input> inputs, boolean open) {}

    private final Scorecards scorecards;
    private final Runs runs;

    PlanPages(Scorecards scorecards, Runs runs) {
        this.scorecards = scorecards;
        this.runs = runs;
    }

    /** A GET, so that a plan's address can be kept and passed on. */
    @GetMapping("/console/plan")
    String plan(@RequestParam Map<String, String> fields, Model page, HttpServletResponse response)
            throws InterruptedException {
        page.addAttribute("fields", fields)
                .addAttribute(
                        "gpus",
                        Stream.of(GpuModel.values()).map(GpuModel::toString).toList())
                .addAttribute("groups", groups(fields))
                .addAttribute("runs", runTitles(fields.getOrDefault("runId", "")));
        try {
            page.addAttribute("plan", scorecards.plan(PlanRequest.of(fields)));
        } catch (BadPlan refusal) {
            response.setStatus(HttpStatus.BAD_REQUEST.value());
            page.addAttribute("problem", refusal.getMessage());
        }
        return "plan";
    }

    private static List<InputGroup> groups(Map<String, String> fields) {
        return Stream.concat(FIRST_GROUPS.stream(), Inputs.all().stream().map(Input::group))
                .distinct()
                .map(name -> {
                    List<Input> inputs = Inputs.all().stream()
                            .filter(input -> input.group().equals(name))
                            .toList();
                    boolean filled = inputs.stream()
                            .anyMatch(input ->
                                    !fields.getOrDefault(input.path(), "").isBlank());
                    return new InputGroup(name, Inputs.title(name), inputs, filled || FIRST_GROUPS.contains(name));
                })
                .toList();
    }

    /** The newest runs by id, and the chosen one however old it is. */
    private Map<String, String> runTitles(String chosen) {
        Map<String, String> titles = new LinkedHashMap<>();
        runs.list(RunFilter.ALL, new Paging(0, 20))
                .items()
                .forEach(run -> titles.put(run.id().toString(), "Run " + run.title()));
        if (!chosen.isBlank()) {
            titles.computeIfAbsent(chosen, name -> "Run " + runs.named(name).title());
        }
        return titles;
    }
}
