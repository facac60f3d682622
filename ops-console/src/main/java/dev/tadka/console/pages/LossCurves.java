package dev.tadka.console.pages;

import dev.tadka.console.pages.Chart.Sample;
import dev.tadka.console.pages.Chart.Series;
import dev.tadka.console.stage.StageServices;
import dev.tadka.contract.http.CallRefused;
import dev.tadka.contract.ids.JobId;
import dev.tadka.contract.jobs.JobEvent;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;

/** Draws a training's losses from its job's events, also while it runs. */
record LossCurves(StageServices services) {

    /** Empty before the first step, and while the coordinator does not answer. */
    Optional<Chart> of(Optional<String> jobId) throws InterruptedException {
        // By step: after a resume some steps are taken twice, and the later one counts.
        TreeMap<Integer, Double> training = new TreeMap<>();
        TreeMap<Integer, Double> heldOut = new TreeMap<>();
        int steps = 1;
        for (JobEvent event : jobId.isPresent() ? events(JobId.of(jobId.get())) : List.<JobEvent>of()) {
            JsonNode data = event.data();
            switch (event.type()) {
                case "step" -> {
                    training.put(data.path("step").asInt(), data.path("loss").asDouble());
                    steps = data.path("totalSteps").asInt();
                }
                case "validation" ->
                    heldOut.put(
                            data.path("step").asInt(), data.path("heldOutLoss").asDouble());
                default -> {}
            }
        }
        return training.isEmpty()
                ? Optional.empty()
                : Optional.of(Chart.of(
                        "Loss",
                        loss -> String.format(Locale.ROOT, "%.2f", loss),
                        steps,
                        step -> "step " + Math.round(step),
                        List.of(series("training", "first", training), series("held out", "second", heldOut)),
                        List.of()));
    }

    private List<JobEvent> events(JobId training) throws InterruptedException {
        try {
            return services.client().train().jobs().events(training, 0);
        } catch (CallRefused notAnswering) {
            return List.of();
        }
    }

    private static Series series(String name, String style, Map<Integer, Double> losses) {
        return new Series(
                name,
                style,
                losses.entrySet().stream()
                        .map(each -> new Sample(each.getKey(), each.getValue()))
                        .toList());
    }
}
