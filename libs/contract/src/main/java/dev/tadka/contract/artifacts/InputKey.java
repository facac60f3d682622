package dev.tadka.contract.artifacts;

import dev.tadka.contract.json.StoredJson;
import dev.tadka.system.Sha256;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Everything that decides a stage's output. Equal keys mean that the finished artifact can be reused. */
public final class InputKey {

    private final SortedMap<String, JsonNode> inputs;

    private InputKey(SortedMap<String, JsonNode> inputs) {
        this.inputs = inputs;
    }

    /** Raise the version when the stage's code would now make something else from the same inputs. */
    public static InputKey of(String stage, int stageVersion) {
        return new InputKey(new TreeMap<>()).with("stage", stage).with("stageVersion", stageVersion);
    }

    public InputKey with(String name, @Nullable Object value) {
        SortedMap<String, JsonNode> more = new TreeMap<>(inputs);
        if (more.put(name, StoredJson.MAPPER.valueToTree(value)) != null) {
            throw new IllegalArgumentException("The input key already has " + name);
        }
        return new InputKey(more);
    }

    public String hex() {
        return Sha256.of(StoredJson.canonical(inputs));
    }
}
