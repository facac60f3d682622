package dev.tadka.telemetry.sources;

import java.util.List;

/** TCP's segments, from {@code /proc/net/snmp}. Those sent again are the only sign of loss under NVMe/TCP, NFS and sockets. */
public record Tcp(long sentSegments, long retransmittedSegments) {

    public static SourceReading<Tcp> read(Host host) {
        return SourceReading.of(() -> {
            List<List<String>> rows = Text.rows(Text.of(host.proc().resolve("net/snmp"))).stream()
                    .filter(row -> row.getFirst().equals("Tcp:"))
                    .toList();
            return new Tcp(
                    Text.counter(rows.getLast().get(rows.getFirst().indexOf("OutSegs"))),
                    Text.counter(rows.getLast().get(rows.getFirst().indexOf("RetransSegs"))));
        });
    }
}
