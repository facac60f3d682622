package dev.tadka.cli.install;

import dev.tadka.cli.client.Services;
import dev.tadka.cli.terminal.Table;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** What is running. {@code ready} means that all six services answer. */
record Status(boolean ready, URI form, URI console, String home, List<Part> processes, List<String> lexiconFaults) {

    /** The state is {@code stopped}, {@code running} or, for a service or the database that answers, {@code ready}. */
    record Part(
            String name,
            String state,
            @Nullable Long pid,
            @Nullable Integer port) {}

    static Status of(Home home) {
        Services services = new Services(home);
        List<Part> parts = new ArrayList<>();
        for (Service service : Service.values()) {
            parts.add(part(home, service.processName(), home.port(service), () -> services.isReady(service)));
        }
        boolean ready = parts.stream().allMatch(part -> part.state().equals("ready"));
        Database database = new Database(home);
        if (database.isOurs()) {
            parts.add(part(home, Database.NAME, home.databasePort(), database::isReady));
        }
        home.launcher().list().stream()
                .filter(launch -> launch.isAlive() && !LocalInstall.isSupervised(launch))
                .forEach(launch -> parts.add(new Part(launch.name(), "running", launch.pid(), null)));
        return new Status(
                ready,
                home.address(Service.GATEWAY).resolve("/"),
                home.address(Service.CONSOLE).resolve("/"),
                home.folder().toString(),
                parts,
                LexiconCheck.of(home).faults());
    }

    private static Part part(Home home, String name, int port, BooleanSupplier answers) {
        return home.running(name)
                .map(launch -> new Part(name, answers.getAsBoolean() ? "ready" : "running", launch.pid(), port))
                .orElse(new Part(name, "stopped", null, port));
    }

    String addresses() {
        return "The form is at %s%nThe console is at %s (sign in with the token in %s/token)"
                .formatted(form, console, home);
    }

    String asText() {
        Table table = new Table("Process", "State", "Id", "Port");
        processes.forEach(part -> table.row(
                part.name(), part.state(), Objects.toString(part.pid(), ""), Objects.toString(part.port(), "")));
        return table + "\n"
                + (ready ? addresses() : "Tadka is not ready. ./tadka up starts it; ./tadka logs shows why it stopped.")
                + lexiconWarning();
    }

    /** Empty when there is nothing to say, and otherwise a paragraph to append. */
    String lexiconWarning() {
        return lexiconFaults.isEmpty()
                ? ""
                : "\n\nThe lexicon has mistakes. These lines are skipped, and ingest, generation and evaluation are"
                        + " refused until they are mended:\n  " + String.join("\n  ", lexiconFaults);
    }
}
