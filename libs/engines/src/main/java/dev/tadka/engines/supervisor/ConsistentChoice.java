package dev.tadka.engines.supervisor;

import dev.tadka.contract.train.Cluster;
import dev.tadka.inference.EngineKind;
import dev.tadka.inference.ModelServers;
import jakarta.validation.Constraint;
import jakarta.validation.ConstraintValidator;
import jakarta.validation.ConstraintValidatorContext;
import jakarta.validation.Payload;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Refuses a bad endpoint, and a setting that the chosen engine would ignore. */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
@Constraint(validatedBy = ConsistentChoice.Check.class)
public @interface ConsistentChoice {

    String message() default "is not consistent";

    Class<?>[] groups() default {};

    Class<? extends Payload>[] payload() default {};

    final class Check implements ConstraintValidator<ConsistentChoice, ModelChoice> {

        @Override
        public boolean isValid(@Nullable ModelChoice choice, ConstraintValidatorContext context) {
            Map<String, String> faults = choice == null ? Map.of() : faults(choice);
            context.disableDefaultConstraintViolation();
            faults.forEach((field, message) -> context.buildConstraintViolationWithTemplate(message)
                    .addPropertyNode(field)
                    .addConstraintViolation());
            return faults.isEmpty();
        }

        private static Map<String, String> faults(ModelChoice choice) {
            Map<String, String> faults = new TreeMap<>();
            for (int i = 0; i < choice.endpoints().size(); i++) {
                try {
                    var _ = ModelServers.endpoint(
                            Objects.toString(choice.endpoints().get(i), ""));
                } catch (IllegalArgumentException e) {
                    faults.put("endpoints[" + i + "]", String.valueOf(e.getMessage()));
                }
            }
            boolean vllm = choice.engineOrDefault() == EngineKind.VLLM;
            String place = choice.kubernetes() == null ? "hosts" : "kubernetes";
            if (!choice.runsElsewhere()) {
                if (choice.image() != null) {
                    faults.put("image", "is only for hosts or kubernetes");
                }
            } else if (!choice.endpoints().isEmpty()) {
                faults.put(place, "cannot be given with endpoints: either Tadka starts the servers, or you do");
            } else if (!vllm) {
                faults.put(place, "is only for engine vllm");
            } else if (choice.hosts().stream().distinct().count()
                    < choice.hosts().size()) {
                faults.put("hosts", "names a host twice");
            }
            Optional.ofNullable(choice.kubernetes()).ifPresent(pods -> addFaultsOfPods(choice, pods, faults));
            if (choice.weights() != null) {
                faults.put("weights", "is not a known key");
            }
            if (vllm && choice.quantization() != null) {
                faults.put("quantization", "is only for engine llama-server");
            }
            if (!vllm && choice.loader() != null) {
                faults.put("loader", "is only for engine vllm");
            }
            if (!vllm && choice.gpuMemoryShare() != null) {
                faults.put("gpuMemoryShare", "is only for engine vllm");
            }
            if (!vllm && choice.kvCache() != null) {
                faults.put("kvCache", "is only for engine vllm");
            }
            return faults;
        }

        private static void addFaultsOfPods(ModelChoice choice, Cluster pods, Map<String, String> faults) {
            if (!choice.hosts().isEmpty()) {
                faults.put("hosts", "cannot be given with kubernetes");
            }
            if (choice.image() == null) {
                faults.put("image", "must be given with kubernetes");
            }
            if (pods.namespace() != null || pods.nodes() > EngineSeat.MOST_HOSTS) {
                faults.put(
                        "kubernetes",
                        "takes at most " + EngineSeat.MOST_HOSTS + " nodes, in the install's own namespace");
            }
        }
    }
}
