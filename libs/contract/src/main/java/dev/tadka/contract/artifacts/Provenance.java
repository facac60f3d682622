package dev.tadka.contract.artifacts;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where an artifact came from. The parameters and the summary are any values that can be written as JSON objects. They
 * are part of the artifact's name and anyone who can read it sees them, so they hold no secret.
 *
 * @param inputKey null for an artifact that no stage would ask for again, such as an upload
 */
public record Provenance(@Nullable InputKey inputKey, List<String> parents, Object parameters, Object summary) {

    public Provenance {
        parents = List.copyOf(parents);
    }
}
