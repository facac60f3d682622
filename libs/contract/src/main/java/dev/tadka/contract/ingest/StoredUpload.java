package dev.tadka.contract.ingest;

import dev.tadka.contract.ids.UploadId;

public record StoredUpload(UploadId id, int files, long bytes) {}
