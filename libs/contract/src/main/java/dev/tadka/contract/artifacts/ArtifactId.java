package dev.tadka.contract.artifacts;

/** The id of an artifact of a known kind. Any text is taken: what is not an id finds nothing. */
public interface ArtifactId {

    String value();

    ArtifactKind kind();
}
