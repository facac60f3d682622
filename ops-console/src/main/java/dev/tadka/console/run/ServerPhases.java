package dev.tadka.console.run;

import dev.tadka.contract.gen.TeacherHang;
import dev.tadka.contract.jobs.JobEvent;
import dev.tadka.contract.jobs.PhaseNames;
import dev.tadka.engines.supervisor.EngineWatch;
import dev.tadka.engines.supervisor.Engines;
import dev.tadka.engines.supervisor.ModelChoice;
import dev.tadka.engines.supervisor.RunningEngine;
import dev.tadka.inference.ModelRole;
import dev.tadka.inference.ModelServers;
import dev.tadka.telemetry.diagnosis.Signal;
import dev.tadka.telemetry.measuring.Phase;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SequencedMap;

/** To a stage's service a model server is only a wait, so the console, which knows its processes, measures it. */
record ServerPhases(Engines engines, EngineWatch watch, ModelServers servers) {

    RunningEngine load(StageWork work, ModelRole role, ModelChoice choice) {
        try (Phase phase = work.phase(PhaseNames.load(role.label()))
                .watchOnceStarted(() -> engines.pid(role))
                .watchElsewhere(() -> engines.readings(role))) {
            RunningEngine engine = engines.start(role, choice, work::say);
            if (engine.pid().isEmpty()) {
                phase.waitsOnBackend();
            }
            engine.size()
                    .ifPresent(size -> phase.note(Signal.WEIGHTS, (double) size.servedBytes())
                            .note(Signal.PARAMETERS, (double) size.parameters())
                            .note(Signal.LOAD_TIME, engine.loadSeconds()));
            return engine;
        }
    }

    /** @param used the first is the one whose decoding is counted */
    <R> R perform(StageWork work, SequencedMap<ModelRole, RunningEngine> used, StageWork.Start<R> start, Class<R> type)
            throws InterruptedException {
        ModelRole role = used.firstEntry().getKey();
        try (Phase phase = work.phase(PhaseNames.decoding(role.label()))) {
            used.forEach((each, engine) -> watch(phase, each, engine));
            DecodingCounters decoding =
                    new DecodingCounters(servers, role, used.firstEntry().getValue());
            R result = work.perform(start, type, this::passOnHang);
            decoding.addTo(phase);
            return result;
        }
    }

    void watch(Phase phase, ModelRole role, RunningEngine engine) {
        engine.pid()
                .ifPresentOrElse(
                        phase::watch, () -> phase.waitsOnBackend().watchElsewhere(() -> engines.readings(role)));
    }

    static SequencedMap<ModelRole, RunningEngine> using(ModelRole role, RunningEngine engine) {
        return new LinkedHashMap<>(Map.of(role, engine));
    }

    private void passOnHang(JobEvent event) {
        TeacherHang.of(event).ifPresent(hang -> watch.reportHang(hang.endpoint(), hang.askedAt()));
    }
}
