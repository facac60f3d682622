package dev.tadka.cli.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class DemoCommandTest {

    @Test
    void theDemoDisplacesNothingThoughACopyOfItsFileIsPromotedAsUsual() throws IOException {
        JsonNode pipeline = PipelineFile.read(Path.of("../pipelines/demo.yaml"), Map.of(), _ -> "an upload");
        assertThat(pipeline.path("serve").propertyNames()).containsExactly("override");

        JsonNode serve = DemoCommand.asGuest(pipeline).path("serve");

        assertThat(serve.propertyNames()).containsExactly("override", "onlyWhereEmpty", "sample");
        assertThat(serve.path("onlyWhereEmpty").asBoolean()).isTrue();
    }
}
