package dev.tadka.console.pipeline;

import dev.tadka.contract.console.RunComparison.SettingDifference;
import dev.tadka.contract.http.Problem.FieldProblem;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.platform.web.JsonFaults;
import dev.tadka.platform.web.Problems;
import jakarta.validation.Validator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import tools.jackson.core.JacksonException;

/** A pipeline as the text that an operator edits. */
@Component
public class PipelineText {
    private final Validator validator;

    PipelineText(Validator validator) {
        this.validator = validator;
    }

    /** Refuses with a 400 that names each bad key. */
    public Pipeline read(String yaml) {
        Pipeline pipeline;
        try {
            pipeline = YamlBodies.STRICT.readValue(YamlBodies.spelledOut(yaml), Pipeline.class);
        } catch (JacksonException fault) {
            throw Problems.badFields(List.of(JsonFaults.describe(fault)));
        }
        List<FieldProblem> problems = validator.validate(pipeline).stream()
                .map(broken -> new FieldProblem(broken.getPropertyPath().toString(), broken.getMessage()))
                .toList();
        if (!problems.isEmpty()) {
            throw Problems.badFields(problems);
        }
        return pipeline;
    }

    public String write(Pipeline pipeline) {
        return YamlBodies.STRICT.writeValueAsString(pipeline);
    }

    public static List<SettingDifference> differences(Pipeline first, Pipeline second) {
        Map<String, String> one = StoredJson.leaves(StoredJson.MAPPER.valueToTree(first));
        Map<String, String> other = StoredJson.leaves(StoredJson.MAPPER.valueToTree(second));
        return Stream.concat(one.keySet().stream(), other.keySet().stream())
                .distinct()
                .sorted()
                .map(path -> new SettingDifference(path, one.getOrDefault(path, "-"), other.getOrDefault(path, "-")))
                .filter(each -> !each.first().equals(each.second()))
                .toList();
    }
}
