package dev.tadka.contract.gateway;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.tadka.contract.train.Cluster;
import jakarta.validation.constraints.NotBlank;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How the install starts a student's server: the student's section of a pipeline, which the gateway keeps for it. */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record StudentServer(
        @NotBlank String model,
        @Nullable String revision,
        @Nullable List<String> endpoints,
        @Nullable List<String> hosts,
        @Nullable String image,
        @Nullable String engine,
        @Nullable String quantization,
        @Nullable Integer slots,
        @Nullable Integer slotTokens,
        @Nullable String loader,
        @Nullable Double gpuMemoryShare,
        @Nullable StudentKvCache kvCache,
        @Nullable Cluster kubernetes,
        @Nullable String device,
        @Nullable String weights) {

    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record StudentKvCache(
            String folder,
            @Nullable Integer memoryGib,
            @Nullable Integer diskGib,
            @Nullable Integer keepDays) {}

    /** The same server, on the model that a full fine-tune began from. */
    public StudentServer untuned() {
        return new StudentServer(
                model,
                revision,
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
                null);
    }

    /** One server, or one for each of its hosts or pods. */
    public int servers() {
        return kubernetes != null ? kubernetes.nodes() : hosts == null ? 1 : Math.max(1, hosts.size());
    }
}
