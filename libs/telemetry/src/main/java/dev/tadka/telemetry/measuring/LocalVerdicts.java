package dev.tadka.telemetry.measuring;

import dev.tadka.telemetry.Bottleneck;
import dev.tadka.telemetry.PhaseProfile;
import dev.tadka.telemetry.agent.RemoteNode;
import dev.tadka.telemetry.diagnosis.BottleneckVerdict;
import dev.tadka.telemetry.diagnosis.Diagnosis;
import dev.tadka.telemetry.diagnosis.Signal;
import dev.tadka.telemetry.diagnosis.Signals;
import dev.tadka.telemetry.processes.WaitTimer;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Judges a phase by what was read on this machine and by its agents.
 *
 * @param noted what the caller knows of the work, wherever it ran
 * @param backends null unless servers that are not watched do the work
 */
record LocalVerdicts(
        LocalWork local,
        Signals noted,
        List<RemoteNode> agents,
        @Nullable AwaitedServers backends) {

    /** A process that is less busy than this only passes requests on. */
    private static final double OWN_WORK = 0.5;

    PhaseProfile whole(PhaseReport report) {
        return of(report, Stretches.whole(local.work().samples()), new Signals());
    }

    /** One phase keeps the command's name, and each of several has that of its program. */
    List<PhaseProfile> split(PhaseReport report, WaitTimer.Tail tail) {
        Signals timed =
                new Signals().set(Signal.WAIT_P99, tail.p99Millis()).set(Signal.LONGEST_WAIT, tail.longestMillis());
        List<Stretches.Stretch> stretches = Stretches.of(local.work().samples());
        Function<Stretches.Stretch, PhaseProfile> judged = stretch -> of(
                new PhaseReport(
                        stretches.size() == 1 || stretch.program().isEmpty() ? report.name() : stretch.program(),
                        stretch.slice().seconds(),
                        report.problems(),
                        report.qualityLimits()),
                stretch,
                stretch.slice().storageSeconds() > 0.1 * stretch.slice().seconds() ? timed : new Signals());
        for (int index = stretches.size() - 2; index >= 0; index--) {
            PhaseProfile one = judged.apply(stretches.get(index));
            PhaseProfile next = judged.apply(stretches.get(index + 1));
            if (one.bottleneck() == next.bottleneck() && one.name().equals(next.name())) {
                Stretches.joinAt(stretches, index);
            }
        }
        return stretches.stream().map(judged).toList();
    }

    private PhaseProfile of(PhaseReport report, Stretches.Stretch stretch, Signals more) {
        if (!local.work().isReadable()) {
            return report.unseen("", new Signals(), BottleneckVerdict.UNREADABLE);
        }
        Signals signals = local.signals(stretch).setAll(noted).setAll(more);
        PhaseReport.addUnderneath(
                signals,
                agents.stream().flatMap(agent -> agent.signals().stream()).toList());
        if (backends != null
                && !signals.atLeast(Signal.CORES_BUSY, OWN_WORK)
                && !signals.atLeast(Signal.STORAGE_WAIT, OWN_WORK)) {
            return backends.explain(report, agents, noted)
                    .orElseGet(() -> ofUnwatchedServer(report, backends.isHere()));
        }
        Diagnosis diagnosis = new Diagnosis(report.seconds(), signals, backends != null);
        Optional<PhaseProfile> explained = diagnosis.verdict().bottleneck() == Bottleneck.BACKEND
                ? new AwaitedServers(local.work().peers()).explain(report, agents, noted)
                : Optional.empty();
        return explained.orElseGet(() -> report.seen("", signals, diagnosis, local.figures(stretch, signals)));
    }

    /** Of a server on this machine the GPUs can be seen, and of one elsewhere only what it says of itself. */
    private PhaseProfile ofUnwatchedServer(PhaseReport report, boolean isHere) {
        Signals known = new Signals();
        if (isHere) {
            Stream.of(Signal.GPU_BUSY, Signal.GPU_POWER, Signal.GPU_BANDWIDTH)
                    .forEach(signal -> known.raise(signal, local.machine()));
        }
        return report.unseen("", known, new Diagnosis(report.seconds(), known.setAll(noted), true).verdict());
    }
}
