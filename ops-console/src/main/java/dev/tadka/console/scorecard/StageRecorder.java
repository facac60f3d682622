package dev.tadka.console.scorecard;

import dev.tadka.console.pipeline.Pipeline;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.console.StageScore;
import dev.tadka.contract.ids.RunId;
import dev.tadka.contract.jobs.PhaseNames;
import dev.tadka.inference.ModelRole;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.telemetry.PhaseProfile;
import java.util.Optional;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Completes a stage's row, and stores it. */
@Component
public class StageRecorder {

    private static final String STUDENT_LOAD = "student load";

    private final StageScores scores;
    private final RunIndex index;
    private final MachineSpeeds speeds;

    StageRecorder(StageScores scores, RunIndex index, MachineSpeeds speeds) {
        this.scores = scores;
        this.index = index;
        this.speeds = speeds;
    }

    public void record(JobContext run, Pipeline pipeline, Pipeline.Arm arm, StageScore own) {

        // Evaluation loads the student that is then served. That load is serving's cost, so its row takes it over.
        Optional<PhaseProfile> load = own.stage() == Stage.SERVE && loadIn(own).isEmpty()
                ? run.recall(STUDENT_LOAD, PhaseProfile.class)
                : Optional.empty();
        StageScore whole = load.map(own::withPhase).orElse(own);
        StageScore score = (own.reused() ? scores.makerOf(own) : Optional.<StageScores.Made>empty())
                .map(made -> own.measuredBy(made.score(), maker(made.runId())))
                .orElseGet(() -> whole.takesOverBytesPerSecond() == null
                        ? whole
                        : whole.beside(
                                speeds.folderRate(own.stage(), pipeline, arm).orElse(null)));
        run.fenced(() -> {
            loadIn(own).ifPresent(phase -> run.remember(STUDENT_LOAD, phase));
            load.ifPresent(phase -> scores.of(run.id()).stream()
                    .filter(row -> row.phases().contains(phase))
                    .forEach(row -> scores.add(run.id(), row.withoutPhase(phase))));
            scores.add(run.id(), score);
            own.phases().forEach(run::addPhase);
        });
    }

    /** Gives a run that only experiments the rows of the one that it experiments on. */
    public void copy(UUID from, JobContext run) {
        run.fenced(() -> scores.of(from).forEach(row -> scores.add(run.id(), row.measuredBy(row, maker(from)))));
    }

    private StageScore.Maker maker(UUID run) {
        return new StageScore.Maker(
                new RunId(run), index.resolve(run.toString()).number());
    }

    private static Optional<PhaseProfile> loadIn(StageScore row) {
        return row.phases().reversed().stream()
                .filter(phase -> phase.name().equals(PhaseNames.load(ModelRole.STUDENT.label())))
                .findFirst();
    }
}
