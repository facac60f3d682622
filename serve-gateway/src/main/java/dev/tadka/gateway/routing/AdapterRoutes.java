package dev.tadka.gateway.routing;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.artifacts.Provenance;
import dev.tadka.contract.gateway.AdapterImport;
import dev.tadka.contract.gateway.ImportedAdapter;
import dev.tadka.contract.ids.AdapterId;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.cookbook.Prompt;
import dev.tadka.inference.ModelServers;
import dev.tadka.inference.local.ModelUnavailable;
import dev.tadka.inference.local.ModelWorker;
import dev.tadka.platform.web.Problems;
import jakarta.validation.Valid;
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

    private final ArtifactStore artifacts;
    private final ModelWorker files;

    AdapterRoutes(ArtifactStore artifacts, ModelServers servers) {
        this.files = servers.worker();
        this.artifacts = artifacts;
    }

    @PostMapping("/api/v1/adapters")
    @ResponseStatus(HttpStatus.CREATED)
    ImportedAdapter take(@Valid @RequestBody AdapterImport request) throws IOException {
        String path = request.path();
        String repository = request.repository();
        if (path != null && repository == null && request.revision() == null) {
            return publish(Path.of(path), "path", Map.of("imported", true));
        }
        if (path != null || repository == null) {
            throw Problems.badField("path", "must be given alone, or else repository with an optional revision");
        }
        try {
            ModelWorker.Fetched fetched = files.fetchAdapter(repository, request.revision());
            return publish(
                    fetched.folder(),
                    "repository",
                    Map.of("imported", true, "repository", repository, "revision", fetched.revision()));
        } catch (ModelUnavailable e) {
            throw Problems.badField("repository", "could not be fetched. " + e.reason());
        }
    }

    private ImportedAdapter publish(Path folder, String field, Map<String, ?> summary) throws IOException {
        for (String name : List.of(CONFIG, WEIGHTS)) {
            if (!Files.isRegularFile(folder.resolve(name)) || !Files.isReadable(folder.resolve(name))) {
                throw Problems.badField(field, "must hold a readable " + name);
            }
        }
        String baseModel = baseModelOf(folder.resolve(CONFIG), field);
        try (var draft = artifacts.draft(ArtifactKind.ADAPTER)) {
            Files.copy(folder.resolve(CONFIG), draft.file(CONFIG));
            Files.copy(folder.resolve(WEIGHTS), draft.file(WEIGHTS));
            var parameters = Map.of(
                    "baseModel", baseModel, "promptVersion", Prompt.plain().version());
            Artifact adapter = draft.publish(new Provenance(null, List.of(), parameters, summary));
            return new ImportedAdapter(new AdapterId(adapter.id()), baseModel);
        }
    }

    private static String baseModelOf(Path config, String field) {
        JsonNode settings;
        try {
            settings = StoredJson.MAPPER.readTree(config);
        } catch (JacksonException e) {
            throw Problems.badField(field, "holds an " + CONFIG + " that is not JSON");
        }
        JsonNode base = settings.path("base_model_name_or_path");
        if (!"LORA".equals(settings.path("peft_type").stringValue(null)) || !base.isString()) {
            throw Problems.badField(field, "must hold a LoRA adapter that names its base model");
        }
        return base.stringValue();
    }
}
