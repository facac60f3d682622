package dev.tadka.platform.jobs;

enum StopReason {
    CANCELLED,
    SHUTTING_DOWN,
    /** This replica was taken for dead, and another attempt has begun. */
    SUPERSEDED
}
