package dev.tadka.console.scorecard;

import dev.tadka.contract.http.Problem.FieldProblem;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.planner.BadPlan;
import dev.tadka.planner.PlanRequest;
import dev.tadka.planner.StoragePlan;
import dev.tadka.platform.web.Problems;
import io.swagger.v3.oas.annotations.Operation;
import java.util.Map;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

@RestController
class PlanRoutes {
    private final Scorecards scorecards;

    PlanRoutes(Scorecards scorecards) {
        this.scorecards = scorecards;
    }

    @Operation(
            summary = "Project where storage takes over, from a run or the dgx-spark preset",
            description = "Give `runId` or `preset`. A value may have a unit, as in `20TB`, and a key may be a whole"
                    + " path, as in `target.gpus`.")
    @PostMapping("/api/v1/plans")
    StoragePlan plan(@RequestBody Map<String, Object> request) throws InterruptedException {
        try {
            return scorecards.plan(PlanRequest.of(StoredJson.MAPPER.<JsonNode>valueToTree(request)));
        } catch (BadPlan refusal) {
            throw Problems.badFields(refusal.faults().entrySet().stream()
                    .map(fault -> new FieldProblem(fault.getKey(), fault.getValue()))
                    .toList());
        }
    }
}
