package dev.tadka.console.service;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.contract.gateway.StudentServer;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.engines.supervisor.ModelChoice;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RecordedStudentsTest {

    @Test
    void theGatewaysRecordHasEveryFieldOfAStudent() {
        assertThat(fieldsOf(StudentServer.class)).isEqualTo(fieldsOf(ModelChoice.class));
        assertThat(fieldsOf(StudentServer.StudentKvCache.class)).isEqualTo(fieldsOf(ModelChoice.KvCache.class));
    }

    @Test
    void aStudentComesBackFromTheRecordAsItWent() {
        ModelChoice student = StoredJson.MAPPER.readValue("""
                {"model": "a/b", "revision": "main", "hosts": ["one", "two"], "engine": "vllm", "slots": 8,
                 "gpuMemoryShare": 0.5, "kvCache": {"folder": "/kv"}}
                """, ModelChoice.class);

        assertThat(RecordedStudents.choiceOf(RecordedStudents.of(student))).isEqualTo(student);
    }

    private static List<String> fieldsOf(Class<?> type) {
        return Stream.of(type.getRecordComponents())
                .map(RecordComponent::getName)
                .toList();
    }
}
