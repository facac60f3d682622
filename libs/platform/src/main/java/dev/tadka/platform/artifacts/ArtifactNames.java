package dev.tadka.platform.artifacts;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.ids.ShortIds;
import dev.tadka.system.Sha256;

/** Finds the artifact that an operator means. */
public final class ArtifactNames {

    private ArtifactNames() {}

    /** By its id, the start of its id, or {@code latest}. */
    public static Artifact resolve(ArtifactStore artifacts, ArtifactKind kind, String name) {
        return Sha256.isDigest(name)
                ? artifacts.require(kind, name)
                : ShortIds.resolve(name, kind.toString(), artifacts.list(kind), Artifact::id);
    }
}
