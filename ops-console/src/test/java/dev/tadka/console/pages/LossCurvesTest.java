package dev.tadka.console.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.tadka.contract.client.TadkaClient;
import dev.tadka.contract.http.CallOptions;
import dev.tadka.contract.ids.JobId;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

class LossCurvesTest {

    @Test
    void aSecondDrawingAsksOnlyForWhatIsNewAndKeepsTheRest() throws Exception {
        List<String> asked = new CopyOnWriteArrayList<>();
        HttpServer coordinator = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        coordinator.createContext("/", exchange -> {
            try (exchange) {
                asked.add(exchange.getRequestURI().getQuery());
                String step = """
                        [{"id": 7, "type": "step", "data": {"step": 1, "totalSteps": 2, "loss": 2.5}}]""";
                exchange.sendResponseHeaders(200, 0);
                exchange.getResponseBody().write((asked.size() == 1 ? step : "[]").getBytes(UTF_8));
            }
        });
        coordinator.start();
        try {
            URI address =
                    URI.create("http://127.0.0.1:" + coordinator.getAddress().getPort());
            var curves =
                    new LossCurves(new TadkaClient(_ -> address, () -> "token", CallOptions.oneTry(Clock.systemUTC())));
            Optional<JobId> training = Optional.of(new JobId(UUID.randomUUID()));

            assertThat(curves.of(training, "Loss")).isPresent().isEqualTo(curves.of(training, "Loss"));
            assertThat(asked).containsExactly("after=0", "after=7");
        } finally {
            coordinator.stop(0);
        }
    }
}
