package dev.tadka.ingest.sources;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.Manifest;
import dev.tadka.contract.ids.UploadId;
import dev.tadka.contract.ingest.StoredUpload;
import io.swagger.v3.oas.annotations.Operation;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestPart;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.multipart.MultipartFile;

@RestController
class UploadRoutes {
    private final UploadStore uploads;

    UploadRoutes(UploadStore uploads) {
        this.uploads = uploads;
    }

    @Operation(summary = "Store files, to be named as a source of a corpus")
    @PostMapping(path = "/api/v1/uploads", consumes = MediaType.MULTIPART_FORM_DATA_VALUE)
    ResponseEntity<StoredUpload> upload(@RequestPart List<MultipartFile> files) throws IOException {
        Artifact upload = uploads.store(files);
        List<Manifest.Entry> entries = upload.manifest().files();
        long bytes = entries.stream().mapToLong(Manifest.Entry::bytes).sum();
        return ResponseEntity.created(URI.create("/api/v1/artifacts/upload/" + upload.id()))
                .body(new StoredUpload(new UploadId(upload.id()), entries.size(), bytes));
    }
}
