package dev.tadka.bench.storage;

/** MLPerf Storage's training workloads, by what one emulated accelerator reads when it never waits. */
enum TrainingWorkload {
    UNET3D_H100("3D U-Net", "H100", 146_600_628, 7, 0.323),
    UNET3D_A100("3D U-Net", "A100", 146_600_628, 7, 0.636),
    RESNET50_H100("ResNet-50", "H100", 114_660, 400, 0.224),
    RESNET50_A100("ResNet-50", "A100", 114_660, 400, 0.435);

    static final double BUSY = 0.9;

    /** @param accelerators with its fraction, since a small folder keeps less than one busy */
    record Kept(String workload, String accelerator, double needsGBps, double accelerators) {}

    private final String title;
    private final String accelerator;
    private final double bytesPerSecond;

    TrainingWorkload(String title, String accelerator, long sampleBytes, int batch, double stepSeconds) {
        this.title = title;
        this.accelerator = accelerator;
        this.bytesPerSecond = (double) sampleBytes * batch / stepSeconds;
    }

    /** Both read large files from start to end, as the load that gave this rate did. */
    Kept keptBusyBy(double readBytesPerSecond) {
        return new Kept(
                title,
                accelerator,
                bytesPerSecond / 1e9,
                Math.floor(100 * readBytesPerSecond / (BUSY * bytesPerSecond)) / 100);
    }
}
