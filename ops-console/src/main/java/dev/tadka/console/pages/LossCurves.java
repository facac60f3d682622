package dev.tadka.console.pages;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.console.pages.Chart.Sample;
import dev.tadka.console.pages.Chart.Series;
import dev.tadka.contract.client.TadkaClient;
import dev.tadka.contract.http.CallRefused;
import dev.tadka.contract.ids.JobId;
import dev.tadka.contract.jobs.JobCalls;
import dev.tadka.contract.jobs.JobEvent;
import dev.tadka.contract.train.HeldOutLoss;
import dev.tadka.contract.train.TrainingStep;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.TreeMap;

/** Draws a training's losses from its job's events, also while it runs. It asks only for events that are new. */
final class LossCurves {

    private static final int MOST_REMEMBERED = 8;

    private final JobCalls trainings;
    private final SequencedMap<JobId, Losses> remembered = new LinkedHashMap<>();

    LossCurves(TadkaClient services) {
        this.trainings = services.with(options -> options.within(Duration.ofSeconds(5)))
                .train()
                .jobs();
    }

    /** Empty before the first step. While the coordinator does not answer, it shows what was heard before. */
    Optional<Chart> of(Optional<JobId> training, String title) throws InterruptedException {
        if (training.isEmpty()) {
            return Optional.empty();
        }
        Losses losses = lossesOf(training.get());
        try {
            losses.add(trainings.events(training.get(), losses.lastEvent()));
        } catch (CallRefused notAnswering) {
            // The next drawing asks again from the same event.
        }
        return losses.chart(title);
    }

    private synchronized Losses lossesOf(JobId training) {
        Losses losses = requireNonNullElse(remembered.get(training), new Losses());
        remembered.putLast(training, losses);
        if (remembered.size() > MOST_REMEMBERED) {
            remembered.pollFirstEntry();
        }
        return losses;
    }

    /** By step: after a resume some steps are taken twice, and the later one counts. */
    private static final class Losses {
        private final Map<Integer, Double> training = new TreeMap<>();
        private final Map<Integer, Double> heldOut = new TreeMap<>();
        private int steps = 1;
        private long lastEvent;

        synchronized long lastEvent() {
            return lastEvent;
        }

        /** Two pages may bring the same events at once. */
        synchronized void add(List<JobEvent> events) {
            for (JobEvent event : events) {
                if (event.id() > lastEvent) {
                    lastEvent = event.id();
                    TrainingStep.of(event).ifPresent(step -> {
                        training.put(step.step(), step.loss());
                        steps = step.totalSteps();
                    });
                    HeldOutLoss.of(event).ifPresent(loss -> heldOut.put(loss.step(), loss.heldOutLoss()));
                }
            }
        }

        synchronized Optional<Chart> chart(String title) {
            return training.isEmpty()
                    ? Optional.empty()
                    : Optional.of(Chart.of(
                            title,
                            loss -> String.format(Locale.ROOT, "%.2f", loss),
                            steps,
                            step -> "step " + Math.round(step),
                            List.of(series("training", "first", training), series("held out", "second", heldOut)),
                            List.of()));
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
