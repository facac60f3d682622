package dev.tadka.engines.supervisor;

import java.util.List;
import java.util.regex.Pattern;

/** What to do about the failures that Docker, CUDA and vLLM name only in their own words. */
final class EngineCures {

    private record Cure(Pattern symptom, String advice) {
        Cure(String symptom, String advice) {
            this(Pattern.compile(symptom), advice);
        }
    }

    private static final List<Cure> CURES = List.of(
            new Cure(
                    "could not select device driver|nvidia-container-cli", "Install NVIDIA's Container Toolkit there."),
            new Cure("permission denied.*docker", "Add the SSH user to the group docker."),
            new Cure(
                    "pull access denied|manifest unknown|Unable to find image[\\s\\S]*Error response",
                    "Check the role's image, and run docker login there."),
            new Cure(
                    "unsupported toolchain|driver version is insufficient|driver on your system is too old",
                    "The image's CUDA is newer than the driver. Update the driver, or take an older image."),
            new Cure(
                    "Free memory on device.*less than desired",
                    "Lower gpuMemoryShare, or end what else holds the memory. A GPU that shares the machine's memory counts ZFS's cache as taken: cap zfs_arc_max."),
            new Cure(
                    "No available memory for the cache blocks|larger than the available KV cache",
                    "Raise gpuMemoryShare, or lower slotTokens."),
            new Cure("CUDA out of memory", "Take a smaller model, or lower slots."),
            new Cure(
                    "No module named '(huggingface_hub|transformers|torch)'",
                    "Set TADKA_VLLM_PYTHON to the Python that has vLLM."),
            new Cure("No module named", "Add that package to the role's image or environment."));

    private EngineCures() {}

    /** A sentence that begins with a space, or nothing. */
    static String suggestedBy(String log) {
        return CURES.stream()
                .filter(cure -> cure.symptom().matcher(log).find())
                .map(cure -> " " + cure.advice())
                .findFirst()
                .orElse("");
    }
}
