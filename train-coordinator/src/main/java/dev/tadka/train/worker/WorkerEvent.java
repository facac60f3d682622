package dev.tadka.train.worker;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import java.util.Map;

/** One line of what the first rank reports. Any line is a sign of progress. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind", defaultImpl = WorkerEvent.Progressed.class)
@JsonSubTypes({
    @JsonSubTypes.Type(value = WorkerEvent.Connected.class, name = "connected"),
    @JsonSubTypes.Type(value = WorkerEvent.Prepared.class, name = "prepared"),
    @JsonSubTypes.Type(value = WorkerEvent.PhaseBegan.class, name = "phase"),
    @JsonSubTypes.Type(value = WorkerEvent.Stepped.class, name = "step"),
    @JsonSubTypes.Type(value = WorkerEvent.Validated.class, name = "validated"),
    @JsonSubTypes.Type(value = WorkerEvent.Committed.class, name = "committed"),
    @JsonSubTypes.Type(value = WorkerEvent.SaveRetried.class, name = "saveRetried"),
    @JsonSubTypes.Type(value = WorkerEvent.SaveLeftOut.class, name = "saveLeftOut"),
    @JsonSubTypes.Type(value = WorkerEvent.IdleGpu.class, name = "idleGpu"),
    @JsonSubTypes.Type(value = WorkerEvent.Rehearsed.class, name = "rehearsed"),
    @JsonSubTypes.Type(value = WorkerEvent.Progressed.class, name = "progressed")
})
public sealed interface WorkerEvent {

    /** The ranks of several nodes have met. There is a transport for each rank. */
    record Connected(int nodes, List<Transport> transports) implements WorkerEvent {

        public String text() {
            String route = transports.stream()
                    .filter(transport -> !transport.name().equals("rdma"))
                    .findFirst()
                    .map(transport ->
                            (transport.name().equals("sockets") ? "TCP sockets" : "a network that NCCL does not name")
                                    + (transport.cause().isEmpty() ? "" : ": " + transport.cause()))
                    .orElse("RDMA");
            return "The " + nodes + " nodes talk over " + route;
        }
    }

    /** Its name is {@code rdma}, {@code sockets} or {@code unknown}, and its cause may be empty. */
    record Transport(String name, String cause) {}

    /** The checks have passed, and the weights are about to be loaded. */
    record Prepared(String device, String precision, int ranks, int totalSteps, int trainRows, int rowsTooLong)
            implements WorkerEvent {}

    record PhaseBegan(String name) implements WorkerEvent {}

    record Stepped(
            int step,
            int totalSteps,
            double loss,
            double gradientNorm,
            double learningRate,
            long tokens,
            double dataWaitSeconds,
            double computeSeconds,
            double checkpointStallSeconds)
            implements WorkerEvent {

        public double seconds() {
            return dataWaitSeconds + computeSeconds + checkpointStallSeconds;
        }
    }

    record Validated(int step, double heldOutLoss, int rows) implements WorkerEvent {}

    /** Its {@code writeSeconds} run up to the commit, and {@code directIo} is the first rank's choice. */
    record Committed(int step, long bytes, double writeSeconds, boolean directIo) implements WorkerEvent {

        public Map<String, Object> figures() {
            return Map.of("step", step, "bytes", bytes, "writeSeconds", writeSeconds, "directIo", directIo);
        }
    }

    record SaveRetried(String cause, int pauseSeconds) implements WorkerEvent {}

    record SaveLeftOut(int step) implements WorkerEvent {}

    /** The machine has a GPU, which this PyTorch cannot use. */
    record IdleGpu(String reason) implements WorkerEvent {}

    record Rehearsed(int node, String subject, String detail) implements WorkerEvent {}

    record Progressed() implements WorkerEvent {}
}
