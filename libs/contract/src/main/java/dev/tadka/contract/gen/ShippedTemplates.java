package dev.tadka.contract.gen;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** The contents of {@code templates.yaml}, which fill in whatever a pipeline does not replace. */
final class ShippedTemplates {
    private static final JsonNode FILE =
            YAMLMapper.shared().readTree(requireNonNull(ShippedTemplates.class.getResourceAsStream("templates.yaml")));

    private ShippedTemplates() {}

    static List<Template> requests(Task task) {
        return texts("/requests/" + task).stream().map(Template::new).toList();
    }

    static List<Template> pairs() {
        return texts("/pairs").stream().map(Template::new).toList();
    }

    static DatasetTemplates.TeacherPrompt teacher(String name) {
        JsonNode prompt = FILE.requiredAt("/teacher/" + name);
        return new DatasetTemplates.TeacherPrompt(
                prompt.required("system").asString(),
                new Template(prompt.required("user").asString()));
    }

    static Map<String, String> rules() {
        return FILE.required("rules")
                .propertyStream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, rule -> rule.getValue().asString()));
    }

    static List<String> words(String name) {
        return texts("/words/" + name);
    }

    private static List<String> texts(String pointer) {
        return FILE.requiredAt(pointer).valueStream().map(JsonNode::asString).toList();
    }
}
