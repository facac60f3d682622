package dev.tadka.engines.supervisor;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.tadka.contract.artifacts.ArtifactId;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.ids.ShortIds;
import dev.tadka.contract.train.Cluster;
import dev.tadka.contract.train.TrainingSettings;
import dev.tadka.engines.local.KvOffload;
import dev.tadka.engines.local.Quantization;
import dev.tadka.inference.EngineKind;
import dev.tadka.system.HostPatterns;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A role's section of a pipeline: a model, and either servers that someone else runs or how to start them, here or on hosts.
 *
 * @param model a Hub id or a folder, and the name under which the server lists it
 * @param hosts where to start one vLLM each, over SSH
 * @param image the container to run it in, on those hosts or in pods
 * @param quantization for llama-server
 * @param slots how many requests the engine works on at once
 * @param slotTokens how many tokens one request may hold, prompt and answer together
 * @param loader vLLM's {@code --load-format}
 * @param gpuMemoryShare vLLM's {@code --gpu-memory-utilization}, for roles that share a GPU
 * @param kubernetes the pods in which to start one vLLM each
 * @param device {@code cuda} insists on a GPU, and {@code cpu} keeps a pod from asking for one
 * @param weights the id of a full fine-tune of the model, which is served in its place
 */
@ConsistentChoice
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record ModelChoice(
        @NotBlank @Size(max = 1024) @Pattern(regexp = "[^\\x00-\\x1F\\x7F]*", message = "must be a Hub id or a folder")
        String model,

        @Nullable @Pattern(regexp = "\\w[\\w./-]{0,199}", message = "must be a branch, tag or commit")
        String revision,

        @Size(max = 64) List<String> endpoints,

        @Size(max = EngineSeat.MOST_HOSTS)
        List<@NotNull @Pattern(regexp = HostPatterns.HOST, message = HostPatterns.NOT_A_HOST) String> hosts,

        @Nullable @Pattern(regexp = HostPatterns.IMAGE, message = HostPatterns.NOT_AN_IMAGE)
        String image,

        @Nullable EngineKind engine,
        @Nullable Quantization quantization,
        @Nullable @Min(1) @Max(256) Integer slots,
        @Nullable @Min(128) @Max(262_144) Integer slotTokens,

        @Nullable
        @Pattern(regexp = "[a-z][a-z0-9_]{0,63}", message = "must be a load format of vLLM, such as runai_streamer")
        String loader,

        @Nullable @DecimalMin("0.01") @DecimalMax("1") Double gpuMemoryShare,
        @Nullable @Valid KvCache kvCache,
        @Nullable @Valid Cluster kubernetes,
        TrainingSettings.@Nullable Device device,
        @Nullable @Schema(hidden = true) String weights) {
    /**
     * Where vLLM keeps the KV cache of past prompts. It holds what users asked, and belongs on an encrypted volume.
     *
     * @param memoryGib the tier in host memory in front of the disk; 4 unless given
     * @param diskGib 100 unless given
     * @param keepDays 7 unless given
     */
    public record KvCache(
            @NotBlank @Pattern(regexp = "/[^\\x00-\\x1F\\x7F]{0,1023}", message = "must be an absolute path")
            String folder,

            @Nullable @Min(1) @Max(4096) Integer memoryGib,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable @Min(1) @Max(1_000_000)
            Integer diskGib,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable @Min(1) @Max(3650)
            Integer keepDays) {
        KvOffload offload() {
            return new KvOffload(
                    Path.of(folder),
                    (long) requireNonNullElse(memoryGib, 4) << 30,
                    (long) requireNonNullElse(diskGib, 100) << 30,
                    Duration.ofDays(requireNonNullElse(keepDays, 7)));
        }
    }

    public ModelChoice {
        // Not List.copyOf: a null among them is for validation to name.
        endpoints = endpoints == null ? List.of() : endpoints.stream().toList();
        hosts = hosts == null ? List.of() : hosts.stream().toList();
    }

    public static ModelChoice at(String model, List<String> endpoints) {
        return new ModelChoice(
                model, null, endpoints, List.of(), null, null, null, null, null, null, null, null, null, null, null);
    }

    public EngineKind engineOrDefault() {
        return requireNonNullElse(engine, runsElsewhere() ? EngineKind.VLLM : EngineKind.LLAMA_SERVER);
    }

    /** Whether Tadka starts its servers on hosts or in pods. */
    public boolean runsElsewhere() {
        return kubernetes != null || !hosts.isEmpty();
    }

    /** The name under which its servers list it. A full fine-tune must never answer to its base model's. */
    public String servedName() {
        return weights == null ? model : model + "-full-" + ShortIds.of(weights);
    }

    public String loaderOrDefault() {
        return requireNonNullElse(loader, "auto");
    }

    public Quantization quantizationOrDefault() {
        return requireNonNullElse(quantization, Quantization.Q8_0);
    }

    /** llama-server sets aside every slot's memory at the start; vLLM shares one pool. */
    public int slotsOrDefault() {
        return requireNonNullElse(slots, engineOrDefault() == EngineKind.VLLM ? 64 : 4);
    }

    public int slotTokensOrDefault() {
        return requireNonNullElse(slotTokens, engineOrDefault() == EngineKind.VLLM ? 4096 : 2048);
    }

    /** Whether a server that was started for that choice is one for this, which may leave the revision open. */
    public boolean isMetBy(ModelChoice started) {
        return revision == null ? equals(started.pinnedTo(null)) : equals(started);
    }

    public ModelChoice pinnedTo(@Nullable String commit) {
        return of(model, commit, weights);
    }

    /** The servers for a tuned model: an adapter goes on these very ones, and a full fine-tune replaces their weights. */
    public ModelChoice serving(ArtifactId tuned) {
        return of(model, revision, tuned.kind() == ArtifactKind.MODEL ? tuned.value() : null);
    }

    /** The same servers with another loader, or more slots, for an experiment. */
    public ModelChoice varied(@Nullable String otherLoader, int otherSlots) {
        return new ModelChoice(
                model,
                revision,
                endpoints,
                hosts,
                image,
                engine,
                quantization,
                otherSlots,
                slotTokens,
                otherLoader,
                gpuMemoryShare,
                kvCache,
                kubernetes,
                device,
                weights);
    }

    ModelChoice of(String otherModel, @Nullable String commit, @Nullable String fineTune) {
        return new ModelChoice(
                otherModel,
                commit,
                endpoints,
                hosts,
                image,
                engine,
                quantization,
                slots,
                slotTokens,
                loader,
                gpuMemoryShare,
                kvCache,
                kubernetes,
                device,
                fineTune);
    }
}
