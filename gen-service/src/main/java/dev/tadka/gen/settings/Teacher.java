package dev.tadka.gen.settings;

import dev.tadka.inference.ModelServers;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.net.URI;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** @param model a Hub id or a folder, and the name under which every endpoint lists it */
public record Teacher(
        @NotBlank @Size(max = 1000) String model,
        @Size(max = 200) @Nullable String revision,
        @Size(max = 256) List<String> endpoints) {

    public Teacher(String model, @Nullable String revision, @Nullable List<String> endpoints) {
        this.model = model;
        this.revision = revision;
        this.endpoints = endpoints == null
                ? List.of()
                : endpoints.stream()
                        .map(Teacher::plain)
                        .map(URI::toString)
                        .distinct()
                        .toList();
    }

    private static URI plain(@Nullable String endpoint) {
        try {
            return ModelServers.endpoint(String.valueOf(endpoint));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("each of endpoints " + e.getMessage(), e);
        }
    }
}
