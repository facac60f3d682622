package dev.tadka.console.run;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.console.pipeline.Pipeline;
import dev.tadka.console.service.StudentKeeper;
import dev.tadka.contract.client.TadkaClient;
import dev.tadka.contract.console.RehearsalChoice;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.http.CallRefused;
import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.contract.jobs.Rehearsal;
import dev.tadka.contract.train.Student;
import dev.tadka.contract.train.TrainingPreparation;
import dev.tadka.engines.supervisor.Engines;
import dev.tadka.engines.supervisor.ModelChoice;
import dev.tadka.inference.ModelRole;
import dev.tadka.platform.jobs.JobContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** What comes before a run's first stage, so that a fault shows in minutes and not after hours of generating. */
record Preparations(Pipeline pipeline, JobContext run, Engines engines, StudentKeeper keeper, TadkaClient services) {

    private static final String REHEARSED = "rehearsed";
    private static final String DOWNLOADED = "downloaded";

    Optional<Rehearsal> rehearsed() {
        return run.recall(REHEARSED, Rehearsal.class);
    }

    /** Empty where the pipeline wants none. */
    Optional<Rehearsal> rehearse() throws InterruptedException {
        Optional<Rehearsal> earlier = rehearsed();
        if (earlier.isPresent() || !wantsRehearsal()) {
            return earlier;
        }
        run.say("Rehearsing on tiny random models. This takes a few minutes");
        keeper.lendTo(run);
        List<Rehearsal.RehearsalFinding> findings = new ArrayList<>();
        Consumer<Rehearsal.RehearsalFinding> found = finding -> {
            findings.add(finding);
            run.say("rehearsal: " + finding.text());
        };
        try {
            // Training comes first: it is the quickest to rehearse, and the likeliest to fail.
            freeAll();
            for (Pipeline.Arm arm : arms()) {
                var work = new StageWork(Stage.TRAIN, arm.name(), run, services).part("rehearsal");
                work.perform(key -> services.train().rehearse(preparation(arm), key), Rehearsal.class, _ -> {})
                        .findings()
                        .forEach(finding -> found.accept(finding.of(work.title())));
            }
            for (var own : ownServers().entrySet()) {
                engines.preparations()
                        .rehearse(own.getKey(), own.getValue(), run::say)
                        .forEach(found);
                // The judge is loaded beside the student, as in the run.
                if (own.getKey() == ModelRole.TEACHER) {
                    engines.free(ModelRole.TEACHER);
                }
            }
        } catch (JobFailed | CallRefused failure) {
            throw new JobFailed("The rehearsal failed: " + failure.getMessage(), failure);
        } finally {
            freeAll();
        }
        var rehearsal = new Rehearsal(findings);
        run.remember(REHEARSED, rehearsal);
        keeper.takeBackFrom(run);
        return Optional.of(rehearsal);
    }

    void download() throws InterruptedException {
        if (run.recall(DOWNLOADED, Boolean.class).isPresent()) {
            return;
        }
        ownServers().forEach((role, choice) -> engines.preparations().download(role, choice, run::say));
        for (Pipeline.Arm arm : arms()) {
            // Otherwise the trainer reads the copy that this machine has just got.
            if (arm.settings().runsElsewhere() || !isOnThisMachine(ModelRole.STUDENT)) {
                new StageWork(Stage.TRAIN, arm.name(), run, services)
                        .part("download")
                        .perform(key -> services.train().download(preparation(arm), key), Student.class, _ -> {});
            }
        }
        run.remember(DOWNLOADED, true);
    }

    private boolean isOnThisMachine(ModelRole role) {
        ModelChoice choice = ownServers().get(role);
        return choice != null && choice.hosts().isEmpty();
    }

    private boolean wantsRehearsal() {
        return switch (requireNonNullElse(pipeline.rehearse(), RehearsalChoice.AUTO)) {
            case ALWAYS, ONLY -> true;
            case NEVER -> false;
            case AUTO ->
                ownServers().values().stream().anyMatch(ModelChoice::runsElsewhere)
                        || arms().stream().anyMatch(arm -> arm.settings().runsElsewhere());
        };
    }

    private void freeAll() {
        Stream.of(ModelRole.values()).forEach(engines::free);
    }

    private Map<ModelRole, ModelChoice> ownServers() {
        Map<ModelRole, ModelChoice> own = pipeline.servedModels();
        own.entrySet()
                .removeIf(each -> !engines.outsideEndpoints(each.getKey(), each.getValue())
                        .isEmpty());
        return own;
    }

    private List<Pipeline.Arm> arms() {
        return pipeline.stages().contains(Stage.TRAIN) ? pipeline.arms() : List.of();
    }

    private TrainingPreparation preparation(Pipeline.Arm arm) {
        ModelChoice student = pipeline.student();
        return new TrainingPreparation(engines.preparations().pinned(ModelRole.STUDENT, student), arm.settings());
    }
}
