package dev.tadka.cli.install;

import java.util.ArrayList;
import java.util.List;

/** The six services. */
public enum Service {
    GATEWAY("serve-gateway", 0, "512m"),
    INGEST("ingest-service", 1, "1g"),
    GEN("gen-service", 2, "512m"),
    TRAIN("train-coordinator", 3, "384m"),
    EVAL("eval-service", 4, "512m"),
    CONSOLE("ops-console", 5, "384m");

    private final String processName;
    private final int portOffset;
    private final String heap;

    Service(String processName, int portOffset, String heap) {
        this.processName = processName;
        this.portOffset = portOffset;
        this.heap = heap;
    }

    /** Also the name of its module, its jar and its log. */
    public String processName() {
        return processName;
    }

    int portOffset() {
        return portOffset;
    }

    List<String> javaOptions() {
        List<String> options =
                new ArrayList<>(List.of("-Xms48m", "-Xmx" + heap, "-XX:+UseSerialGC", "-XX:+UseCompactObjectHeaders"));
        // The others only wait on models, and start sooner and smaller without the optimizing compiler.
        if (this != GATEWAY && this != INGEST) {
            options.add("-XX:TieredStopAtLevel=1");
        }
        return options;
    }
}
