package dev.tadka.cli.install;

import dev.tadka.contract.install.Service;
import java.util.ArrayList;
import java.util.List;

/** How each JVM is started. */
final class JavaOptions {

    static final List<String> COMMAND_LINE = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

    private JavaOptions() {}

    static List<String> of(Service service) {
        String heap = switch (service) {
            case INGEST -> "1g";
            case GATEWAY, GEN, EVAL -> "512m";
            case TRAIN, CONSOLE -> "384m";
        };
        List<String> options =
                new ArrayList<>(List.of("-Xms96m", "-Xmx" + heap, "-XX:+UseSerialGC", "-XX:+UseCompactObjectHeaders"));
        options.add("-Dspring.aot.enabled=true");
        // It would warm up what may never be used, on a core that another service needs to start.
        options.add("-Dspring.backgroundpreinitializer.ignore=true");
        // The others only wait on models, and start sooner and smaller without the optimizing compiler.
        if (service != Service.GATEWAY && service != Service.INGEST) {
            options.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:C1MaxInlineSize=10", "-XX:C1MaxInlineLevel=2"));
        }
        // On two cores, compiling the readers and the tagger with the usual inlining costs as much as running them.
        if (service == Service.INGEST) {
            options.addAll(List.of("-XX:FreqInlineSize=60", "-XX:InlineSmallCode=600", "-XX:MaxInlineLevel=6"));
        }
        return options;
    }
}
