package dev.tadka.eval.evaluation;

import dev.tadka.contract.eval.BaseAnswers;
import dev.tadka.contract.eval.EvaluationRequest;
import dev.tadka.contract.eval.Side;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.platform.jobs.JobHandler;
import java.io.IOException;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** First parts of an evaluation. Each asks one side, whose server can then make room for another's. */
@Configuration(proxyBeanMethods = false)
class AnswersAheadJobs {

    static final String OF_BASE = "base-answers";
    static final String OF_IN_SERVICE = "in-service-answers";

    @Bean
    JobHandler<EvaluationRequest> baseAnswersJob(EvaluationJob evaluation) {
        return new Asking(OF_BASE, Side.BASE, evaluation);
    }

    @Bean
    JobHandler<EvaluationRequest> inServiceAnswersJob(EvaluationJob evaluation) {
        return new Asking(OF_IN_SERVICE, Side.IN_SERVICE, evaluation);
    }

    private record Asking(String kind, Side side, EvaluationJob evaluation) implements JobHandler<EvaluationRequest> {

        @Override
        public Class<EvaluationRequest> parametersType() {
            return EvaluationRequest.class;
        }

        @Override
        public BaseAnswers run(EvaluationRequest order, JobContext job) throws IOException, InterruptedException {
            return evaluation.askAhead(side, order, job);
        }
    }
}
