package dev.tadka.eval.evaluation;

import dev.tadka.contract.eval.BaseAnswers;
import dev.tadka.contract.eval.EvaluationRequest;
import dev.tadka.contract.eval.Side;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.platform.jobs.JobHandler;
import java.io.IOException;
import org.springframework.stereotype.Component;

/** A first part of an evaluation, for a model in service whose server must then make room for the student's. */
@Component
class InServiceAnswersJob implements JobHandler<EvaluationRequest> {

    static final String KIND = "in-service-answers";

    private final EvaluationJob evaluation;

    InServiceAnswersJob(EvaluationJob evaluation) {
        this.evaluation = evaluation;
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public Class<EvaluationRequest> parametersType() {
        return EvaluationRequest.class;
    }

    @Override
    public BaseAnswers run(EvaluationRequest order, JobContext job) throws IOException, InterruptedException {
        return evaluation.askAhead(Side.IN_SERVICE, order, job);
    }
}
