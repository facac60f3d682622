package dev.tadka.ingest.sources;

import java.nio.file.Path;
import java.util.List;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;

/**
 * @param roots the folders of this server that a request may read from; none by default
 * @param maxUploadFiles the parts of one multipart request
 */
@ConfigurationProperties("tadka.ingest")
record SourceSettings(@DefaultValue List<String> roots, DataSize maxUploadSize, int maxUploadFiles) {
    List<Path> rootFolders() {
        return roots.stream()
                .filter(root -> !root.isBlank())
                .map(root -> Path.of(root).toAbsolutePath().normalize())
                .toList();
    }
}
