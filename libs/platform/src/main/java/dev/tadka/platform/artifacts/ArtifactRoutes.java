package dev.tadka.platform.artifacts;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.artifacts.Manifest;
import dev.tadka.contract.http.Page;
import dev.tadka.platform.web.Paging;
import dev.tadka.platform.web.Problems;
import io.swagger.v3.oas.annotations.Operation;
import jakarta.validation.Valid;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.core.io.FileSystemResource;
import org.springframework.core.io.Resource;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/artifacts")
class ArtifactRoutes {

    private final ArtifactStore artifacts;

    ArtifactRoutes(ArtifactStore artifacts) {
        this.artifacts = artifacts;
    }

    @Operation(summary = "List the artifacts of one kind, newest first")
    @GetMapping("/{kind}")
    Page<Artifact> listArtifacts(@PathVariable String kind, @Valid @ParameterObject Paging paging) {
        return paging.slice(artifacts.list(known(kind)));
    }

    @Operation(summary = "Read an artifact's manifest, by its id, the start of its id, or `latest`")
    @GetMapping("/{kind}/{id}")
    Artifact artifact(@PathVariable String kind, @PathVariable String id) {
        return ArtifactNames.resolve(artifacts, known(kind), id);
    }

    @Operation(summary = "Download one of the files that an artifact's manifest lists")
    @GetMapping("/{kind}/{id}/files/{*path}")
    ResponseEntity<Resource> artifactFile(
            @PathVariable String kind, @PathVariable String id, @PathVariable String path) {
        Artifact artifact = artifact(kind, id);
        Manifest.Entry entry = artifact.manifest().files().stream()
                .filter(each -> path.equals("/" + each.path()))
                .findFirst()
                .orElseThrow(() -> Problems.notFound("This " + kind + " has no file " + path + "."));
        return ResponseEntity.ok()
                .contentType(MediaType.APPLICATION_OCTET_STREAM)
                .eTag(entry.sha256())
                .body(new FileSystemResource(artifact.file(entry.path())));
    }

    private static ArtifactKind known(String kind) {
        return ArtifactKind.labelled(kind)
                .orElseThrow(() -> Problems.notFound("There is no kind of artifact called " + kind + ". The kinds are "
                        + Stream.of(ArtifactKind.values()).map(Object::toString).collect(Collectors.joining(", "))
                        + "."));
    }
}
