package dev.tadka.contract.eval;

import dev.tadka.contract.common.ServiceCalls;
import dev.tadka.contract.http.ServiceConnection;
import dev.tadka.contract.ids.ReportId;
import dev.tadka.contract.jobs.Job;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The routes of the evaluation service. */
public final class EvalCalls extends ServiceCalls {

    public EvalCalls(ServiceConnection connection) {
        super(connection);
    }

    public Job<EvaluationResult> start(EvaluationRequest request, @Nullable String idempotencyKey)
            throws InterruptedException {
        return jobs().start("/evaluations", request, idempotencyKey, EvaluationResult.class);
    }

    /** Keeps the base model's answers for that evaluation, so that the candidate can then have its server's memory. */
    public Job<BaseAnswers> askBase(EvaluationRequest request, @Nullable String idempotencyKey)
            throws InterruptedException {
        return jobs().start("/evaluations/base-answers", request, idempotencyKey, BaseAnswers.class);
    }

    /** Likewise for the model in service. */
    public Job<BaseAnswers> askInService(EvaluationRequest request, @Nullable String idempotencyKey)
            throws InterruptedException {
        return jobs().start("/evaluations/in-service-answers", request, idempotencyKey, BaseAnswers.class);
    }

    /** Fills in the defaults. The service reads the section as it was written, and so refuses an unknown key. */
    public EvaluationSettings checkSettings(JsonNode written) throws InterruptedException {
        return connection().post("/evaluations/settings", written, EvaluationSettings.class);
    }

    public ReportView report(ReportId id) throws InterruptedException {
        return connection().get(route(id), ReportView.class);
    }

    /** One HTML page in UTF-8 that needs no other file. The caller closes the stream. */
    public InputStream reportPage(ReportId id) throws InterruptedException {
        return connection().download(route(id) + "/page");
    }

    private static String route(ReportId id) {
        return "/evaluations/" + ServiceConnection.encoded(id);
    }
}
