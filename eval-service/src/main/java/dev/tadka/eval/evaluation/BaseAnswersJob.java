package dev.tadka.eval.evaluation;

import dev.tadka.contract.eval.BaseAnswers;
import dev.tadka.contract.eval.EvaluationRequest;
import dev.tadka.contract.eval.Side;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.platform.jobs.JobHandler;
import java.io.IOException;
import org.springframework.stereotype.Component;

/** The first half of an evaluation, for a candidate that is served in the base model's place afterwards. */
@Component
class BaseAnswersJob implements JobHandler<EvaluationRequest> {

    static final String KIND = "base-answers";

    private final EvaluationJob evaluation;

    BaseAnswersJob(EvaluationJob evaluation) {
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
        return evaluation.askAhead(Side.BASE, order, job);
    }
}
