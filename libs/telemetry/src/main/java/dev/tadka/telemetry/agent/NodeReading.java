package dev.tadka.telemetry.agent;

import dev.tadka.telemetry.calibration.Ceilings;
import dev.tadka.telemetry.processes.ProcessReading.ThreadReading;
import dev.tadka.telemetry.sources.MachineReading;
import java.util.List;

/** @param clockSeconds the node's own steady clock, so that a slow answer does not bend the rates */
public record NodeReading(
        double clockSeconds, MachineReading machine, List<ThreadReading> threads, Ceilings ceilings) {}
