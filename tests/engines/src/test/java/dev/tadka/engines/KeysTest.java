package dev.tadka.engines;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.tadka.inference.ModelRole;
import dev.tadka.inference.ModelServers;
import dev.tadka.inference.OutsideKeys;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which key a server that someone else runs gets to see. */
class KeysTest {
    @TempDir
    Path home;

    private final List<String> seen = new CopyOnWriteArrayList<>();
    private HttpServer server;
    private String address;

    @BeforeEach
    void listen() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            try (exchange) {
                seen.add(requireNonNullElse(exchange.getRequestHeaders().getFirst("Authorization"), "none"));
                exchange.sendResponseHeaders(503, -1);
            }
        });
        server.start();
        address = "http://127.0.0.1:" + server.getAddress().getPort();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @Test
    void eachRoleSendsItsOwnKeyAndBorrowsNone() {
        callAsTeacherStudentAndJudge(Map.of("TADKA_TEACHER_KEY", "t", "TADKA_BACKEND_KEY", "s"));

        assertThat(seen).containsExactly("Bearer t", "Bearer s", "none");
    }

    @ParameterizedTest
    @ValueSource(strings = {"TADKA_BACKEND_URL", "TADKA_BACKEND_KEY_SERVERS"})
    void theBackendGetsItsOwnKeyInEveryRole(String naming) {
        callAsTeacherStudentAndJudge(
                Map.of("TADKA_TEACHER_KEY", "t", "TADKA_BACKEND_KEY", "s", naming, address + "/v1"));

        assertThat(seen).containsExactly("Bearer s", "Bearer s", "Bearer s");
    }

    private void callAsTeacherStudentAndJudge(Map<String, String> settings) {
        try (var servers = new ModelServers(home, home, "python3", OutsideKeys.from(settings::get))) {
            for (ModelRole role : ModelRole.values()) {
                assertThat(servers.at(role, address).isReady("any")).isFalse();
            }
        }
    }
}
