package dev.tadka.cli.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetAddress;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HomeNetworkTest {
    private final HomeNetwork machine =
            new HomeNetwork(addresses("127.0.0.1 203.0.113.7 2001:db8::7 192.168.1.20 10.0.0.2 100.70.1.1 fd00::2"));

    @Test
    void unaskedItIsTheFirstPrivateAddress() {
        assertThat(machine.choose()).isEqualTo(InetAddress.ofLiteral("192.168.1.20"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            10.0.0.2      | 10.0.0.2             | 10.0.0.2
            vpn.test      | 100.70.1.1           | 100.70.1.1
            [fd00::2]     | fd00::2              | fd00::2
            kitchen.local | 2001:db8::7 10.0.0.2 | 10.0.0.2
            kitchen.local | ''                   | 192.168.1.20
            kitchen       | 127.0.1.1            | 192.168.1.20
            router.test   | 192.168.1.1          | 192.168.1.20
            0.0.0.0       | 0.0.0.0              | 192.168.1.20
            localhost     | 127.0.0.1            | 127.0.0.1
            """)
    void aHostIsServedOnOnePrivateAddress(String host, String resolved, String expected) {
        assertThat(machine.choose(host, addresses(resolved))).isEqualTo(InetAddress.ofLiteral(expected));
    }

    @Test
    void aPublicAddressIsNeverChosen() {
        assertThatThrownBy(() -> machine.choose("kitchen.test", addresses("203.0.113.7")))
                .hasMessageContaining("kitchen.test is a public address");
        assertThatThrownBy(() -> new HomeNetwork(addresses("127.0.0.1 203.0.113.7")).choose("kitchen.local", List.of()))
                .hasMessageContaining("no private address");
    }

    private static List<InetAddress> addresses(String literals) {
        return Stream.of(literals.split(" ", -1))
                .filter(literal -> !literal.isEmpty())
                .map(InetAddress::ofLiteral)
                .toList();
    }
}
