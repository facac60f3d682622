package dev.tadka.cli.install;

import dev.tadka.cli.client.Services;
import dev.tadka.contract.console.ServiceDifference.DifferenceCause;
import dev.tadka.contract.install.Service;
import dev.tadka.system.TextTable;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * What is running.
 *
 * @param ready whether all six services answer
 * @param supervised whether the process lives that starts a crashed service again
 * @param service null unless the services are ready
 */
record Status(
        boolean ready,
        boolean supervised,
        URI form,
        URI console,
        String home,
        List<Part> processes,
        @Nullable ServiceState service,
        List<String> lexiconFaults) {

    /** A large model takes minutes to load, and the form offers the corpus meanwhile. */
    private static final Duration WAIT_FOR_THE_STUDENT = Duration.ofMinutes(2);

    /** The state is {@code stopped}, {@code running} or, for a service or the database that answers, {@code ready}. */
    record Part(
            String name,
            String state,
            @Nullable Long pid,
            @Nullable Integer port) {}

    static Status of(Home home) {
        Services services = home.services();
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
        boolean supervised = home.running(InstallSupervisor.NAME).isPresent();
        if (!supervised) {
            parts.add(new Part(InstallSupervisor.NAME, "stopped", null, null));
        }
        return new Status(
                ready,
                supervised,
                home.address(Service.GATEWAY).resolve("/"),
                home.address(Service.CONSOLE).resolve("/"),
                home.folder().toString(),
                parts,
                ready ? ServiceState.of(services) : null,
                LexiconCheck.of(home).faults());
    }

    /** Gives the student in service a while to load, so that the request that follows a start meets it. */
    static Status onceLoaded(Home home) throws InterruptedException {
        Instant deadline = home.clock().instant().plus(WAIT_FOR_THE_STUDENT);
        Status status = of(home);
        while (status.differsBy(DifferenceCause.LOADING)
                && home.clock().instant().isBefore(deadline)) {
            Thread.sleep(500);
            status = of(home);
        }
        return status;
    }

    /** A student that is loading, has made room for a run or was freed on purpose is no fault. */
    boolean wantsAttention() {
        return !ready || !supervised || differsBy(DifferenceCause.FAULT);
    }

    private boolean differsBy(DifferenceCause cause) {
        return service != null && service.has(cause);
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
        TextTable table = new TextTable("Process", "State", "Id", "Port");
        processes.forEach(part -> table.row(
                part.name(), part.state(), Objects.toString(part.pid(), ""), Objects.toString(part.port(), "")));
        if (service == null) {
            return table + "\nTadka is not ready. ./tadka up starts it; ./tadka logs shows why it stopped."
                    + lexiconWarning();
        }
        String unsupervised =
                "The supervisor has ended, so a service that crashes would stay down. ./tadka up starts it again.\n";
        return table + "\n" + service.asText() + "\n" + (supervised ? "" : unsupervised) + addresses()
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
