package dev.tadka.console.pages;

import dev.tadka.console.pipeline.Pipeline;
import dev.tadka.console.run.Runs;
import dev.tadka.console.scorecard.Scorecards;
import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.client.TadkaClient;
import dev.tadka.contract.console.Run;
import dev.tadka.contract.console.Scorecard;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.eval.EvaluationResult;
import dev.tadka.contract.eval.GateVerdict;
import dev.tadka.contract.http.CallRefused;
import dev.tadka.contract.jobs.JobFailed;
import jakarta.servlet.http.HttpServletResponse;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** One run: its progress and scorecard, and the forms that cancel and promote it. */
@Controller
@RequestMapping("/console/runs/{name}")
class ScorecardPages {
    private final Runs runs;
    private final Scorecards scorecards;
    private final ArtifactStore artifacts;
    private final LossCurves curves;

    ScorecardPages(Runs runs, Scorecards scorecards, ArtifactStore artifacts, TadkaClient services) {
        this.runs = runs;
        this.scorecards = scorecards;
        this.artifacts = artifacts;
        this.curves = new LossCurves(services);
    }

    @GetMapping
    String show(@PathVariable String name, Model page) throws InterruptedException {
        Run run = runs.named(name);
        Scorecard scorecard = scorecards.of(run.id().value());
        List<Chart> losses = new ArrayList<>();
        for (Pipeline.Arm arm : runs.pipeline(run.id().value()).arms()) {
            curves.of(
                            runs.stageJob(run.id().value(), Stage.TRAIN, arm.name()),
                            arm.name() == null ? "Loss" : "Loss of " + arm.name())
                    .ifPresent(losses::add);
        }
        Map<String, List<Chart>> charts = new HashMap<>();
        scorecard.stages().forEach(score -> charts.put(score.key(), StageCharts.of(score.phases())));
        page.addAttribute("run", run)
                .addAttribute("card", scorecard)
                .addAttribute("evaluation", evaluation(scorecard).orElse(null))
                .addAttribute("charts", charts)
                .addAttribute("losses", losses)
                .addAttribute("lineage", lineage(scorecard));
        return "run";
    }

    @PostMapping("/cancel")
    String cancel(@PathVariable String name) {
        return "redirect:/console/runs/" + runs.cancel(name).id();
    }

    /** The gateway records a promotion that is already in force only once. */
    @PostMapping("/promote")
    String promote(
            @PathVariable String name,
            @RequestParam(defaultValue = "") String override,
            Model page,
            HttpServletResponse response)
            throws InterruptedException {
        Run run = runs.named(name);
        GateVerdict gate = evaluation(scorecards.of(run.id().value()))
                .map(EvaluationResult::gate)
                .orElse(null);
        String problem = PromotionRefusals.ofGrounds(gate, override).orElse(null);
        if (problem == null) {
            try {
                boolean kept = runs.promote(run.id().value(), override.isBlank() ? null : override.strip())
                        .correctionKept();
                return "redirect:/console/routes" + (kept ? "?correctionKept=true" : "");
            } catch (JobFailed refusal) {
                problem = refusal.getMessage();
            } catch (CallRefused refusal) {
                problem = ProblemPages.reason(refusal);
            }
        }
        response.setStatus(HttpStatus.CONFLICT.value());
        return show(name, page.addAttribute("problem", problem).addAttribute("override", override));
    }

    private static Optional<EvaluationResult> evaluation(Scorecard scorecard) {
        return scorecard.of(Stage.EVALUATE).map(score -> score.resultAs(EvaluationResult.class));
    }

    /** What the run made and all that this came from, each after its parents. */
    private List<Artifact> lineage(Scorecard scorecard) {
        Map<String, Artifact> found = new LinkedHashMap<>();
        scorecard.stages().forEach(score -> addWithAncestors(score.artifactId(), found));
        return List.copyOf(found.values());
    }

    private void addWithAncestors(String id, Map<String, Artifact> found) {
        if (!found.containsKey(id)) {
            Stream.of(ArtifactKind.values())
                    .flatMap(kind -> artifacts.find(kind, id).stream())
                    .findFirst()
                    .ifPresent(artifact -> {
                        artifact.manifest().parents().forEach(parent -> addWithAncestors(parent, found));
                        found.put(id, artifact);
                    });
        }
    }
}
