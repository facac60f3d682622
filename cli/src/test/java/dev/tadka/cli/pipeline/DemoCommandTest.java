package dev.tadka.cli.pipeline;

import java.nio.file.Path;
import tools.jackson.databind.JsonNode;
import java.io.IOException;
import static org.assertj.core.api.Assertions.assertThat;
import org.junit.jupiter.api.Test;

class DemoCommandTest {

    @Test
    void theDemoDisplacesNothingThoughACopyOfItsFileIsPromotedAsUsual() throws IOException {
        JsonNode pipeline = PipelineFile.read(Path.of("../pipelines/demo.yaml"), _ -> "an upload");
        assertThat(pipeline.path("serve").propertyNames()).containsExactly("override");

        JsonNode serve = DemoCommand.asGuest(pipeline).path("serve");

        assertThat(serve.propertyNames()).containsExactly("override", "onlyWhereEmpty", "sample");
        assertThat(serve.path("onlyWhereEmpty").asBoolean()).isTrue();
    }
}
