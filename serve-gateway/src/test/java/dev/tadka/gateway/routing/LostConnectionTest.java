package dev.tadka.gateway.routing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.gateway.Gateway;
import dev.tadka.testkit.Reply;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;

/** The database ends a request's connection, as it does when it is restarted. */
class LostConnectionTest {
    private final Gateway gateway = Gateway.ready();

    @Test
    void aReadIsToldToComeBack() throws Exception {
        assertThat(cutOff(() -> gateway.api.get("/api/v1/routes")).problem(503)).contains("database");
        gateway.api.get("/api/v1/routes").expect(200);
    }

    @Test
    void aTransactionIsToldToComeBack() throws Exception {
        Reply reply = cutOff(() -> gateway.api.post("/api/v1/routes/base/rollback", Map.of()));

        assertThat(reply.problem(503)).contains("database");
        gateway.ask(Gateway.CURRY).expect(200);
    }

    /** Holds the request at a lock on the routes, and ends its connection there. */
    private Reply cutOff(Supplier<Reply> request) throws SQLException, InterruptedException {
        try (Connection holder = gateway.service.bean(DataSource.class).getConnection();
                Statement sql = holder.createStatement()) {
            holder.setAutoCommit(false);
            sql.execute("lock table route_changes in access exclusive mode");
            CompletableFuture<Reply> reply = CompletableFuture.supplyAsync(request);
            while (!reply.isDone()) {
                sql.execute("""
                        select pg_terminate_backend(pid) from pg_locks
                        where not granted and pg_backend_pid() = any (pg_blocking_pids(pid))
                        """);
                Thread.sleep(20);
            }
            holder.rollback();
            return reply.join();
        }
    }
}
