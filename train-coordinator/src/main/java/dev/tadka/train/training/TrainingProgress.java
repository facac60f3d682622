package dev.tadka.train.training;

import dev.tadka.contract.train.HeldOutLoss;
import dev.tadka.contract.train.TrainingStep;
import dev.tadka.contract.train.TrainingTiming;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.train.checkpoint.CheckpointFolder;
import dev.tadka.train.worker.Torchrun;
import dev.tadka.train.worker.WorkerEvent;
import dev.tadka.train.worker.WorkerEvent.Prepared;
import dev.tadka.train.worker.WorkerEvent.Stepped;
import dev.tadka.train.worker.WorkerEvent.Validated;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Turns what the worker and the checkpoints do into the job's progress, messages and events. */
final class TrainingProgress implements CheckpointFolder.Witness {

    private static final Duration BETWEEN_STEP_MESSAGES = Duration.ofSeconds(15);
    private static final String SET_ASIDE = "checkpointsSetAside";

    private final JobContext job;
    private final StepRate rate = new StepRate();
    private long nextStepMessage = System.nanoTime();

    private final StepTimes times;

    TrainingProgress(JobContext job, StepTimes times) {
        this.times = times;
        this.job = job;
    }

    /**
     * Passes on the events that follow the first {@code position} of a launch. An adopted launch is read from its start
     * for its pace, but what an earlier coordinator told is not told again.
     *
     * @return the events that were told now
     */
    List<WorkerEvent> tell(Torchrun launch, int position, List<WorkerEvent> events) {
        String note = "told/" + launch.folder().getFileName();
        int told = job.recall(note, Integer.class).orElse(0);
        int repeats = Math.clamp((long) told - position, 0, events.size());
        for (WorkerEvent repeat : events.subList(0, repeats)) {
            if (repeat instanceof Stepped step) {
                rate.add(step);
            }
        }
        List<WorkerEvent> news = events.subList(repeats, events.size());
        job.fenced(() -> {
            news.forEach(this::tell);
            job.remember(note, Math.max(told, position + events.size()));
        });
        return news;
    }

    Optional<TrainingTiming> timing() {
        return rate.timing();
    }

    int checkpointsSetAside() {
        return job.recall(SET_ASIDE, Integer.class).orElse(0);
    }

    @Override
    public void setAside(Path folder, String damage) {
        job.remember(SET_ASIDE, checkpointsSetAside() + 1);
        job.event("damagedCheckpoint", Map.of("folder", folder.toString(), "damage", damage));
        job.say("A checkpoint is damaged and will not be used: " + damage + ". It is now " + folder);
    }

    private void tell(WorkerEvent event) {
        switch (event) {
            case WorkerEvent.Connected connected -> tellConnected(connected);
            case Prepared prepared -> tellPrepared(prepared);
            case Stepped step -> tellStep(rate.add(step));
            case Validated validated -> {
                job.event(
                        HeldOutLoss.TYPE, new HeldOutLoss(validated.step(), validated.heldOutLoss(), validated.rows()));
                job.say(String.format(
                        Locale.ROOT, "Held-out loss at step %d: %.3f", validated.step(), validated.heldOutLoss()));
            }
            case WorkerEvent.Committed committed -> job.event("checkpoint", committed.figures());
            case WorkerEvent.SaveRetried retry ->
                job.say(retry.cause() + " Trying again in " + retry.pauseSeconds() + " s");
            case WorkerEvent.SaveLeftOut leftOut ->
                job.say("Step " + leftOut.step() + " is not saved: the save before it is still draining");
            case WorkerEvent.IdleGpu idle -> job.say("Training on the CPU, although there is a GPU. " + idle.reason());
            case WorkerEvent.Rehearsed _, WorkerEvent.PhaseBegan _, WorkerEvent.Progressed _ -> {}
        }
    }

    private void tellConnected(WorkerEvent.Connected group) {
        job.event("transport", Map.of("nodes", group.nodes(), "ranks", group.transports()));
        job.say(group.text());
    }

    private void tellPrepared(Prepared run) {
        job.say(String.format(
                Locale.ROOT,
                "Training for %d steps on %d rows, in %s on %d %s %s",
                run.totalSteps(),
                run.trainRows(),
                run.precision(),
                run.ranks(),
                run.device(),
                run.ranks() == 1 ? "rank" : "ranks"));
        if (run.rowsTooLong() > 0) {
            job.say(String.format(Locale.ROOT, "Rows left out for being longer than maxTokens: %d", run.rowsTooLong()));
        }
    }

    private void tellStep(TrainingStep step) {
        job.progress(step.step(), step.totalSteps(), "steps");
        job.event(TrainingStep.TYPE, step);
        times.add(step);
        if (System.nanoTime() - nextStepMessage >= 0) {
            nextStepMessage = System.nanoTime() + BETWEEN_STEP_MESSAGES.toNanos();
            job.say(String.format(
                    Locale.ROOT,
                    "Step %d of %d: loss %.3f, %.0f tokens/s, about %d:%02d min left",
                    step.step(),
                    step.totalSteps(),
                    step.loss(),
                    step.tokensPerSecond(),
                    step.secondsLeft() / 60,
                    step.secondsLeft() % 60));
        }
    }
}
