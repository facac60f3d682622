package dev.tadka.engines.reloads;

import dev.tadka.contract.json.StoredJson;
import dev.tadka.system.DurableFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The record of every machine on which this console has started an engine. An empty host is this machine. */
public final class Reloads {

    /** A load that is about to begin. */
    public record Load(Optional<String> host, List<String> warnings) {}

    private record Stored(int formatVersion, List<HostRecord> hosts) {}

    private static final int FORMAT_VERSION = 1;
    private static final String THIS_MACHINE = "this machine";

    private final Path file;
    private final MemoryGauge gauge;

    public Reloads(Path home, MemoryGauge gauge) {
        this.file = home.resolve("engines/hosts.json");
        this.gauge = gauge;
    }

    /** @param hasNoEngine only then can the machine's memory be compared with what it is after the stop */
    public Load before(Optional<String> host, boolean hasNoEngine) {
        return new Load(
                host,
                gauge.read(host)
                        .map(now -> update(host, known -> known.beforeLoad(now, hasNoEngine))
                                .warnings())
                        .orElse(List.of()));
    }

    public void count(Load load) {
        update(load.host(), HostRecord::loaded);
    }

    /** Returns a warning, if memory is missing now that the machine runs no engine. */
    public Optional<String> afterLastStop(Optional<String> host) {
        return gauge.read(host)
                .flatMap(now -> update(host, known -> known.afterLastStop(now)).memoryWarning());
    }

    public synchronized List<HostRecord> all() {
        try {
            return StoredJson.MAPPER
                    .readValue(Files.readString(file), Stored.class)
                    .hosts();
        } catch (NoSuchFileException e) {
            return List.of();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private synchronized HostRecord update(Optional<String> host, UnaryOperator<HostRecord> change) {
        // Whoever logs in, it is the same machine.
        String name = host.map(given -> given.substring(given.indexOf('@') + 1)).orElse(THIS_MACHINE);
        List<HostRecord> known = all();
        HostRecord changed = change.apply(known.stream()
                .filter(each -> each.host().equals(name))
                .findAny()
                .orElseGet(() -> HostRecord.fresh(name, "")));
        List<HostRecord> hosts = Stream.concat(
                        known.stream().filter(each -> !each.host().equals(name)), Stream.of(changed))
                .sorted(Comparator.comparing(HostRecord::host))
                .toList();
        try {
            DurableFiles.replace(file, StoredJson.MAPPER.writeValueAsString(new Stored(FORMAT_VERSION, hosts)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return changed;
    }
}
