package dev.tadka.engines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.inference.EngineKind;
import dev.tadka.inference.ModelServer;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("long")
class VllmTest extends EngineContract {

    @Override
    RealEngine start(String model, Path folder) {
        return RealEngine.vllm(model, folder);
    }

    @Test
    void isRecognisedAndReportsItsCaches() {
        ModelServer server = connect();
        server.complete(story(1));

        assertThat(server.engine()).isEqualTo(EngineKind.VLLM);
        assertThat(server.metrics(MODEL).kvCacheUsage().orElseThrow()).isBetween(0.0, 1.0);
        assertThat(server.metrics(MODEL).prefixCacheQueries().orElseThrow()).isPositive();
    }
}
