package dev.tadka.gateway.access;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SocketOwnersTest {
    private static final String HEADING =
            "sl local_address rem_address st tx_queue rx_queue tr tm->when retrnsmt uid\n";
    private static final String ROW =
            " 1: %1$s:%2$04X %1$s:%3$04X 01 00000000:00000000 00:00000000 00000000 %4$5d 0 77\n";

    @Test
    void aProxyThatRunsAsAUserOfItsOwnIsToldFromTheOperatorsBrowser(@TempDir Path tables) throws IOException {
        var clients = new StringBuilder(HEADING);
        var gateway = new StringBuilder(HEADING);
        for (int user : new int[] {1000, 33, 0}) {
            clients.append(ROW.formatted("0100007F", 40_000 + user, 8080, user));
            gateway.append(ROW.formatted("0000000000000000FFFF00000100007F", 8080, 40_000 + user, 1000));
        }
        Files.writeString(tables.resolve("tcp"), clients);
        Files.writeString(tables.resolve("tcp6"), gateway);
        var owners = new SocketOwners(tables);

        assertThat(owners.isAnotherUsers(40_033, 8080)).isTrue();
        assertThat(owners.isAnotherUsers(41_000, 8080)).isFalse();
        assertThat(owners.isAnotherUsers(40_000, 8080)).isFalse();
    }

    @Test
    void whereTheKernelListsNothingNobodyIsShutOut(@TempDir Path tables) {
        assertThat(new SocketOwners(tables).isAnotherUsers(40_033, 8080)).isFalse();
    }
}
