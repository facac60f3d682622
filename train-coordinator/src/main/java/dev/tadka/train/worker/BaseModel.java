package dev.tadka.train.worker;

/** A student whose files are on this machine. {@code model} is the name that the user gave. */
public record BaseModel(String model, String revision, String folder) {}
