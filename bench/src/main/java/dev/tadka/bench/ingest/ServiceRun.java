package dev.tadka.bench.ingest;

import dev.tadka.bench.BenchmarkFailed;
import dev.tadka.bench.ServiceProcess;
import dev.tadka.contract.http.MultipartBody;
import dev.tadka.contract.ids.JobId;
import dev.tadka.contract.ids.UploadId;
import dev.tadka.contract.ingest.CorpusRequest;
import dev.tadka.contract.ingest.CorpusResult;
import dev.tadka.contract.ingest.CorpusSource;
import dev.tadka.contract.install.Service;
import dev.tadka.contract.jobs.Job;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Files through a service that has just started, from the first byte of the upload to the published corpus.
 *
 * @param slowestAnswerMillis of the requests for the job's state meanwhile
 */
record ServiceRun(
        String run, long recipes, long duplicates, double seconds, double recipesPerSecond, long slowestAnswerMillis) {
    /** As {@code ./tadka up} gives them, at the baseline's commit and at this one. */
    static final List<String> BASELINE_OPTIONS = List.of("-Xms48m", "-Xmx1g");

    static final List<String> JAVA_OPTIONS =
            List.of("-Xms48m", "-Xmx1g", "-XX:FreqInlineSize=60", "-XX:InlineSmallCode=600", "-XX:MaxInlineLevel=6");

    private static final Duration POLL = Duration.ofMillis(200);

    static ServiceRun of(String name, ServiceProcess ingest, List<Path> files, @Nullable String engine)
            throws IOException, InterruptedException {
        var body = new MultipartBody();
        for (Path file : files) {
            body.file("files", String.valueOf(file.getFileName()), file);
        }
        long start = System.nanoTime();
        UploadId upload = ingest.call(tadka -> tadka.ingest().upload(body)).id();
        var request = new CorpusRequest(List.of(CorpusSource.ofUpload(upload, null, null)), null, null, engine, null);
        Job<CorpusResult> job = ingest.call(tadka -> tadka.ingest().start(request, null));
        JobId id = job.id();
        long slowest = 0;
        while (!job.state().isEnded()) {
            Thread.sleep(POLL);
            long asked = System.nanoTime();
            job = ingest.call(tadka -> tadka.of(Service.INGEST).jobs().get(id, CorpusResult.class));
            slowest = Math.max(slowest, System.nanoTime() - asked);
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        CorpusResult result = job.result();
        if (result == null) {
            throw new BenchmarkFailed("The ingest failed: " + job.error());
        }
        long read = result.report().read();
        return new ServiceRun(name, read, result.report().duplicates(), seconds, read / seconds, slowest / 1_000_000);
    }
}
