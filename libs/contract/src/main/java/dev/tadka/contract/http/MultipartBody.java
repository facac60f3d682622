package dev.tadka.contract.http;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Files and fields to upload. A file is read as it is sent, so none is held in memory. */
public final class MultipartBody {

    private final String boundary = "tadka-" + UUID.randomUUID();
    private final List<BodyPublisher> parts = new ArrayList<>();
    private @Nullable Encoded passedOn;

    private record Encoded(String contentType, BodyPublisher content) {}

    /**
     * A whole body that someone else has encoded, to be sent once, as it arrives.
     *
     * @param length in bytes, or -1 if it is not known
     */
    public static MultipartBody passedOn(String contentType, InputStream body, long length) {
        BodyPublisher bytes = BodyPublishers.ofInputStream(() -> body);
        MultipartBody whole = new MultipartBody();
        whole.passedOn = new Encoded(contentType, length > 0 ? BodyPublishers.fromPublisher(bytes, length) : bytes);
        return whole;
    }

    public MultipartBody field(String name, String value) {
        return part(name, "", BodyPublishers.ofString(value));
    }

    public MultipartBody file(String field, String fileName, Path file) throws IOException {
        long size = Files.size(file);
        // The JDK's own publisher opens a file by its name as text, which fails for a name that is not UTF-8.
        BodyPublisher bytes = BodyPublishers.ofInputStream(() -> {
            try {
                return Files.newInputStream(file);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        return part(
                field,
                "; filename*=UTF-8''" + ServiceConnection.encoded(fileName),
                size == 0 ? BodyPublishers.noBody() : BodyPublishers.fromPublisher(bytes, size));
    }

    private MultipartBody part(String name, String more, BodyPublisher content) {
        parts.add(BodyPublishers.ofString("--%s\r\nContent-Disposition: form-data; name=\"%s\"%s\r\n\r\n"
                .formatted(boundary, ServiceConnection.encoded(name), more)));
        parts.add(content);
        parts.add(BodyPublishers.ofString("\r\n"));
        return this;
    }

    String contentType() {
        return passedOn == null ? "multipart/form-data; boundary=" + boundary : passedOn.contentType();
    }

    BodyPublisher content() {
        if (passedOn != null) {
            return passedOn.content();
        }
        return BodyPublishers.concat(
                Stream.concat(parts.stream(), Stream.of(BodyPublishers.ofString("--" + boundary + "--\r\n")))
                        .toArray(BodyPublisher[]::new));
    }
}
