package dev.tadka.telemetry.diagnosis;

/** What a verdict can rest on that is no number. Each has words that a reason can quote. */
public enum Circumstance {
    /** The process that took most of the cores that the work did not get. */
    CPU_NEIGHBOUR,
    IO_NEIGHBOUR,
    CPU_LIMIT_OF,
    MEMORY_LIMIT_OF,
    IO_LIMIT_OF,
    /** The network or FUSE mount that the work waited for. */
    SERVED_MOUNT,
    BUSIEST_DRIVE,
    /** The transport of the busiest drive, where that is not in this machine. */
    DRIVE_TRANSPORT,
    /** A GPU's driver is loaded, and nothing could be read of the GPU. */
    UNREAD_GPU,
    /** Settings of the folder that the work waited for. */
    BAD_FOLDER_SETTINGS,
    /** Settings of the Lustre targets that a machine serves. */
    BAD_LUSTRE_SETTINGS,
    /** The work waited for Lustre, or a machine's Lustre client was at work. */
    ON_LUSTRE
}
