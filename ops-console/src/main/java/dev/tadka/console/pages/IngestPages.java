package dev.tadka.console.pages;

import dev.tadka.contract.client.TadkaClient;
import dev.tadka.contract.http.MultipartBody;
import dev.tadka.contract.ids.CorpusId;
import dev.tadka.contract.ids.JobId;
import dev.tadka.contract.ingest.CorpusParameters;
import dev.tadka.contract.ingest.CorpusRequest;
import dev.tadka.contract.ingest.CorpusResult;
import dev.tadka.contract.ingest.CorpusSource;
import dev.tadka.contract.ingest.IngestCalls;
import dev.tadka.contract.ingest.StoredUpload;
import dev.tadka.contract.jobs.Job;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** Starts the jobs that make a corpus, and shows how far they have come. */
@Controller
@RequestMapping(CorpusPages.PATH)
class IngestPages {
    private static final String JOBS = CorpusPages.PATH + "/jobs/";

    private final IngestCalls ingest;

    IngestPages(TadkaClient services) {
        this.ingest = services.ingest();
    }

    /**
     * The files go on to ingest as they arrive, so the console neither holds nor stores them.
     *
     * @param with a corpus whose files are read as well
     */
    @PostMapping(path = "/uploads", consumes = MediaType.MULTIPART_FORM_DATA_VALUE)
    void upload(
            @RequestParam(required = false) @Nullable String with,
            HttpServletRequest request,
            HttpServletResponse response)
            throws InterruptedException, IOException {
        CorpusParameters earlier =
                with == null ? null : ingest.corpus(new CorpusId(with)).parameters();
        StoredUpload stored = ingest.upload(MultipartBody.passedOn(
                request.getContentType(), request.getInputStream(), request.getContentLengthLong()));
        List<CorpusSource> sources = new ArrayList<>(earlier == null ? List.of() : earlier.sources());
        if (sources.stream().noneMatch(source -> stored.id().equals(source.upload()))) {
            sources.add(CorpusSource.ofUpload(stored.id(), null, null));
        }
        var corpus = new CorpusRequest(sources, earlier == null ? null : earlier.similarity());
        response.setHeader("HX-Redirect", JOBS + ingest.start(corpus, null).id());
    }

    @PostMapping("/{id}/again")
    String readAgain(@PathVariable String id, @RequestParam UUID formId) throws InterruptedException {
        CorpusParameters earlier = ingest.corpus(new CorpusId(id)).parameters();
        var corpus = new CorpusRequest(earlier.sources(), earlier.similarity());
        return "redirect:" + JOBS + ingest.start(corpus, formId.toString()).id();
    }

    /** Leads on to the corpus once there is one. */
    @GetMapping("/jobs/{id}")
    String progress(
            @PathVariable UUID id,
            @RequestHeader(name = "HX-Request", defaultValue = "false") boolean isRefresh,
            Model page,
            HttpServletResponse response)
            throws InterruptedException {
        Job<CorpusResult> job = ingest.jobs().get(new JobId(id), CorpusResult.class);
        CorpusResult made = job.result();
        if (made != null) {
            if (!isRefresh) {
                return "redirect:" + CorpusPages.PATH + "/" + made.id();
            }
            response.setHeader("HX-Refresh", "true");
        }
        page.addAttribute("job", job);
        return "ingest";
    }
}
