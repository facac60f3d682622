package dev.tadka.contract.train;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import jakarta.validation.constraints.Pattern;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How the nodes of a training reach each other. One node uses none of it.
 *
 * @param interfaceName by default that of the RDMA port, or else the one by which the node was reached
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record TrainingNetwork(
        Rdma rdma,

        @Pattern(regexp = "\\w[\\w.:-]{0,14}", message = "must be the name of a network interface") @Nullable
        String interfaceName) {

    public TrainingNetwork {
        rdma = Objects.requireNonNullElse(rdma, Rdma.AUTO);
    }

    public enum Rdma {
        @JsonProperty("auto")
        AUTO,
        @JsonProperty("required")
        REQUIRED,
        @JsonProperty("off")
        OFF
    }
}
