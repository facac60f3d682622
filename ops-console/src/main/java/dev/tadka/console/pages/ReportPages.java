package dev.tadka.console.pages;

import dev.tadka.contract.client.TadkaClient;
import dev.tadka.contract.eval.EvalCalls;
import dev.tadka.contract.ids.ReportId;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;

/** Hands the evaluation service's report to a browser that has signed in to the console. */
@Controller
class ReportPages {
    /** The report holds its own style and models' answers, so it runs nothing and is kept from the console's origin. */
    private static final String POLICY =
            "sandbox; default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'";

    private final EvalCalls eval;

    ReportPages(TadkaClient services) {
        this.eval = services.eval();
    }

    @GetMapping("/console/evaluations/{id}")
    void report(@PathVariable String id, HttpServletResponse response) throws InterruptedException, IOException {
        try (InputStream report = eval.reportPage(new ReportId(id))) {
            response.setContentType("text/html;charset=UTF-8");
            response.setHeader("Content-Security-Policy", POLICY);
            report.transferTo(response.getOutputStream());
        }
    }
}
