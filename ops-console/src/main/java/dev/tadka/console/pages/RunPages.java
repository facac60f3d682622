package dev.tadka.console.pages;

import dev.tadka.console.pipeline.PipelineText;
import dev.tadka.console.run.Runs;
import dev.tadka.console.scorecard.Scorecards;
import dev.tadka.console.stage.StageServices;
import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.console.Run;
import dev.tadka.contract.console.RunFilter;
import dev.tadka.contract.console.Scorecard;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.console.StageScore;
import dev.tadka.contract.http.Page;
import dev.tadka.contract.jobs.Job;
import dev.tadka.platform.jobs.Jobs;
import dev.tadka.platform.web.Paging;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.Valid;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.ErrorResponseException;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import tools.jackson.databind.JsonNode;

@Controller
@RequestMapping("/console")
class RunPages {
    private static final List<ArtifactKind> ARTIFACT_KINDS =
            List.of(ArtifactKind.REPORT, ArtifactKind.EVALUATION_SET, ArtifactKind.ADAPTER, ArtifactKind.MODEL, ArtifactKind.DATASET, ArtifactKind.FEEDBACK, ArtifactKind.CORPUS, ArtifactKind.UPLOAD);

    record Listed(Run job, String name) {}

    record Pair(
            Stage stage,
            @Nullable StageScore first,
            @Nullable StageScore second) {
        public String change() {
            return first == null || second == null || first.reused() || second.reused() || first.seconds() == 0
                    ? "-"
                    : String.format(Locale.ROOT, "%+.0f%%", 100 * (second.seconds() / first.seconds() - 1));
        }
    }

    private final Runs runs;
    private final Jobs jobs;
    private final Scorecards scorecards;
    private final ArtifactStore artifacts;
    private final PipelineText pipelines;
    private final LossCurves curves;

    RunPages(
            Runs runs,
            Jobs jobs,
            Scorecards scorecards,
            ArtifactStore artifacts,
            PipelineText pipelines,
            StageServices services) {
        this.runs = runs;
        this.jobs = jobs;
        this.scorecards = scorecards;
        this.artifacts = artifacts;
        this.pipelines = pipelines;
        this.curves = new LossCurves(services);
    }

    @GetMapping("/runs")
    String list(@Valid Paging paging, Model page) {
        Page<Run> listed = runs.list(RunFilter.ALL, paging);
        page.addAttribute(
                        "runs",
                        listed.items().stream()
                                .map(job ->
                                        new Listed(job, runs.pipeline(job.id().value()).name()))
                                .toList())
                .addAttribute("older", paging.offset() + paging.size() < listed.total() ? paging.page() + 1 : null);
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

    @PostMapping("/runs")
    String start(@RequestParam(defaultValue = "") String pipeline, Model page, HttpServletResponse response)
            throws InterruptedException {
        try {
            return "redirect:/console/runs/"
                    + runs.start(pipelines.read(pipeline), null).id();
        } catch (ErrorResponseException refusal) {
            response.setStatus(refusal.getStatusCode().value());
            page.addAttribute("problem", refusal.getBody().getDetail()).addAttribute("pipeline", pipeline);
            return list(new Paging(null, null), page);
        }
    }

    @GetMapping("/runs/{id}")
    String show(@PathVariable UUID id, Model page) throws InterruptedException {
        Scorecard scorecard = scorecards.of(id);
        Map<Stage, List<Chart>> charts = new EnumMap<>(Stage.class);
        scorecard.stages().forEach(score -> charts.put(score.stage(), StageCharts.of(score.phases())));
        page.addAttribute("card", scorecard)
                .addAttribute("job", jobs.require(id))
                .addAttribute("charts", charts)
                .addAttribute("loss", curves.of(runs.stageJob(id, Stage.TRAIN)).orElse(null))
                .addAttribute("lineage", lineage(scorecard));
        return "run";
    }

    @PostMapping("/runs/{id}/cancel")
    String cancel(@PathVariable UUID id) throws InterruptedException {
        // A run takes a moment to stop, and a page that still said "running" would look as if nothing had happened.
        Job<JsonNode> run = jobs.cancel(id);
        for (int looks = 0; looks < 20 && !run.state().isEnded(); looks++) {
            Thread.sleep(100);
            run = jobs.require(id);
        }
        return "redirect:/console/runs/" + id;
    }

    @GetMapping("/compare")
    String compare(@RequestParam UUID first, @RequestParam UUID second, Model page) {
        Scorecard one = scorecards.of(first);
        Scorecard other = scorecards.of(second);
        page.addAttribute("first", one)
                .addAttribute("second", other)
                .addAttribute(
                        "pairs",
                        Stream.of(Stage.values())
                                .map(stage -> new Pair(stage, score(one, stage), score(other, stage)))
                                .toList())
                .addAttribute("settings", PipelineText.differences(runs.pipeline(first), runs.pipeline(second)));
        return "compare";
    }

    private static @Nullable StageScore score(Scorecard scorecard, Stage stage) {
        return scorecard.stages().stream()
                .filter(score -> score.stage() == stage)
                .findFirst()
                .orElse(null);
    }

    /** What the run made and all that this came from, each after its parents. */
    private List<Artifact> lineage(Scorecard scorecard) {
        Map<String, Artifact> found = new LinkedHashMap<>();
        scorecard.stages().forEach(score -> addWithAncestors(score.artifactId(), found));
        return List.copyOf(found.values());
    }

    private void addWithAncestors(String id, Map<String, Artifact> found) {
        if (!found.containsKey(id)) {
            ARTIFACT_KINDS.stream()
                    .flatMap(kind -> artifacts.find(kind, id).stream())
                    .findFirst()
                    .ifPresent(artifact -> {
                        artifact.manifest().parents().forEach(parent -> addWithAncestors(parent, found));
                        found.put(id, artifact);
                    });
        }
    }
}
