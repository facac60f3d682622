package dev.tadka.engines.supervisor;

import dev.tadka.engines.reloads.Reloads;
import dev.tadka.inference.InferenceFailed;
import dev.tadka.inference.ModelRole;
import dev.tadka.inference.ModelServer;
import dev.tadka.inference.local.ModelWorker.Fetched;
import dev.tadka.launch.LaunchProgress;
import dev.tadka.launch.Launched;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The engines' processes, on this machine, on hosts or in pods. Every load and every stop is put on its machine's record. */
final class EngineProcesses {

    private static final Duration GRACE = Duration.ofSeconds(10);
    private static final Duration POLL = Duration.ofMillis(200);

    /** vLLM's default loader takes minutes over a large model, and longer from a slow file system. */
    private static final Duration LOAD_LIMIT = Duration.ofHours(1);

    private final EngineLaunches launches;
    private final Reloads reloads;
    private final Notices notices;
    private final Clock clock;

    EngineProcesses(EngineLaunches launches, Reloads reloads, Notices notices, Clock clock) {
        this.launches = launches;
        this.reloads = reloads;
        this.notices = notices;
        this.clock = clock;
    }

    URI endpoint(EngineSeat seat, ModelChoice choice) {
        return seat.endpoint(choice, launches.places().basePort());
    }

    /** Every launch on this machine, on hosts and in pods. */
    Stream<Launched> all() {
        return Stream.concat(
                launches.places().local().list().stream(), launches.places().elsewhere());
    }

    Optional<Launched> find(EngineSeat seat) {
        return launches.places()
                .local()
                .find(seat.name())
                .or(() -> launches.places()
                        .elsewhere()
                        .filter(each -> each.name().equals(seat.name()))
                        .findAny());
    }

    Optional<Launched> serving(EngineSeat seat, ModelChoice choice) {
        return find(seat).filter(Launched::isAlive).filter(process -> EngineLaunches.serves(process, choice));
    }

    boolean canReach(EngineSeat seat, ModelChoice choice) {
        return seat.host(choice)
                .map(host -> launches.places()
                        .programs()
                        .ssh()
                        .run(host, "true", Duration.ofMinutes(1))
                        .connected())
                .orElse(true);
    }

    /**
     * Does the slow work that can fail, and returns the step that puts the new engine in place of the old one. So a
     * model that cannot be converted costs the role nothing.
     */
    Supplier<Launched> prepare(EngineSeat seat, ModelChoice choice, Fetched model, Consumer<String> say) {
        Supplier<Launched> launch = launches.prepare(seat, choice, model, say);
        return () -> {
            remove(seat);
            if (choice.kubernetes() != null) {
                // A pod has its own ports, and may land on another machine each time.
                say.accept("Loading %s in %s"
                        .formatted(choice.servedName(), seat.place(choice).orElseThrow()));
                return launch.get();
            }
            int port = endpoint(seat, choice).getPort();
            requireFreePort(seat.role(), port);
            Optional<String> host = seat.host(choice);
            Reloads.Load load = reloads.before(host, hasNoEngine(host));
            load.warnings().forEach(say);
            say.accept("Loading %s on %s, %s"
                    .formatted(
                            choice.servedName(),
                            choice.engineOrDefault().label(),
                            host.map(name -> "host " + name).orElse("port " + port)));
            Launched process = launch.get();
            reloads.count(load);
            return process;
        };
    }

    /** Returns the seconds from the launch to the model's first token. */
    double awaitLoaded(
            EngineSeat seat, ModelChoice choice, Launched process, BooleanSupplier stillWanted, Consumer<String> say) {
        ModelServer server = launches.servers().at(seat.role(), endpoint(seat, choice));
        var progress = new LaunchProgress(process, say);
        ModelRole role = seat.role();
        String engine =
                "Its engine" + seat.place(choice).map(host -> " on " + host).orElse("");
        long started = System.nanoTime();
        try {
            while (stillWanted.getAsBoolean()) {
                // A small model loads in a second, and its time is a measurement.
                boolean isYoung = process.isLocal() && System.nanoTime() - started < 25 * POLL.toNanos();
                if (process.awaitExit(isYoung ? POLL.dividedBy(8) : POLL)) {
                    throw new EngineFailed(role, engine + " " + ending(process));
                }
                progress.tellTrouble();
                if (server.isReady(choice.servedName())) {
                    server.probe(choice.servedName(), LOAD_LIMIT);
                    return Duration.between(process.startedAt(), clock.instant())
                                    .toMillis()
                            / 1000.0;
                }
                if (System.nanoTime() - started > LOAD_LIMIT.toNanos()) {
                    throw new EngineFailed(role, engine + " did not come up within an hour. " + lastWords(process));
                }
            }
        } catch (InferenceFailed e) {
            if (stillWanted.getAsBoolean()) {
                throw new EngineFailed(role, e.getMessage() + ". " + lastWords(process));
            }
        } catch (InterruptedException e) {
            throw EngineFailed.cancelled(role);
        }
        throw new EngineFailed(role, "It was freed while it was loading.");
    }

    void remove(EngineSeat seat) {
        find(seat).ifPresent(process -> {
            Optional<String> host = EngineLaunches.host(process);
            process.remove(GRACE);
            if ((process.isLocal() || host.isPresent()) && hasNoEngine(host)) {
                reloads.afterLastStop(host).ifPresent(notices::say);
            }
        });
    }

    static String ending(Launched process) {
        String code = process.exitCode().stream()
                .mapToObj(value -> " with code " + value)
                .findAny()
                .orElse("");
        return "ended" + code + ". "
                + process.trouble().map(trouble -> trouble + " ").orElse("")
                + (EngineCures.suggestedBy(process.logTail(200)) + " ").stripLeading() + lastWords(process);
    }

    private boolean hasNoEngine(Optional<String> host) {
        return all().filter(process -> EngineLaunches.isEngine(process) && process.isAlive())
                .noneMatch(process -> EngineLaunches.host(process).equals(host));
    }

    private static String lastWords(Launched process) {
        return "The end of " + process.logFile() + ":\n" + process.logTail(8).replace("\0", "");
    }

    private static void requireFreePort(ModelRole role, int port) {
        try (ServerSocket socket = new ServerSocket()) {
            socket.setReuseAddress(true);
            socket.bind(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), port));
        } catch (IOException e) {
            throw new EngineFailed(
                    role, "Port " + port + " is in use. Stop what holds it, or move all ports with TADKA_PORT.");
        }
    }
}
