package dev.tadka.gateway.backend;

import dev.tadka.gateway.GatewaySettings;
import dev.tadka.inference.ChatRequest;
import dev.tadka.inference.ChatStream;
import dev.tadka.inference.Deadlines;
import dev.tadka.inference.PooledModel;
import dev.tadka.inference.ServerPool;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import org.springframework.stereotype.Component;

/** Sends a cook's request to the pool, under the gateway's deadlines. */
@Component
public class Replicas implements MeterBinder {
    private final ServerPool pool;
    private final Placements placements;
    private final Deadlines deadlines;

    Replicas(ServerPool pool, Placements placements, GatewaySettings settings) {
        this.pool = pool;
        this.placements = placements;
        this.deadlines = new Deadlines(settings.firstTokenTimeout(), settings.betweenTokensTimeout());
    }

    @Override
    public void bindTo(MeterRegistry meters) {
        Gauge.builder("tadka.gateway.open.circuits", pool::openCircuits)
                .description("Model servers that have been failing")
                .register(meters);
    }

    public int nextTurn() {
        return pool.nextTurn();
    }

    /** As {@link PooledModel#open}. Closing the answer early frees the server. */
    public ChatStream open(ServedModel model, ChatRequest request, int turn) {
        return placements.pooled(model).open(request.withDeadlines(deadlines), turn);
    }
}
