package dev.tadka.gateway.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tadka.gateway.ServeGateway;
import dev.tadka.testkit.Api;
import dev.tadka.testkit.RunningService;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** On Linux, other loopback addresses stand for the machine's networks. */
@EnabledOnOs(OS.LINUX)
class SharedListenerTest {
    private static final String SHARED = "127.0.0.2";

    @Test
    void itListensOnTheSharedAddressAsSoonAsItCanAndOnNoOther() throws IOException {
        var notYetToBeHad = new ServerSocket(0, 1, InetAddress.ofLiteral(SHARED));
        int port = notYetToBeHad.getLocalPort();
        try (notYetToBeHad;
                var gateway = RunningService.start(
                        ServeGateway.class,
                        Map.of("tadka.shared-address", SHARED, "server.port", String.valueOf(port)))) {
            gateway.api().get("/api/v1/keys").expect(200);

            notYetToBeHad.close();
            gateway.bean(SharedListener.class).open();

            var phone = new Api(URI.create("http://" + SHARED + ":" + port), "");
            assertThat(phone.send(phone.anonymous("/")).body()).contains("Welcome to the kitchen");
            phone.send(phone.anonymous("/api/v1/keys")).expect(401);
            gateway.api().get("/api/v1/keys").expect(200);
            assertThatThrownBy(() -> new Socket("127.0.0.3", port).close()).isInstanceOf(ConnectException.class);
        }
        assertThatThrownBy(() -> new Socket(SHARED, port).close()).isInstanceOf(ConnectException.class);
    }
}
