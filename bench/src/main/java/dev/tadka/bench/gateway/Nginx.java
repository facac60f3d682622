package dev.tadka.bench.gateway;

import dev.tadka.bench.BackgroundServer;
import dev.tadka.bench.BenchmarkFolders;
import dev.tadka.experiments.Pieces;
import dev.tadka.launch.Launch;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** nginx as a plain proxy for streamed answers: it keeps its connections to the backend, buffers nothing and logs nothing. */
final class Nginx implements AutoCloseable {

    private final URI uri = URI.create("http://127.0.0.1:" + Pieces.freePort());
    private final BackgroundServer process;

    Nginx(URI backend, Path scratch) throws IOException {
        Path folder = Files.createDirectories(scratch.resolve("nginx"));
        Path config = Files.writeString(
                folder.resolve("nginx.conf"), """
                daemon off;
                worker_processes auto;
                pid nginx.pid;
                events {}
                http {
                  access_log off;
                  client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
                  upstream backend { server %s; keepalive 64; }
                  server {
                    listen %s;
                    location / {
                      proxy_pass http://backend;
                      proxy_http_version 1.1;
                      proxy_set_header Connection "";
                      proxy_buffering off;
                    }
                  }
                }
                """.formatted(backend.getAuthority(), uri.getAuthority()));
        String program = BenchmarkFolders.setting("TADKA_NGINX").orElse("nginx");
        List<String> command = List.of(program, "-p", folder.toString(), "-c", config.toString(), "-e", "stderr");
        this.process =
                new BackgroundServer(new Launch("nginx", command, Map.of(), folder, folder.resolve("log")), scratch);
    }

    Call chat(String request, boolean stream) {
        return Call.chat(uri, "none", request, stream);
    }

    void awaitReady() throws InterruptedException {
        process.await(chat("Hello", false)::succeeds);
    }

    @Override
    public void close() {
        process.close();
    }
}
