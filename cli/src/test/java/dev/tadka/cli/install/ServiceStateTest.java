package dev.tadka.cli.install;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.contract.console.ServiceStanding;
import dev.tadka.contract.json.StoredJson;
import java.net.URI;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServiceStateTest {

    @ParameterizedTest
    @CsvSource({"loading, false", "run, false", "operator, false", "fault, true"})
    void everyDifferenceIsShownAndOnlyAFaultFailsTheCommand(String cause, boolean fails) {
        Status status = status(true, "{\"cause\": \"" + cause + "\", \"text\": \"The student is away.\"}");

        assertThat(status.asText())
                .contains("In service: corpus abc, student small, tuned 123", "The student is away.");
        assertThat(status.wantsAttention()).isEqualTo(fails);
    }

    @Test
    void aDeadSupervisorFailsTheCommandThoughEveryServiceAnswers() {
        assertThat(status(true, "").wantsAttention()).isFalse();
        assertThat(status(false, "").wantsAttention()).isTrue();
        assertThat(status(false, "").asText()).contains("The supervisor has ended");
    }

    private static Status status(boolean supervised, String difference) {
        ServiceState service =
                ServiceState.of(StoredJson.MAPPER.readValue("""
                {"corpusId": "abc", "student": {"model": "small"}, "routes": [{"alias": "tuned", "modelId": "123"}],
                 "differences": [%s]}""".formatted(difference), ServiceStanding.class));
        URI address = URI.create("http://127.0.0.1/");
        return new Status(true, supervised, address, address, "home", List.of(), service, List.of());
    }
}
