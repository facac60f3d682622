package dev.tadka.gateway.guard;

/** Why an answer ends where it does. */
public enum Ending {
    /** The model had finished, or had come to a text at which the caller wanted it to stop. */
    WHOLE,
    /** It ran out of tokens or sentences. */
    LIMIT,
    /** The guard would not show what came next. */
    WITHHELD
}
