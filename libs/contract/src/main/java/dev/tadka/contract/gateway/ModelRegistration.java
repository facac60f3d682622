package dev.tadka.contract.gateway;

import dev.tadka.contract.ids.AdapterId;
import dev.tadka.contract.ids.WeightsId;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A model for the gateway to know.
 *
 * @param endpoints the replicas; may be left out when the install has a backend
 * @param weightsId a full fine-tune, which the endpoints list under the name {@code baseModel}
 * @param name what people are to know it as; it keeps the one that it has unless given
 */
public record ModelRegistration(
        @NotBlank @Size(max = 1000) String baseModel,
        @Nullable @Size(max = 64) List<@NotBlank String> endpoints,
        @Nullable AdapterId adapterId,
        @Nullable WeightsId weightsId,
        @Nullable @Size(min = 1, max = 200) String name) {}
