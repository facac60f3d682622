package dev.tadka.telemetry;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What NVIDIA's data sheets give for the GPUs that a plan or a verdict may meet. */
public enum GpuModel {
    GB10(128, 273, 100, 1),
    L4(24, 300, 121, 8),
    A10(24, 600, 125, 4),
    RTX_3090(24, 936, 71, 1),
    RTX_4090(24, 1008, 165, 1),
    RTX_5090(32, 1792, 209, 1),
    L40S(48, 864, 362, 8),
    A100_40GB(40, 1555, 312, 8),
    A100(80, 2039, 312, 8),
    H100_PCIE(80, 2000, 756, 8),
    H100_NVL(94, 3900, 835, 8),
    H100(80, 3350, 989, 8),
    GH200(96, 4000, 989, 1),
    H200(141, 4800, 989, 8),
    B200(180, 8000, 2250, 8);

    private final int gigabytes;
    private final int gigabytesPerSecond;
    private final int teraflops;
    private final int usualPerNode;

    GpuModel(int gigabytes, int gigabytesPerSecond, int teraflops, int usualPerNode) {
        this.gigabytes = gigabytes;
        this.gigabytesPerSecond = gigabytesPerSecond;
        this.teraflops = teraflops;
        this.usualPerNode = usualPerNode;
    }

    /** From a name such as {@code NVIDIA A100-SXM4-40GB} or {@code h100}. A laptop's is another chip. */
    public static Optional<GpuModel> named(String name) {
        List<String> words = List.of(
                name.toUpperCase(Locale.ROOT).replaceAll("RTX(?=\\d)", "RTX ").split("[^A-Z0-9]+"));
        return Stream.of(values())
                .filter(model -> words.containsAll(List.of(model.name().split("_"))) && !words.contains("LAPTOP"))
                .findFirst();
    }

    public double memoryBytes() {
        return gigabytes * 1e9;
    }

    public double memoryBytesPerSecond() {
        return gigabytesPerSecond * 1e9;
    }

    /** Dense, in bf16. */
    public double peakFlops() {
        return teraflops * 1e12;
    }

    public int usualPerNode() {
        return usualPerNode;
    }

    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
