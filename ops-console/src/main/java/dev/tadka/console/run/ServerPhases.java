package dev.tadka.console.run;

import dev.tadka.console.engine.DecodingCounters;
import dev.tadka.console.scorecard.MachineSpeeds;
import dev.tadka.contract.gen.TeacherHang;
import dev.tadka.contract.jobs.JobEvent;
import dev.tadka.contract.jobs.PhaseNames;
import dev.tadka.engines.supervisor.EngineWatch;
import dev.tadka.engines.supervisor.Engines;
import dev.tadka.engines.supervisor.ModelChoice;
import dev.tadka.engines.supervisor.RunningEngine;
import dev.tadka.inference.EngineKind;
import dev.tadka.inference.ModelRole;
import dev.tadka.inference.ModelServers;
import dev.tadka.telemetry.PhaseProfile;
import dev.tadka.telemetry.diagnosis.Signal;
import dev.tadka.telemetry.measuring.Phase;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SequencedMap;

/** To a stage's service a model server is only a wait, so the console, which knows its processes, measures it. */
record ServerPhases(Engines engines, EngineWatch watch, ModelServers servers, MachineSpeeds speeds) {

    RunningEngine load(StageWork work, ModelRole role, ModelChoice choice) {
        try (Phase phase = work.phase(PhaseNames.load(role.label()))
                .watchOnceStarted(() -> engines.pid(role))
                .watchElsewhere(() -> engines.readings(role))) {

            long began = System.nanoTime();
            RunningEngine engine = engines.start(role, choice, work::say);
            if (engine.pid().isEmpty()) {
                phase.waitsOnBackend(engine.endpoints());
            }
            // Otherwise it was up already, and this phase loaded nothing.
            boolean loaded = engine.loadSeconds() <= (System.nanoTime() - began) / 1e9;
            engine.size()
                    .ifPresent(size -> phase.note(Signal.WEIGHTS, (double) size.servedBytes())
                            .note(Signal.STORAGE_BYTES, loaded ? (double) size.servedBytes() : 0)
                            .note(Signal.PARAMETERS, size.parameters() == 0 ? Double.NaN : (double) size.parameters())
                            .note(Signal.LOAD_TIME, engine.loadSeconds()));
            if (engine.size().isPresent() && choice.engineOrDefault() == EngineKind.VLLM) {
                engines.preparations()
                        .weightsLoadSeconds(role)
                        .ifPresent(seconds -> phase.note(Signal.WEIGHTS_LOAD_TIME, seconds));
            }
            return engine;
        }
    }

    /**
     * The job's waits for the engines and this phase are the same minutes, so they become one phase.
     *
     * @param used the first is the one whose decoding is counted
     */
    <R> R perform(StageWork work, SequencedMap<ModelRole, RunningEngine> used, StageWork.Start<R> start, Class<R> type)
            throws InterruptedException {
        ModelRole role = used.firstEntry().getKey();
        RunningEngine first = used.firstEntry().getValue();
        double memoryRate =
                role == ModelRole.TEACHER && first.pid().isPresent() ? speeds.memoryBytesPerSecond() : Double.NaN;
        int earlier = work.phases().size();
        R result;
        try (Phase phase = work.phase(PhaseNames.decoding(role.label())).note(Signal.MEMORY_BANDWIDTH, memoryRate)) {
            used.forEach((each, engine) -> watch(phase, each, engine));
            DecodingCounters decoding = new DecodingCounters(servers, role, first);
            long began = System.nanoTime();
            result = work.perform(start, type, this::passOnHang);
            double asked = work.phases().stream()
                    .skip(earlier)
                    .filter(each -> PhaseNames.waitsForAnEngine(each.name()))
                    .mapToDouble(PhaseProfile::seconds)
                    .sum();
            // After a restart the counters cover only what came since.
            decoding.addTo(
                    phase,
                    Math.min(asked, (System.nanoTime() - began) / 1e9),
                    role == ModelRole.TEACHER
                            || (used.size() == 1 && first.choice().engineOrDefault() == EngineKind.VLLM));
        }
        work.foldIntoLastPhase(earlier);
        return result;
    }

    void watch(Phase phase, ModelRole role, RunningEngine engine) {
        DecodingCounters.watch(phase, engines, role, engine);
    }

    static SequencedMap<ModelRole, RunningEngine> using(ModelRole role, RunningEngine engine) {
        return new LinkedHashMap<>(Map.of(role, engine));
    }

    private void passOnHang(JobEvent event) {
        TeacherHang.of(event).ifPresent(hang -> watch.reportHang(hang.endpoint(), hang.askedAt()));
    }
}
