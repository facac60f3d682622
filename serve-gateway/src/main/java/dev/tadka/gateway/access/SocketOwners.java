package dev.tadka.gateway.access;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Who holds each end of a connection within this machine, as Linux lists it. Elsewhere nobody is known. */
record SocketOwners(Path tables) {
    static final SocketOwners OF_THIS_MACHINE = new SocketOwners(Path.of("/proc/net"));

    private static final String ROOT = "0";
    private static final String ESTABLISHED = "01";

    private record End(String address, String peer, String state, String user) {
        static End of(String line) {
            String[] columns = line.strip().split("\\s+", -1);
            return new End(columns[1], columns[2], columns[3], columns[7]);
        }

        boolean joins(int port, int peerPort) {
            return state.equals(ESTABLISHED)
                    && address.endsWith(":%04X".formatted(port))
                    && peer.endsWith(":%04X".formatted(peerPort));
        }
    }

    /** Root is no other user: it can read the token anyway, and it relays the browser's calls under WSL. */
    boolean isAnotherUsers(int clientPort, int serverPort) {
        List<End> ends = Stream.of("tcp", "tcp6")
                .map(tables::resolve)
                .filter(Files::isReadable)
                .flatMap(SocketOwners::rows)
                .map(End::of)
                .toList();
        List<String> ours = ends.stream()
                .filter(end -> end.joins(serverPort, clientPort))
                .map(End::user)
                .toList();
        return ends.stream()
                .filter(end -> end.joins(clientPort, serverPort))
                .anyMatch(end -> !end.user().equals(ROOT) && !ours.contains(end.user()));
    }

    private static Stream<String> rows(Path table) {
        try {
            return Files.readAllLines(table).stream().skip(1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
