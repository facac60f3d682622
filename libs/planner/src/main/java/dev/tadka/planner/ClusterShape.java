package dev.tadka.planner;

import dev.tadka.telemetry.GpuModel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A plan's inputs, with what follows from its kind of GPU and its counts.
 *
 * @param notes each assumption that a reader would not expect
 */
record ClusterShape(Map<String, Quantity> known, List<String> notes) {

    /** Of a GPU's memory, what vLLM takes by default. */
    private static final double MEMORY_SHARE = 0.9;

    private static final double SUSTAINED_SHARE = 0.5;
    /** Usual for a server's share of one data-centre GPU. */
    private static final double HOST_BYTES_PER_GPU = 128e9;

    private static final int CORES_PER_GPU = 14;

    static ClusterShape of(Baseline baseline, PlanRequest request) {
        var shape = new ClusterShape(new HashMap<>(baseline.known()), new ArrayList<>());
        GpuModel gpu = request.gpu();
        int usual = gpu == null ? 1 : gpu.usualPerNode();
        Quantity gpus = request.given().get("target.gpus");
        Quantity nodes = request.given().get("target.nodes");
        if (gpus != null && nodes != null && nodes.value() > gpus.value()) {
            throw new BadPlan(Map.of("target.nodes", "must be at most target.gpus, since each node has a GPU"));
        }
        String each = usual == 1 ? "one GPU" : usual + " GPUs";
        if (gpus != null && nodes == null) {
            shape.notes.add(shape.assume("target.nodes", Math.ceil(gpus.value() / usual)) + " nodes are assumed, of "
                    + each + " each. Give --nodes if there are fewer.");
        } else if (gpus == null && nodes != null) {
            shape.notes.add(shape.assume("target.gpus", nodes.value() * usual) + " GPUs are assumed, " + each
                    + " to a node. Give --gpus if that is wrong.");
        }
        if (gpu != null) {
            shape.describe(gpu, gpus != null && nodes != null ? gpus.value() / nodes.value() : usual);
        } else if (gpus != null && !request.given().containsKey("baseline.gpuMemory")) {
            shape.notes.add("Each GPU is taken for a GB10. Name yours, as in --gpu h100.");
        }

        // What is given must not lose to a measurement of something that follows from it.
        Map.of(
                        "baseline.fullSavePerParameter",
                        "baseline.fullSave",
                        "target.requestsPerSecond",
                        "baseline.auditedPerSecond")
                .forEach((given, measured) -> {
                    if (request.given().containsKey(given)) {
                        shape.known.remove(measured);
                    }
                });
        shape.known.putAll(request.given());
        return shape;
    }

    private void describe(GpuModel gpu, double perNode) {
        assume("baseline.gpuMemory", MEMORY_SHARE * gpu.memoryBytes());
        assume("baseline.memoryBandwidth", gpu.memoryBytesPerSecond());
        assume("baseline.gpuFlops", SUSTAINED_SHARE * gpu.peakFlops());
        assume("baseline.nodeMemory", HOST_BYTES_PER_GPU * perNode);
        assume("baseline.coresPerNode", Math.max(20, Math.ceil(CORES_PER_GPU * perNode)));
    }

    private Quantity assume(String path, double value) {
        Quantity assumed = Inputs.at(path).orElseThrow().at(value, Basis.ASSUMED);
        known.put(path, assumed);
        return assumed;
    }
}
