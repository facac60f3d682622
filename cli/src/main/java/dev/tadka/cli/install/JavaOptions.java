package dev.tadka.cli.install;

import dev.tadka.contract.install.Service;
import java.util.ArrayList;
import java.util.List;

/** How each service's JVM is started. */
final class JavaOptions {

    private JavaOptions() {}

    static List<String> of(Service service) {
        String heap = switch (service) {
            case INGEST -> "1g";
            case GATEWAY, GEN, EVAL -> "512m";
            case TRAIN, CONSOLE -> "384m";
        };
        List<String> options =
                new ArrayList<>(List.of("-Xms48m", "-Xmx" + heap, "-XX:+UseSerialGC", "-XX:+UseCompactObjectHeaders"));
        // The others only wait on models, and start sooner and smaller without the optimizing compiler.
        if (service != Service.GATEWAY && service != Service.INGEST) {
            options.add("-XX:TieredStopAtLevel=1");
        }
        // On two cores, compiling the readers and the tagger with the usual inlining costs as much as running them.
        if (service == Service.INGEST) {
            options.addAll(List.of("-XX:FreqInlineSize=60", "-XX:InlineSmallCode=600", "-XX:MaxInlineLevel=6"));
        }
        return options;
    }
}
