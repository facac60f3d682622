package dev.tadka.contract.gateway;

import com.fasterxml.jackson.annotation.JsonInclude;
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
        @Nullable StudentKvCache kvCache) {

    public record StudentKvCache(String folder, @Nullable Integer memoryGib) {}

    /** One server, or one for each of its hosts. */
    public int servers() {
        return hosts == null ? 1 : Math.max(1, hosts.size());
    }
}
