package dev.tadka.gateway.routing;

import dev.tadka.cookbook.Prompt;
import dev.tadka.platform.artifacts.Artifact;
import dev.tadka.platform.artifacts.ArtifactStore;
import dev.tadka.platform.artifacts.Provenance;
import dev.tadka.platform.storage.StoredJson;
import dev.tadka.platform.web.Problems;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Takes in a PEFT adapter that was trained elsewhere. */
@RestController
class AdapterRoutes {
    private static final String CONFIG = "adapter_config.json";
    private static final String WEIGHTS = "adapter_model.safetensors";

    /** @param path a PEFT folder on the gateway's machine */
    record AdapterImport(@NotBlank @Size(max = 4096) String path) {}

    record ImportedAdapter(String id, String baseModel) {}

    private final ArtifactStore artifacts;

    AdapterRoutes(ArtifactStore artifacts) {
        this.artifacts = artifacts;
    }

    @PostMapping("/api/v1/adapters")
    @ResponseStatus(HttpStatus.CREATED)
    ImportedAdapter importFolder(@Valid @RequestBody AdapterImport request) throws IOException {
        Path folder = Path.of(request.path());
        for (String name : List.of(CONFIG, WEIGHTS)) {
            if (!Files.isRegularFile(folder.resolve(name)) || !Files.isReadable(folder.resolve(name))) {
                throw Problems.badField("path", "must be a folder with a readable " + name);
            }
        }
        String baseModel = baseModelOf(folder.resolve(CONFIG));
        try (var draft = artifacts.draft("adapter")) {
            Files.copy(folder.resolve(CONFIG), draft.file(CONFIG));
            Files.copy(folder.resolve(WEIGHTS), draft.file(WEIGHTS));
            var parameters = Map.of(
                    "baseModel", baseModel, "promptVersion", Prompt.latest().version());
            Artifact adapter = draft.publish(new Provenance(null, List.of(), parameters, Map.of("imported", true)));
            return new ImportedAdapter(adapter.id(), baseModel);
        }
    }

    private static String baseModelOf(Path config) {
        JsonNode settings;
        try {
            settings = StoredJson.MAPPER.readTree(config);
        } catch (JacksonException e) {
            throw Problems.badField("path", "holds an " + CONFIG + " that is not JSON");
        }
        JsonNode base = settings.path("base_model_name_or_path");
        if (!"LORA".equals(settings.path("peft_type").stringValue(null)) || !base.isString()) {
            throw Problems.badField("path", "must hold a LoRA adapter that names its base model");
        }
        return base.stringValue();
    }
}
